import "@league-of-foundry-developers/foundry-vtt-types/configuration";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  // Apart from registration, our code runs once the world has loaded.
  interface AssumeHookRan {
    ready: true;
  }
}

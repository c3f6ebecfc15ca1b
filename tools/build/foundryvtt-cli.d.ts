declare module "@foundryvtt/foundryvtt-cli" {
  /** `transformEntry` is called once for each source file that goes into the pack. */
  export function compilePack(
    source: string,
    pack: string,
    options?: { transformEntry?: (entry: object) => void },
  ): Promise<void>;
  export function extractPack(pack: string, folder: string): Promise<void>;
}

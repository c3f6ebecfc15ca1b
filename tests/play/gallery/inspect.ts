// What a scene looks like from outside. Each function runs in the page, on the scene's element.

/** Names what lies beyond the viewport, or spills sideways out of its box. */
export function cutOff(scene) {
  const faults = [];
  const { left, top, right, bottom } = scene.getBoundingClientRect();
  if (scene.matches(".application") && (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight))
    faults.push("the window");
  for (const element of scene.querySelectorAll(".ff-body, .ff-card, :is(.ff-body, .ff-card) *")) {
    // Text fields scroll, and the scale and the banner reach beyond their boxes by design.
    if (element.closest("input, select, textarea, .ff-unseen, .ff-scale, .ff-dots")) continue;
    const spills = element.clientWidth && element.scrollWidth > element.clientWidth + 1;
    const { overflowY } = getComputedStyle(element);
    const isClipped =
      overflowY !== "auto" && element.matches("button") && element.scrollHeight > element.clientHeight + 4;
    if (spills || isClipped) faults.push(`${element.className}: ${element.textContent.trim().slice(0, 40)}`);
  }
  return faults;
}

/** All that is shown or read out in our own markup. */
export function wording(scene) {
  const ours = scene.querySelector(".ff-body, .ff-card").cloneNode(true);
  for (const editor of ours.querySelectorAll("prose-mirror, textarea")) editor.remove();
  const attributes = [...ours.querySelectorAll("*")].flatMap((element) =>
    ["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
  );
  const texts = [...ours.querySelectorAll("*")].flatMap(({ childNodes }) =>
    [...childNodes].map((node) => node.nodeValue ?? ""),
  );
  return [...texts, ...attributes].join(" ");
}

/** Names what moves or fades when it changes. */
export function animated(scene) {
  const moves = ({ transitionDuration, animationName }) => transitionDuration !== "0s" || animationName !== "none";
  return [...scene.querySelectorAll("[class*=ff-]")]
    .filter((element) => [null, "::before", "::after"].some((pseudo) => moves(getComputedStyle(element, pseudo))))
    .map(({ className }) => className);
}

/** Names the controls that the keyboard cannot reach, or on which it leaves no visible ring. */
export function unreachable(scene) {
  const controls = "button, input, select, textarea, summary, [role=slider], [data-action], [data-act]";
  return [...scene.querySelector(".ff-body, .ff-card").querySelectorAll(controls)]
    .filter((control) => control.checkVisibility() && !control.disabled && !control.closest("prose-mirror"))
    .filter((control) => {
      control.focus({ focusVisible: true, preventScroll: true });
      const { outlineStyle, outlineWidth, opacity } = getComputedStyle(control);
      const hasRing = outlineStyle === "solid" && parseFloat(outlineWidth) >= 2 && opacity === "1";
      return control.tabIndex < 0 || document.activeElement !== control || !hasRing;
    })
    .map((control) => control.ariaLabel ?? control.textContent.trim());
}

/** Changes the theme of a panel that has its own. */
export function retheme(scene, theme) {
  const { classList } = scene.closest(".themed");
  for (const name of ["light", "dark"]) classList.toggle(`theme-${name}`, name === theme);
}

/** Names what changes size when the page styles bare elements heavily, as Foundry does. */
export function pushedAround(scene) {
  const ours = [...scene.querySelectorAll(":is(.ff-body, .ff-card) :not(prose-mirror *, .ff-prose *)")];
  const sizes = () => ours.map(({ offsetWidth, offsetHeight }) => `${offsetWidth}×${offsetHeight}`);
  const before = sizes();
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = `@layer elements { :is(.ff-body, .ff-card) :not(prose-mirror *, .ff-prose *) {
    &:is(button) { display: flex; justify-content: center; gap: 9px; height: 33px; min-height: 33px; padding: 9px }
    &:is(input, select, textarea) { width: 100%; height: 33px; padding: 9px; line-height: 33px; appearance: none }
    &:is(h3, h4, p, ul, ol, li, dl, dt, dd, fieldset, legend) { margin: 9px; padding: 9px }
    &:is(h3, h4, button, input, select, legend, dt) { font: 900 21px serif }
    &:is(h3, h4, img, button, fieldset) { border: 3px solid }
    &:is(fieldset) { display: flex; flex-direction: column; gap: 9px }
  } }`;
  const after = sizes();
  style.remove();
  return ours
    .filter((_, index) => before[index] !== after[index])
    .map(({ localName, className }) => `${localName}.${className}`);
}

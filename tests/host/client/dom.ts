import DOMPurify from "dompurify";

/** Builds an element. Attributes that start with "on" are listeners, and false ones are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (![false, null, undefined].includes(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => ![false, null, undefined].includes(child)));
  return element;
}

export function withHTML(element, html) {
  element.innerHTML = html;
  return element;
}

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const iconButton = (icon, label, onclick, attributes = {}) =>
  button(h("i", { class: `fa-solid fa-${icon}`, inert: true }), onclick, {
    "aria-label": label,
    title: label,
    ...attributes,
  });

export const cleanHTML = (html) =>
  DOMPurify.sanitize(html, { USE_PROFILES: { html: true }, FORBID_TAGS: ["style"], SANITIZE_DOM: false });

export const setDragData = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));

export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

/** The attributes that make an element accept dropped documents. */
export const dropZone = (receive) => ({
  ondragover: (event) => event.preventDefault(),
  ondrop(event) {
    event.preventDefault();
    receive(getDragEventData(event));
  },
});

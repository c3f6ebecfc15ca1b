import { getDragEventData, h, withHTML } from "../dom.ts";

function textNodes(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

async function enrich(node, { id, pattern, enricher, onRender }, options) {
  // Last match first, so that the earlier offsets stay true.
  for (const match of [...node.data.matchAll(pattern)].reverse()) {
    const element = await enricher(match, options);
    if (!element) continue;
    const matched = node.splitText(match.index);
    matched.splitText(match[0].length);
    matched.replaceWith(id && onRender ? h("enriched-content", { enricher: id }, element) : element);
  }
}

export class TextEditor {
  static getDragEventData = getDragEventData;

  static get implementation() {
    return TextEditor;
  }

  static async enrichHTML(content, options = {}) {
    const root = withHTML(h("div"), content ?? "");
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const config of CONFIG.TextEditor.enrichers) {
      for (const node of textNodes(root)) await enrich(node, config, options);
    }
    return root.innerHTML;
  }
}

customElements.define(
  "enriched-content",
  class extends HTMLElement {
    connectedCallback() {
      CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
    }
  },
);

// Builds the page's elements. Every text goes in as text, never as markup.
import { link, say } from "./server.js";

/** An element such as `h("p.muted", {title: "…"}, "text", child)`. Children that are null or false are left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (rest[0]?.constructor === Object) Object.assign(element, rest.shift());
  return fill(element, rest);
}

/** Replaces an element's children. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(child => child || child === 0));
  return element;
}

/** A button that is disabled while its action runs. */
export function button(label, action, isMain = false) {
  const element = h(isMain ? "button.action.main" : "button.action", {
    type: "button",
    onclick: async () => {
      element.disabled = true;
      showFault(null);
      try {
        await action();
      } finally {
        element.disabled = false;
      }
    },
  }, label);
  return element;
}

export function labelled(label, control) {
  return h("label.field", h("span", label), control);
}

/** A list to choose from. Each option is a value and its label. */
export function choice(options, properties = {}) {
  return h("select", properties, options.map(([value, label]) => h("option", { value }, label)));
}

export function card(title, ...children) {
  return h("section.card", h("h2", title), children);
}

/** The start of a text from the report. */
export function preview(part) {
  return h("pre.sample", part ? part.text + (part.truncated ? "…" : "") : "");
}

/** A mistake, with a link to its line if it is in a file that can be edited here. */
export function faultBox(fault) {
  const editable = fault.file && /\.(md|spec|yaml|in|ans|py|c|cc|cpp|java|js)$/.test(fault.file);
  return h("div.fault", h("pre", fault.text ?? String(fault)),
    editable && h("a", { href: link({ tab: "exercise", file: fault.file, line: fault.line }) }, say("page.go-to-line")));
}

/** Shows a mistake above the tab, or none for null. */
export function showFault(fault) {
  fill(document.getElementById("alert"),
    fault && [faultBox(fault), h("button.close", { type: "button", ariaLabel: say("page.close"), onclick: () => showFault(null) }, "×")]);
}

/** Draws the present tab again. */
export function refresh() {
  dispatchEvent(new Event("hashchange"));
}

// A program's source, where each line can take a comment.
import { say } from "./server.js";
import { h, preview } from "./elements.js";

/** Either name may leave out the other's folders. */
function isSameFile(typed, source) {
  return ("/" + source).endsWith("/" + typed) || typed.endsWith("/" + source);
}

/** Characters that reorder or hide text are spelled out, so that a line reads as it runs. */
function visible(text) {
  return text.replace(/[\u200B-\u200F\u202A-\u202E\u2066-\u2069]/g, found => `<U+${found.charCodeAt(0).toString(16).toUpperCase()}>`);
}

function sourceLine(text, number, keys, fields) {
  const commentBox = () => row.querySelector("textarea") ?? row.appendChild(
    fields.box("textarea", keys, { rows: 2, placeholder: say("page.line-comment"), ariaLabel: say("page.comment-on", number) }));
  const row = h("div.line",
    h("button", { type: "button", tabIndex: -1, title: say("page.comment-on", number), onclick: () => commentBox().focus() },
      h("span.number", number), h("code", visible(text))));
  if (fields.values(keys).length > 0) commentBox();
  return row;
}

export function sourceListings(program, fields) {
  const commented = program.fields.filter(field => field.keys[0] === "lines").map(field => field.keys[1].match(/^(.*):(\d+)$/));
  return program.sources.map(({ name, content }) => h("section.source", h("h3", name),
    content.text.replace(/\r?\n$/, "").split(/\r\n|\r|\n/).map((text, index) => {
      const typed = commented.find(([, file, line]) => Number(line) === index + 1 && isSameFile(file, name));
      return sourceLine(text, index + 1, ["lines", typed?.[0] ?? `${name}:${index + 1}`], fields);
    }),
    content.truncated && preview({ text: "", truncated: true })));
}

/** Moves the focus to the next line (1) or the one before (-1). */
export function focusLine(container, step) {
  const lines = [...container.querySelectorAll(".line > button")];
  const present = lines.findIndex(line => line.parentNode.contains(document.activeElement));
  lines[present < 0 ? 0 : present + step]?.focus();
}

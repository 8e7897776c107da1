// A text file in a box with line numbers. It is saved as she types, and its first mistake is shown at its line.
import { get, place, post, say } from "./server.js";
import { button, fill, h, showFault } from "./elements.js";

const PAUSE_MILLISECONDS = 400;

/** Resolves to the editor's element, and a function that saves what is not saved yet. */
export async function fileEditor(path, lineToShow, leaving) {
  const query = { assignment: place().assignment, path };
  let saved = await get("api/file", query);
  let timer = null;
  const numbers = h("pre.numbers", { ariaHidden: "true" });
  const status = h("small", { role: "status" });
  const below = h("div");
  const box = h("textarea", {
    value: saved.text, spellcheck: false, wrap: "off", ariaLabel: path,
    onscroll: () => numbers.scrollTop = box.scrollTop,
    onblur: save,
    oninput: () => {
      status.textContent = say("page.saving");
      clearTimeout(timer);
      timer = setTimeout(save, PAUSE_MILLISECONDS);
      drawNumbers();
    },
  });

  function drawNumbers() {
    const marked = saved.fault?.file === path ? saved.fault.line : Number(lineToShow);
    fill(numbers, box.value.split("\n").map((line, index) => h(index + 1 === marked ? "mark" : "span", index + 1 + "\n")));
  }

  function show(file) {
    saved = file;
    fill(below, file.fault && h("div.fault", h("pre", file.fault.text)));
    drawNumbers();
  }

  async function save() {
    clearTimeout(timer);
    if (box.value === saved.text) return;
    try {
      await post("api/file", query, () => ({ text: box.value, version: saved.version }), show);
      status.textContent = say("page.saved");
    } catch (fault) {
      status.textContent = say("page.not-saved");
      if (fault.isConflict) await offerBoth();
      else showFault(fault);
    }
  }

  /** Another tab or program changed the file. Neither text is dropped until she chooses. */
  async function offerBoth() {
    const theirs = await get("api/file", query);
    const choose = text => () => {
      box.value = text();
      show(theirs);
      status.textContent = "";
      return save();
    };
    fill(below, h("div.caution", h("p", say("page.file-conflict")), h("pre.sample", theirs.text),
      h("div.row", button(say("page.keep-mine"), choose(() => box.value)), button(say("page.take-theirs"), choose(() => theirs.text)))));
  }

  addEventListener("beforeunload", event => box.value !== saved.text && event.preventDefault(), { signal: leaving });
  show(saved);
  if (lineToShow > 0) {
    const start = box.value.split("\n").slice(0, lineToShow - 1).join("\n").length + (lineToShow > 1 ? 1 : 0);
    box.setSelectionRange(start, start);
    box.autofocus = true;
  }
  return { save, element: h("div", h("div.row", h("code", path), status), h("div.editor", numbers, box), below) };
}

// The class: its download and its roster, and the button that grades it.
import { place, post, say } from "./server.js";
import { button, card, h, refresh, showFault } from "./elements.js";
import { gradeClass } from "./job.js";

function dropZone(kind, names) {
  const { assignment } = place();
  async function upload(files) {
    zone.ariaBusy = "true";
    try {
      for (const file of files) await post("api/upload", { assignment, kind, name: file.name }, file);
    } finally {
      refresh();
    }
  }
  const picker = h("input", { type: "file", multiple: true, name: kind, onchange: () => upload([...picker.files]) });
  const zone = h("label.drop", {
    ondrop: event => {
      if ([...event.dataTransfer.items].some(item => item.webkitGetAsEntry()?.isDirectory)) showFault({ text: say("page.no-folders") });
      else upload([...event.dataTransfer.files]);
    },
  }, picker, say("page.drop"));
  const remove = name => async () => {
    await post("api/delete-upload", { kind, name });
    refresh();
  };
  return card(say("page.upload." + kind), h("p.muted", say("page.upload-help." + kind)), zone,
    h("ul.uploads", names.map(name => h("li.row", h("span", name), button(say("page.remove"), remove(name))))));
}

export function classTab(uploads) {
  const similarity = h("input", {
    type: "checkbox", checked: localStorage.getItem("similarity") === "true",
    onchange: () => localStorage.setItem("similarity", similarity.checked),
  });
  return [
    h("div.columns", dropZone("downloads", uploads.downloads), dropZone("rosters", uploads.rosters)),
    h("div.card.row",
      button(say(uploads.graded ? "page.grade-again" : "page.grade"), gradeClass, true),
      h("label", similarity, " ", say("page.similarity")),
      uploads.graded && h("span.muted", say(uploads.changed ? "changed" : "page.regrade-help"))),
  ];
}

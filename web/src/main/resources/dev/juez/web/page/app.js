// The page's frame: the bar, and the choice of tab.
import { changesSaved, get, link, loadTexts, place, say } from "./server.js";
import { faultBox, fill, h, showFault } from "./elements.js";
import { watchJob } from "./job.js";
import { startTab } from "./start-tab.js";
import { exerciseTab } from "./exercise-tab.js";
import { classTab } from "./class-tab.js";
import { questionsTab } from "./questions-tab.js";
import { reviewTab } from "./review-tab.js";
import { gradesTab, reportTab } from "./grades-tab.js";

const TABS = {
  "exercise": exerciseTab, "class": classTab, "questions": questionsTab, "review": reviewTab, "grades": gradesTab, "report": reportTab,
};
const view = document.getElementById("view");
let drawing = new AbortController();

function drawBar(assignment, tab) {
  const other = document.documentElement.lang === "es" ? ["en", "English"] : ["es", "Español"];
  fill(document.getElementById("bar"),
    h("a.brand", { href: "#" }, "juez"),
    assignment && h("b", assignment),
    assignment && h("nav", Object.keys(TABS).map(name =>
      h("a", { href: link({ tab: name }), ariaCurrent: name === tab ? "page" : null }, say("page.tab." + name)))),
    h("a.language", { href: "?lang=" + other[0] + location.hash, lang: other[0] }, other[1]));
  document.title = assignment ? assignment + " · juez" : "juez";
}

async function contentOf(assignment, tab, leaving) {
  if (!assignment) return startTab();
  const uploads = await get("api/uploads");
  const needsGrades = tab !== "exercise" && tab !== "class";
  if (needsGrades && !uploads.graded) {
    return h("p.card", say("not-graded"), " ", h("a", { href: link({ tab: "class" }) }, say("page.tab.class")));
  }
  return [
    needsGrades && uploads.changed && h("p.caution", say("changed"), " ", h("a", { href: link({ tab: "class" }) }, say("page.grade-again"))),
    await TABS[tab](uploads, leaving),
  ];
}

async function draw() {
  // Leaving a field or a tab saves what was typed in it.
  document.activeElement?.blur();
  drawing.abort();
  const { signal } = drawing = new AbortController();
  const { assignment, tab: named } = place();
  const tab = Object.hasOwn(TABS, named) ? named : "class";
  drawBar(assignment, tab);
  view.ariaBusy = "true";
  await changesSaved();
  const content = await contentOf(assignment, tab, signal).catch(faultBox);
  if (!signal.aborted) {
    fill(view, content).ariaBusy = "false";
    view.querySelector("[autofocus]")?.focus();
  }
}

addEventListener("unhandledrejection", event => {
  event.preventDefault();
  showFault(event.reason);
});
// A file that is dropped beside a drop zone would replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, event => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
await loadTexts();
addEventListener("hashchange", draw);
draw();
watchJob(false);

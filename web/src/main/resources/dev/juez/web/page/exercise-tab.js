// The exercise: its files, and its cases.
import { address, download, get, link, place, post, say } from "./server.js";
import { button, card, faultBox, fill, h, preview, refresh } from "./elements.js";
import { fileEditor } from "./file-editor.js";
import { runJob } from "./job.js";

const CASES_AT_ONCE = 40;
/** What each file is for, by its path, in the order in which to list them. */
const ROLES = [
  ["statement", /statement\/[^/]*\.(md|tex)$/], ["limits", /input\.spec$/], ["solution", /submissions\/accepted\//],
  ["unit-tests", /unit_tests\//], ["sample", /data\/sample\//], ["time", /problem\.yaml$/], ["settings", /tests\.yaml$/],
  ["wrong", /submissions\//], ["rules", /rules\.yaml$/], ["other", /./],
];

function roleOf(path) {
  return ROLES.findIndex(([, pattern]) => pattern.test(path));
}

function fileList(files, current) {
  return h("ul.links", files.map(path => h("li",
    h("a", { href: link({ tab: "exercise", file: path }), ariaCurrent: path === current ? "true" : null },
      say("page.role." + ROLES[roleOf(path)][0]), h("small", path.split("/").pop())))));
}

async function caseTable(problem) {
  const cases = await get("api/cases", { problem });
  const rows = h("tbody");
  const search = h("input", { type: "search", placeholder: say("page.search"), ariaLabel: say("page.search"), oninput: () => draw(CASES_AT_ONCE) });
  const more = button(say("page.more"), () => draw(Infinity));
  function draw(most) {
    const found = cases.filter(each => each.name.includes(search.value));
    more.hidden = found.length <= most;
    fill(rows, found.slice(0, most).map(each => h("tr",
      h("td", each.answerFile ? h("a", { href: link({ tab: "exercise", file: each.answerFile }) }, each.name) : each.name),
      h("td", preview(each.input)), h("td", preview(each.answer)))));
  }
  draw(CASES_AT_ONCE);
  return [
    h("div.row", h("b", say("page.cases", cases.length)), search),
    h("table.cases", h("thead", h("tr", ["page.case", "page.input", "page.answer"].map(key => h("th", say(key))))), rows),
    more,
  ];
}

function problemCard(problem, canGenerate, editor) {
  const cases = h("div");
  const drawCases = async () => fill(cases, await caseTable(problem).catch(faultBox));
  const afterSaving = action => async () => {
    await editor.save();
    await action();
  };
  drawCases();
  return card(say("page.cases-of", problem),
    h("div.row",
      canGenerate && button(say("page.generate"), afterSaving(async () => await runJob("api/generate", { problem }) && drawCases()), true),
      h("a.action", { href: address("statement", { problem }), target: "_blank" }, say("page.see-statement")),
      button(say("page.statement-pdf"), afterSaving(() => download("download/statement", { problem }, problem + ".pdf"))),
      button(say("page.handout"), afterSaving(() => download("download/handout", { problem }, problem + ".zip")))),
    canGenerate && h("p.muted", say("page.generate-help")),
    cases);
}

export async function exerciseTab(uploads, leaving) {
  const { files, problems } = await get("api/exercise");
  const isIn = (problem, path) => problem.folder === "" || path.startsWith(problem.folder + "/");
  const wanted = place().file;
  const problem = problems.find(each => wanted && isIn(each, wanted)) ?? problems[0];
  const own = files.filter(path => !problem || isIn(problem, path) || !problems.some(each => isIn(each, path)))
    .concat(uploads.rulesFile)
    .sort((one, other) => roleOf(one) - roleOf(other));
  const path = wanted ?? own[0];
  const editor = await fileEditor(path, place().line, leaving).catch(fault => ({ element: faultBox(fault), save() {} }));
  const add = () => {
    const typed = prompt(say("page.add-file-prompt"), path.replace(/[^/]*$/, ""));
    if (typed) location.hash = link({ tab: "exercise", file: typed });
  };
  const remove = async () => {
    if (!confirm(say("page.delete-prompt", path))) return;
    await post("api/delete-file", { path });
    history.replaceState(null, "", link({ tab: "exercise" }));
    refresh();
  };
  return [
    problems.length > 1 && h("nav.row", problems.map(each => h("a.action",
      { href: link({ tab: "exercise", file: files.filter(file => isIn(each, file)).sort((a, b) => roleOf(a) - roleOf(b))[0] }), ariaCurrent: each === problem ? "true" : null },
      each.id))),
    h("div.sidebar-and-main",
      h("div.card", fileList(own, path), h("div.row", button(say("page.add-file"), add), button(say("page.delete"), remove))),
      h("div.card", h("p.muted", say("page.help." + ROLES[roleOf(path)][0])), editor.element)),
    problem && problemCard(problem.id, own.some(file => /(input\.spec|tests\.yaml)$/.test(file)) && !own.some(file => /unit_tests\//.test(file)), editor),
  ];
}

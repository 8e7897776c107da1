// The grades: the rules of the whole class, and the files to upload.
import { address, changesSaved, download, get, link, place, say } from "./server.js";
import { button, card, faultBox, fill, h, labelled, refresh } from "./elements.js";
import { newItemForm } from "./marking-panel.js";
import { RuleFields } from "./rule-fields.js";

const EXAMPLES = { "scale": "10", "deadline": "2026-03-01 23:59", "per_day": "10%", "max": "50%" };

function gradeTable({ problems, maximum, students }) {
  const cell = (row, problem, text) => h("td", h("a", { href: link({ tab: "review", student: row.key, problem }) }, text));
  return h("table.grades",
    h("thead", h("tr", h("th", say("page.student")), h("th", say("page.total-of", maximum)), problems.map(id => h("th", id)))),
    h("tbody", students.map(row => h("tr", h("td", row.name, " ", h("small", row.id)), h("td", h("b", row.total ?? "–")),
      row.grades.map((grade, index) => cell(row, problems[index], grade.points ?? "–"))))));
}

/** A download, and beneath it what she should read before she uploads that file. */
function downloadWithAdvice(label, kind, query, name, ...controls) {
  const advice = h("div");
  const save = async () => {
    try {
      await changesSaved();
      fill(advice, (await get(`api/${kind}-advice`, query())).lines.map(line => h("p.caution", line)));
      await download("download/" + kind, query(), name);
    } catch (fault) {
      fill(advice, faultBox(fault));
    }
  };
  return h("div", h("div.row", button(label, save, true), controls), advice);
}

function downloadsCard(rosters) {
  const { assignment } = place();
  const showsSecret = h("input", { type: "checkbox" });
  return card(say("page.to-upload"),
    rosters.length === 0 && h("p.muted", say("page.no-worksheet")),
    rosters.map(name => {
      const column = h("input", { placeholder: say("page.column"), ariaLabel: say("page.column") });
      return downloadWithAdvice(say("page.worksheet", name), "worksheet", () => ({ name, column: column.value }), say("page.file.worksheet", assignment), column);
    }),
    downloadWithAdvice(say("page.feedback"), "feedback", () => ({ secret: showsSecret.checked }), say("page.file.feedback", assignment),
      h("label", showsSecret, " ", say("page.show-secret"))),
    h("div.row",
      button(say("page.workbook"), () => download("download/workbook", {}, say("page.file.workbook", assignment))),
      button(say("page.class-page"), () => download("download/page", {}, say("page.file.page", assignment)))));
}

export async function gradesTab(uploads) {
  const grades = await get("api/grades");
  const table = h("div.scroll", gradeTable(grades));
  const known = [...grades.rules, ...grades.rubric.flatMap(item => [item.points, item.comment])];
  const fields = new RuleFields("api/grades", {}, known, reply => fill(table, gradeTable(reply)));
  return [
    h("div.columns", downloadsCard(uploads.rosters),
      card(say("page.rules"),
        h("div.pair", grades.rules.map(({ keys }) =>
          labelled(say("page.rule." + keys.at(-1)), fields.box("input", keys, { placeholder: EXAMPLES[keys.at(-1)] })))),
        h("h3", say("page.rubric")),
        grades.rubric.map(item => h("div.new-item",
          fields.box("input.short", item.points.keys, { ariaLabel: say("page.points") }),
          fields.box("input", item.comment.keys, { placeholder: item.id, ariaLabel: say("page.comment") }))),
        newItemForm(grades.rubric, refresh),
        h("a", { href: link({ tab: "exercise", file: uploads.rulesFile }) }, say("page.all-rules")))),
    card(say("page.grades"), h("p.muted", say("page.dash")), table),
  ];
}

/** The same page that `juez grade --html` saves. */
export async function reportTab() {
  // A rule that cannot be applied is reported here, and not inside the frame.
  await get("api/grades");
  return h("iframe.report", { src: address("report"), title: say("page.tab.report") });
}

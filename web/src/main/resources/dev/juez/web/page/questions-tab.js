// What needs the teacher after grading: wordings, doubted answers, and files whose owner or problem is unclear.
import { get, link, post, say } from "./server.js";
import { button, card, choice, fill, h } from "./elements.js";
import { gradeClass } from "./job.js";

/** Saves a decision, and says so in place of its controls. */
function decision(controls, path, body) {
  return async () => {
    await post(path, {}, body());
    fill(controls, h("span.done", say("page.decided")));
  };
}

function wordingRow({ problem, wording: { printed, programs, casesByAnswer } }) {
  const answers = Object.entries(casesByAnswer).sort((one, other) => other[1] - one[1]);
  const meaning = choice(answers.map(([answer, cases]) => [answer, say("page.answer-cases", answer, cases)]), { ariaLabel: say("page.means") });
  const controls = h("div.row");
  const decide = answer => decision(controls, "api/wording", () => ({ problem, printed, answer: answer() }));
  return h("li", h("p", say("page.wording", problem, programs), " ", h("code", printed)),
    fill(controls, say("page.means"), meaning, button(say("page.accept"), decide(() => meaning.value)), button(say("page.refuse"), decide(() => null))));
}

function doubtedRow({ problem, name, text }) {
  return h("li", h("p", text), button(say("page.see-case"), async () => {
    const found = (await get("api/cases", { problem })).find(each => each.name === name);
    location.hash = link({ tab: "exercise", ...(found?.answerFile && { file: found.answerFile }) });
  }));
}

/** The lists are long, so they are made only when she asks for them. */
function ownerControls(files, { students, problems }) {
  const controls = h("div.row");
  const ask = () => {
    const student = choice([["", say("page.same-student")], ...students.map(each => [each.inMap, each.label])], { ariaLabel: say("page.student") });
    const problem = choice([["", say("page.same-problem")], ...problems.map(id => [id, id]), ["-", say("page.ignore")]], { ariaLabel: say("page.problem") });
    const save = decision(controls, "api/owner", () => ({ files, student: student.value, problem: problem.value }));
    fill(controls, student, problem, button(say("page.save"), () => (student.value || problem.value) && save()));
  };
  return fill(controls, button(say("page.assign"), ask));
}

function noticeRow(notice, questions) {
  const review = link({ tab: "review", student: notice.student, ...(notice.problem && { problem: notice.problem }) });
  return h("li", h("p", notice.student && [h("a", { href: review }, notice.name), ": "], notice.text),
    notice.files.length > 0 && ownerControls(notice.files, questions));
}

export async function questionsTab() {
  const questions = await get("api/questions");
  const { wordings, doubted, notices, warnings } = questions;
  const headings = [...new Set(notices.map(notice => notice.heading))];
  const isClear = wordings.length + doubted.length + notices.length === 0;
  return [
    h("div.card.row", h("span", say(isClear ? "page.no-questions" : "page.questions-help")),
      button(say("page.grade-again"), gradeClass),
      h("a.action.main", { href: link({ tab: "review" }) }, say("page.go-review"))),
    warnings.map(line => h("p.caution", line)),
    doubted.length > 0 && card(say("page.doubted"), h("p.muted", say("page.doubted-help")), h("ul.questions", doubted.map(doubtedRow))),
    wordings.length > 0 && card(say("page.wordings"), h("ul.questions", wordings.map(wordingRow))),
    headings.map(heading => card(heading,
      h("ul.questions", notices.filter(notice => notice.heading === heading).map(notice => noticeRow(notice, questions))))),
  ];
}

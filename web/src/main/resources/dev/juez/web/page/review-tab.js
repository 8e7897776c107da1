// Going through the programs one by one, with the keyboard.
import { changesSaved, get, link, place, say } from "./server.js";
import { choice, faultBox, fill, h, preview } from "./elements.js";
import { markingPanel } from "./marking-panel.js";
import { RuleFields } from "./rule-fields.js";
import { focusLine, sourceListings } from "./source-lines.js";

function searchable(text) {
  return text.normalize("NFD").toLowerCase().replace(/[^\p{L}\d]/gu, "");
}

function verdictBadge(verdict) {
  return h("span.verdict." + (verdict ?? "SKIPPED"), verdict && verdict.length <= 3 ? verdict : verdict ? "?" : "–");
}

function failedCase({ name, input, answer, output }) {
  return h("details", h("summary", say("page.first-failure", name)), h("div.three",
    [["page.input", input], ["page.answer", answer], ["page.output", output]].map(([key, part]) => h("div", h("small", say(key)), preview(part)))));
}

export async function reviewTab(uploads, leaving) {
  const grades = await get("api/grades");
  if (grades.students.length === 0 || grades.problems.length === 0) return h("p.card", say("page.no-students"));
  let student = Math.max(0, grades.students.findIndex(row => row.key === place().student));
  let problem = Math.max(0, grades.problems.indexOf(place().problem));
  let latestRequest = 0;
  const source = h("div.card.program");
  const marking = h("div.card.marking");
  const rows = grades.students.map((row, index) => h("button", { type: "button", tabIndex: -1, onclick: () => show(index, problem) }));
  const problems = choice(grades.problems.map((id, index) => [index, id]), {
    hidden: grades.problems.length === 1, ariaLabel: say("page.problem"), onchange: () => show(student, Number(problems.value)),
  });
  const search = h("input", {
    type: "search", placeholder: say("page.search"), ariaLabel: say("page.search"),
    oninput: () => rows.forEach((row, index) => row.hidden = !searchable(grades.students[index].key).includes(searchable(search.value))),
    onchange: () => rows.some(row => !row.hidden) && rows[student].hidden && show(rows.findIndex(row => !row.hidden), problem),
  });

  function drawRow(index) {
    const { name, id, grades: cells } = grades.students[index];
    const { verdict, points, marked } = cells[problem];
    fill(rows[index], verdictBadge(verdict), h("span", { title: id ?? "" }, name), marked && h("small", { title: say("page.marked") }, "✎"), h("b", points ?? "–"));
  }

  function drawProgram(program, index, column) {
    const score = h("div");
    const remarks = h("ul.remarks");
    const drawResult = reply => {
      const points = reply.student.grades[column].points;
      fill(score, h("p.score", points ?? "–", h("small", " / " + reply.maxScore)),
        h("p.muted", say("page.total", reply.student.total ?? "–", grades.maximum)));
      fill(remarks, reply.remarks.map(line => h("li", line)));
      grades.students[index] = reply.student;
      drawRow(index);
    };
    const fields = new RuleFields("api/program", { student: program.student.key, problem: program.problem }, program.fields, drawResult);
    drawResult(program);
    fill(source, h("h2", program.student.name, h("small", [program.student.id, program.problem].filter(part => part).join(" · "))),
      remarks, program.compilerOutput && h("pre.sample", program.compilerOutput), program.failure && failedCase(program.failure),
      sourceListings(program, fields));
    fill(marking, score, markingPanel(grades, program, fields));
  }

  async function show(nextStudent, nextProblem) {
    document.activeElement?.blur();
    const request = ++latestRequest;
    rows[student].ariaCurrent = null;
    [student, problem] = [nextStudent, nextProblem];
    rows.forEach((row, index) => drawRow(index));
    rows[student].ariaCurrent = "true";
    rows[student].scrollIntoView({ block: "nearest" });
    problems.value = problem;
    const query = { student: grades.students[student].key, problem: grades.problems[problem] };
    history.replaceState(null, "", link({ tab: "review", ...query }));
    // Until the next program is drawn, keys must not reach the last one's controls.
    source.inert = marking.inert = true;
    await changesSaved(query.student);
    const program = await get("api/program", query).catch(fault => ({ fault }));
    if (request !== latestRequest) return;
    source.inert = marking.inert = false;
    if (program.fault) {
      fill(source, faultBox(program.fault));
      fill(marking);
    } else {
      drawProgram(program, student, problem);
    }
  }

  function stepStudent(step) {
    let next = student + step;
    while (rows[next]?.hidden) next += step;
    if (rows[next]) show(next, problem);
  }

  const focusOn = name => () => marking.querySelector(`[name="${name}"]`)?.focus();
  const stepProblem = step => () => grades.problems[problem + step] && show(student, problem + step);
  const actions = {
    j: () => stepStudent(1), k: () => stepStudent(-1), ArrowRight: stepProblem(1), ArrowLeft: stepProblem(-1),
    ArrowDown: () => focusLine(source, 1), ArrowUp: () => focusLine(source, -1),
    a: focusOn("adjust"), g: focusOn("grade"), c: focusOn("comment"), "/": () => search.focus(),
  };
  addEventListener("keydown", event => {
    const target = event.target;
    if (target.matches("textarea, select, input:not([type=checkbox])")) {
      if (event.key === "Escape" || (event.key === "Enter" && (target.tagName === "INPUT" || event.ctrlKey))) {
        target.blur();
        target.closest(".line")?.querySelector("button").focus();
        event.preventDefault();
      }
    } else if (!event.ctrlKey && !event.metaKey && !event.altKey) {
      const item = /^[1-9]$/.test(event.key) && !marking.inert && marking.querySelectorAll(".item input")[event.key - 1];
      const action = item ? () => item.click() : actions[event.key];
      if (action) event.preventDefault();
      action?.();
    }
  }, { signal: leaving });

  if (!leaving.aborted) await show(student, problem);
  requestAnimationFrame(() => rows[student].scrollIntoView({ block: "nearest" }));
  return [h("div.review", h("div.card.students", problems, search, h("div.list", rows)), source, marking), h("p.muted", say("page.keys"))];
}

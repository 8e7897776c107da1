// The teacher's points, rubric items and comment for one program.
import { address, say } from "./server.js";
import { button, fill, h, labelled } from "./elements.js";
import { RuleFields } from "./rule-fields.js";

const KEYS_FOR_ITEMS = 9;

function rubricItems(rubric, program, fields) {
  return rubric.filter(item => !item.problem || item.problem === program.problem).map((item, index) => {
    const box = h("input", {
      type: "checkbox", checked: fields.values(["rubric"]).includes(item.id),
      onchange: () => {
        const given = box.checked;
        fields.change(["rubric"], ids => ids.filter(id => id !== item.id).concat(given ? [item.id] : [])).catch(fault => {
          box.checked = !given;
          throw fault;
        });
      },
    });
    return h("label.item", box, index < KEYS_FOR_ITEMS && h("kbd", index + 1), h("b", item.points.values[0]), item.comment.values[0] ?? item.id);
  });
}

/** Adds an item to the class's rubric, named after the first words of its comment. */
export function newItemForm(rubric, onAdded) {
  const points = h("input.short", { placeholder: "-5", ariaLabel: say("page.points") });
  const comment = h("input", { placeholder: say("page.new-item"), ariaLabel: say("page.new-item"), onkeydown: event => event.key === "Enter" && add.click() });
  const add = button(say("page.add"), async () => {
    if (!comment.value.trim()) return comment.focus();
    const words = (comment.value.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["item"]).slice(0, 3).join("-");
    let id = words;
    for (let number = 2; rubric.some(item => item.id === id); number++) id = `${words}-${number}`;
    let grades;
    const fields = new RuleFields("api/grades", {}, [], reply => grades = reply);
    if (points.value.trim()) await fields.change(["rubric", id, "points"], () => [points.value.trim()]);
    await fields.change(["rubric", id, "comment"], () => [comment.value.trim()]);
    await onAdded(grades, id);
  });
  return h("div.new-item", points, comment, add);
}

/** `grades.rubric` is brought up to date when she adds an item. */
export function markingPanel(grades, program, fields) {
  const rubric = h("div.rubric");
  const drawRubric = () => fill(rubric, rubricItems(grades.rubric, program, fields), newItemForm(grades.rubric, async (changed, id) => {
    grades.rubric = changed.rubric;
    await fields.change(["rubric"], ids => [...ids, id]);
    drawRubric();
  }));
  drawRubric();
  const criteria = program.fields.filter(field => field.keys[0] === "criteria");
  return [
    h("h3", say("page.rubric")), rubric,
    criteria.map(({ keys }) => labelled(keys[1], fields.box("input", keys, { placeholder: "8/10" }))),
    h("div.pair",
      labelled([say("page.adjust"), h("kbd", "a")], fields.box("input", ["adjust"], { placeholder: "+5  -10%" }, /\s+(?=[+-])/)),
      labelled([say("page.own-grade"), h("kbd", "g")], fields.box("input", ["grade"], { placeholder: "80/100" })),
      labelled(say("page.days-late"), fields.box("input", ["days_late"]))),
    labelled([say("page.comment"), h("kbd", "c")], fields.box("textarea", ["comment"], { rows: 3 })),
    h("a", { href: address("feedback", { student: program.student.key }), target: "_blank" }, say("page.student-page")),
  ];
}

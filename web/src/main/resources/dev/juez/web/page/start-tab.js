// The first screen: choose an exercise, or create one.
import { get, post, say } from "./server.js";
import { button, card, choice, h, labelled } from "./elements.js";

export async function startTab() {
  const { folder, assignments } = await get("api/assignments");
  const name = h("input", { placeholder: say("page.name-example"), onkeydown: event => event.key === "Enter" && create.click() });
  const kind = choice(["PROGRAM", "FUNCTION", "UNIT_TESTS", "CONTEST"].map(each => [each, say("page.kind." + each)]));
  const create = button(say("page.create"), async () => {
    const [assignment] = await post("api/assignments", {}, { name: name.value, kind: kind.value });
    location.hash = new URLSearchParams({ assignment, tab: "exercise" });
  }, true);
  return h("div.columns",
    card(say("page.exercises"),
      h("p.muted", folder),
      assignments.length === 0 && h("p", say("page.no-exercises")),
      h("ul.links", assignments.map(assignment =>
        h("li", h("a", { href: "#" + new URLSearchParams({ assignment, tab: "class" }) }, assignment))))),
    card(say("page.new-exercise"),
      labelled(say("page.name"), name), labelled(say("page.kind"), kind), h("p.muted", say("page.new-help")), create));
}

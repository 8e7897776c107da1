// Controls that each edit one field of the rules file.
import { place, post } from "./server.js";
import { h, showFault } from "./elements.js";

const PAUSE_MILLISECONDS = 800;

/** The fields of the whole class, or of one program, as the page last read them. */
export class RuleFields {
  #known = new Map();

  /** `onSaved` is given juez's reply to each change. */
  constructor(path, query, fields, onSaved) {
    Object.assign(this, { path, query: { assignment: place().assignment, ...query }, onSaved });
    fields.forEach(({ keys, values }) => this.#known.set(JSON.stringify(keys), values));
  }

  values(keys) {
    return this.#known.get(JSON.stringify(keys)) ?? [];
  }

  /** Saves what `change` makes of the field's values. If another tab changed them first, nothing is saved. */
  async change(keys, change) {
    let values;
    await post(this.path, this.query, () => ({ keys, was: this.values(keys), values: values = change(this.values(keys)) }), reply => {
      this.#known.set(JSON.stringify(keys), values);
      this.onSaved(reply);
    });
  }

  /** A box that saves when she leaves it. A text area also saves when she pauses, since any text is valid there. */
  box(selector, keys, properties = {}, separator = null) {
    let timer = null;
    const save = async () => {
      clearTimeout(timer);
      const typed = box.value;
      const values = (separator ? typed.split(separator) : [typed]).map(text => text.trim()).filter(text => text);
      try {
        await this.change(keys, () => values);
        if (box.ariaInvalid) showFault(null);
        box.ariaInvalid = null;
      } catch (fault) {
        box.ariaInvalid = "true";
        // She may have moved on, so the message keeps what she typed.
        showFault({ text: [this.query.student, this.query.problem, typed].filter(part => part).join(" · ") + "\n" + fault.text });
      }
    };
    const box = h(selector, { value: this.values(keys).join(" "), name: keys.join("/"), autocomplete: "off", onchange: save, ...properties });
    if (box.tagName === "TEXTAREA") {
      box.oninput = () => {
        clearTimeout(timer);
        timer = setTimeout(save, PAUSE_MILLISECONDS);
      };
    }
    return box;
  }
}

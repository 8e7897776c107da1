// Requests to juez, and the place in the page that the address names.

/** A mistake that juez reported, with its file and line if it has them. */
export class Fault extends Error {
  constructor({ text, file = null, line = 0 }, isConflict = false) {
    super(text);
    Object.assign(this, { text, file, line, isConflict });
  }
}

let language = new URLSearchParams(location.search).get("lang") ?? "";
let texts = {};

export async function loadTexts() {
  ({ language, byKey: texts } = await get("api/texts"));
  document.documentElement.lang = language;
}

/** The page's text under a key, with its slots filled as in juez's other messages. */
export function say(key, ...values) {
  return texts[key].replace(/\{(\d)(?:\|([^|}]*)\|([^|}]*))?}/g,
    (slot, index, one, many) => one === undefined ? values[index] : String(values[index]) === "1" ? one : many);
}

/** The assignment, the tab and what is chosen in it. It is kept in the address, so Back and Reload work. */
export function place() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** A link to a tab of the present assignment. */
export function link(parts) {
  return "#" + new URLSearchParams({ assignment: place().assignment, ...parts });
}

export function address(path, query = {}) {
  return path + "?" + new URLSearchParams({ lang: language, assignment: place().assignment ?? "", ...query });
}

async function request(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Fault({ text: say("page.offline") });
  });
  if (response.ok) return response;
  const isJson = response.headers.get("Content-Type")?.includes("json");
  throw new Fault(isJson ? await response.json() : { text: await response.text() }, response.status === 409);
}

export async function get(path, query) {
  return (await request(address(path, query))).json();
}

/** A request of up to 64 kB may outlive the page, and a character takes up to 3 bytes. */
const MOST_KEPT_ALIVE = 20_000;
let lastChange = Promise.resolve();
const lastChangeByStudent = new Map();
let unsavedChanges = 0;

/**
 * Sends a change once the earlier ones are answered, so that they apply in order. The body is a file, a value for JSON,
 * or a function that gives one when its turn comes. `onReply` runs before the next change is sent.
 */
export function post(path, query, body = {}, onReply = () => {}) {
  const url = address(path, query);
  unsavedChanges++;
  const sent = lastChange.then(async () => {
    const value = typeof body === "function" ? body() : body;
    const isFile = value instanceof Blob;
    const sentBody = isFile ? value : JSON.stringify(value);
    const response = await request(url, {
      method: "POST",
      keepalive: !isFile && sentBody.length <= MOST_KEPT_ALIVE,
      headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
      body: sentBody,
    });
    const text = await response.text();
    const reply = text ? JSON.parse(text) : null;
    onReply(reply);
    return reply;
  }).finally(() => unsavedChanges--);
  lastChange = sent.catch(() => {});
  if (query?.student) lastChangeByStudent.set(query.student, lastChange);
  return sent;
}

/** Resolves when every change so far is answered, or every change to one student's grades. */
export function changesSaved(student = null) {
  return student ? lastChangeByStudent.get(student) : lastChange;
}

/** Saves one of juez's files under this name, with every change so far in it. */
export async function download(path, query, name) {
  await changesSaved();
  const url = URL.createObjectURL(await (await request(address(path, query))).blob());
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

addEventListener("beforeunload", event => {
  // Leaving a box saves what was typed in it.
  document.activeElement?.blur();
  if (unsavedChanges > 0) event.preventDefault();
});

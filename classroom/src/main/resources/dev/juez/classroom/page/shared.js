// Functions that the other scripts use; PageShell joins all the scripts into one module.
// Text is only ever inserted as text nodes, never as HTML.
const dialog = document.querySelector("dialog");
const sheet = dialog.querySelector(".sheet");

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function copyOf(templateId) {
  return document.getElementById(templateId).content.cloneNode(true);
}

let parsed;

/** The JSON that CaseResultsJson wrote. It is large, so it is parsed on first use. */
function data() {
  return (parsed ??= JSON.parse(document.getElementById("data").content.textContent));
}

// An open dialog has an entry in the browser's history, so that Back closes it and stays in the report.
const DIALOG_STATE = "dialog";
let goingBack = false;
if (history.state === DIALOG_STATE) history.replaceState(null, "");

function syncHistory() {
  if (goingBack || dialog.open === (history.state === DIALOG_STATE)) return;
  goingBack = !dialog.open;
  if (goingBack) history.back();
  else history.pushState(DIALOG_STATE, "");
}

dialog.addEventListener("close", syncHistory);
addEventListener("popstate", ({ state }) => {
  if (goingBack) {
    // The dialog may have been opened again before the browser went back.
    goingBack = false;
    syncHistory();
  } else if (state !== DIALOG_STATE) dialog.close();
  else if (sheet.hasChildNodes()) dialog.showModal();
});

function show(content) {
  sheet.replaceChildren(content);
  if (!dialog.open) dialog.showModal();
  syncHistory();
  dialog.scrollTop = 0;
  sheet.querySelector("h2").focus();
}

function onClick(selector, act) {
  document.addEventListener("click", event => {
    const target = event.target.closest(selector);
    if (target) act(target, event);
  });
}

onClick(".close", () => dialog.close());

// A press on the backdrop has the dialog as its target, and lies outside its box.
dialog.addEventListener("pointerdown", ({ target, clientX: x, clientY: y }) => {
  const box = dialog.getBoundingClientRect();
  if (target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom)) dialog.close();
});

let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll("main details:not([open])")];
  openedForPrint.forEach(each => (each.open = true));
});
addEventListener("afterprint", () => openedForPrint.forEach(each => (each.open = false)));

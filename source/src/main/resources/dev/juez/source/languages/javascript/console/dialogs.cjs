// A browser's dialogs, prompt-sync and readline-sync, all on the standard streams.
"use strict";
const fs = require("fs");
const Module = require("module");

// The first answers after the input's end are "Cancel", which ends a loop or a closing pause.
const MOST_CANCELS = 3;
const ASKS_FOR_KEY = /\b(enter|intro|tecla|key)\W+(para|to) (contin|sal|termin|volv|empez|comenz|inici|start|exit|quit)/i;
// As in "Type your name and press Enter to continue".
const ASKS_FOR_DATA = /\b(escrib|ingres|introdu|digit|tecle|dame|type|enter ).*\b(press|presion|puls|oprim|apriet)/i;
const YES_OR_NO = /\b(?:s[ií]?|y|yes)\s*\/\s*(no?)\b/i;

let lines;
let nextLine = 0;

function failAtEnd() {
  throw new Error("EOF: the program asks for more input than the case has");
}

function ask(message) {
  process.stdout.write(String(message ?? ""));
  lines ??= fs.readFileSync(0, "utf8").match(/[^\n]*\n|[^\n]+/g) ?? [];
  if (ASKS_FOR_KEY.test(message) && !ASKS_FOR_DATA.test(message) && lines[nextLine]?.trim() !== "") {
    return "";
  }
  if (nextLine >= lines.length + MOST_CANCELS) {
    failAtEnd();
  }
  return lines[nextLine++]?.replace(/\r?\n$/, "") ?? YES_OR_NO.exec(message)?.[1] ?? null;
}

function askUntil(message, parse) {
  let value;
  do {
    value = parse(ask(message));
  } while (Number.isNaN(value));
  return value;
}

const isYes = (answer) => /^\s*(s|y|ok|true|1|acept)/i.test(answer ?? "");
const asDialog = (message) => (message === undefined ? "" : `${message}\n`);

function withoutMarkup(parts) {
  return parts
    .join("")
    .replace(/<\/?(br|hr|p|div|h\d|li|tr)\b[^<>]*>/gi, "\n")
    .replace(/<\/t[dh]>|&nbsp;/gi, " ")
    .replace(/<\/?(b|i|u|em|strong|span|font|center|pre|ul|ol|table|thead|tbody|td|th)(\s[^<>]*)?>/gi, "");
}

const promptSync = () => {
  const prompt = (message, preset) => {
    const line = ask(message);
    return line === "" && typeof preset === "string" ? preset : line;
  };
  return Object.assign(prompt, { hide: ask });
};

const question = (message) => (ask(message) ?? "").trim();
const readlineSync = {
  question,
  prompt: () => question("> "),
  questionInt: (message) => askUntil(message, (line) => parseInt(line, 10)),
  questionFloat: (message) => askUntil(message, parseFloat),
  keyIn: (message) => question(message).charAt(0),
  keyInYN: (message) => isYes(ask(message)),
  keyInYNStrict: (message) => isYes(ask(message)),
  keyInSelect: (items, message) => readlineSync.questionInt(message) - 1,
  keyInPause() {},
  setDefaultOptions() {},
};

const modules = { "prompt-sync": promptSync, "readline-sync": readlineSync };
const load = Module._load;
Module._load = (name, ...rest) => (Object.hasOwn(modules, name) ? modules[name] : load.call(Module, name, ...rest));

Object.assign(globalThis, {
  juezModules: modules,
  juezWithoutCancel: (prompt) => (...parts) => prompt(...parts) ?? failAtEnd(),
  prompt: (message) => ask(asDialog(message)),
  confirm: (message) => isYes(ask(asDialog(message))),
  alert: (message) => void process.stdout.write(asDialog(message)),
  document: {
    write: (...parts) => void process.stdout.write(withoutMarkup(parts)),
    writeln: (...parts) => void process.stdout.write(`${withoutMarkup(parts)}\n`),
  },
});

// Node's fork server. Its argument is the fork library, which returns in a new process for each run.
"use strict";

const fs = require("fs");
const Module = require("module");

const PRELOAD = "--require=";

/** Loads and runs once what small programs use. It leaves the standard streams alone. */
function warmUp() {
  const sink = new (require("stream").Writable)({ write() {} });
  new console.Console(sink).log("%s %d", "text", 1, [1.5], { big: 1n });
  fs.readFileSync(__filename, "utf8");
  void [fs.ReadStream, require("readline"), require("tty")];
}

/** @returns {string[]} the words of a run's command that the server's does not have */
function awaitRun() {
  const library = { exports: {} };
  process.dlopen(library, process.argv[2]);
  const words = library.exports.toString().split("\0").slice(0, -1);
  return words.slice(words.indexOf("") + 1);
}

/** @param {string[]} command modules to load first, and then the program and its arguments */
function start(command) {
  Object.defineProperty(process, "pid", { value: Number(fs.readlinkSync("/proc/self")) });
  // Node remembers the working folder until it changes it itself.
  process.chdir(".");
  delete require.cache[__filename];
  delete process.mainModule;
  const preloads = command.splice(0, command.findIndex((word) => !word.startsWith(PRELOAD)));
  process.argv.splice(1, Infinity, ...command);
  preloads.forEach((word) => require(word.slice(PRELOAD.length)));
  Module.runMain();
}

warmUp();
start(awaitRun());

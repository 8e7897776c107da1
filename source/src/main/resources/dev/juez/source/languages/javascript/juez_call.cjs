// Calls a student's function once her file has run. DriverProtocol describes what it reads and writes.
"use strict";
const fs = require("fs");

const DEEPEST = 10;
const MOST_READS = 100;
const exit = process.exit.bind(process);
const lines = fs.readFileSync(0, "latin1").split("\n");
let nextLine = 0;

/** @returns {unknown} */
function readValue() {
  const line = lines[nextLine++];
  const rest = line.slice(1);
  switch (line[0]) {
    case "[":
      return Array.from({ length: Number(rest) }, readValue);
    case "i":
      return Number.isSafeInteger(Number(rest)) ? Number(rest) : BigInt(rest);
    case "r":
      return Number(rest);
    case "s":
      return Buffer.from(rest, "hex").toString();
    default:
      return rest === "1";
  }
}

/** @type {(value: any, depth: number) => string} */
function written(value, depth) {
  const hex = (text) => Buffer.from(text).toString("hex");
  if ((Array.isArray(value) || ArrayBuffer.isView(value)) && depth < DEEPEST) {
    return `[${value.length}\n${Array.from(value, (item) => written(item, depth + 1)).join("")}`;
  }
  switch (typeof value) {
    case "number":
    case "bigint":
      return typeof value === "bigint" || Number.isInteger(value) ? `i${BigInt(value)}\n` : `r${value}\n`;
    case "boolean":
      return `b${Number(value)}\n`;
    case "string":
      return `s${hex(value)}\n`;
    case "undefined":
      return "z\n";
    default:
      return `o${hex(require("util").inspect(value).slice(0, 200))}\n`;
  }
}

/** @type {(word: string, value?: unknown) => void} */
function send(word, value) {
  fs.writeFileSync(1, `\n\x1ejuez ${word}\n${written(value, 0)}`);
}

/** Each function that has one of the names, alone or in a class or an object, as its name, itself and its owner. */
function* functionsNamed(evaluate, names, owners) {
  const attempt = (code) => {
    try {
      return evaluate(code);
    } catch {
      return undefined;
    }
  };
  for (const name of names) {
    yield [name, attempt(name), undefined];
    for (const code of ["module.exports", ...owners, ...owners.map((owner) => `new ${owner}()`)]) {
      const owner = attempt(code);
      yield [name, owner?.name === name && code === "module.exports" ? owner : owner?.[name], owner];
    }
  }
}

/** @type {(callee: Function, count: number) => boolean} */
function takes(callee, count) {
  const takesMore = /^[^)]*(=(?!>)|\.\.\.)|\barguments\b|\[native code]/.test(String(callee));
  return callee.length === count || (callee.length < count && takesMore);
}

/**
 * The first statement of the student's file calls this.
 * @type {(evaluate: (code: string) => any, names: string[], owners: string[]) => void}
 */
module.exports = (evaluate, names, owners) => {
  const [, , , , changed, values] = readValue();
  // Her trial code has no input, and may fail or exit for that reason.
  let trialError;
  let reads = 0;
  const stopTrial = () => {
    throw new Error("the program ended outside its function");
  };
  const keepError = (error) => (trialError ??= error);
  globalThis.prompt = () => (++reads > MOST_READS ? stopTrial() : "");
  process.exit = stopTrial;
  process.on("uncaughtException", keepError);

  setImmediate(async () => {
    process.off("uncaughtException", keepError);
    process.exit = exit;
    if (/MODULE_NOT_FOUND/.test(trialError?.code)) {
      throw trialError;
    }
    let word = "missing";
    for (const [name, callee, owner] of functionsNamed(evaluate, names, owners)) {
      if (typeof callee === "function" && takes(callee, values.length)) {
        send("call", [name]);
        const result = await callee.apply(owner, values);
        send("returned", [result, ...changed.map((position) => values[position])]);
        exit(0);
      }
      word = typeof callee === "function" ? "parameters" : word;
    }
    if (word === "missing" && trialError && names.length > 0) {
      throw trialError;
    }
    send(word);
    exit(0);
  });
};

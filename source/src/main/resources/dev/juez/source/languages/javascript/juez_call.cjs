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

/** Splits a script into its top-level statements, each as whole lines: the fewest that parse and that the next does not go on. */
function statementsOf(text, filename) {
  const { Script } = require("vm");
  const goesOn = /^(?:\s|\/\/.*\n)*(?:[.,?:+*&|={([]|-(?!-)|\/(?![/*])|(?:else|catch|finally)\b)/;
  const sourceLines = text.split("\n");
  const statements = [];
  for (let from = 0, to = 1; to <= sourceLines.length; to++) {
    const code = sourceLines.slice(from, to).join("\n");
    try {
      if (!goesOn.test(sourceLines.slice(to).join("\n"))) {
        const script = new Script(code, { filename, lineOffset: from });
        statements.push({ script, hoisted: /^\s*(?:async\s+)?function\b/.test(code) });
        from = to;
      }
    } catch {
      if (to === sourceLines.length) {
        return undefined;
      }
    }
  }
  return statements;
}

/**
 * Runs the student's script again in the global scope, one statement at a time, so that trial code that fails does not keep
 * the constants and functions below it from being defined.
 * @returns {((code: string) => any) | undefined} evaluates names in that scope; undefined if the file is no plain script
 */
function runPastErrors() {
  const main = require.main;
  const ownStart = /^.*?eval\(name\), \[.*?]\); /;
  const statements = main && statementsOf(fs.readFileSync(main.filename, "utf8").replace(ownStart, ""), main.filename);
  if (!statements) {
    return undefined;
  }
  Object.assign(globalThis, { module: main, exports: main.exports, require: main.require.bind(main) });
  for (const { script } of statements.sort((one, other) => other.hoisted - one.hoisted)) {
    try {
      script.runInThisContext();
    } catch (error) {
      if (/MODULE_NOT_FOUND/.test(error?.code)) {
        throw error;
      }
    }
  }
  return require("vm").runInThisContext;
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
    if (/MODULE_NOT_FOUND/.test(trialError?.code)) {
      throw trialError;
    }
    const scope = (trialError && runPastErrors()) || evaluate;
    process.exit = exit;
    let word = "missing";
    for (const [name, callee, owner] of functionsNamed(scope, names, owners)) {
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

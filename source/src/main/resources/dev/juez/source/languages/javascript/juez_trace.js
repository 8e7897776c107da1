// Reports the values that a program compares; TracedSource describes the report.
const juezSites = [];
let juezSteps = 0;

/** @type {<T>(site: number, side: number, value: T) => T} */
function juezTrace(site, side, value) {
  const state = (juezSites[site] ??= { left: NaN, closest: Infinity, relations: 0, improvements: 0 });
  const isNumber = ["number", "bigint", "boolean"].includes(typeof value);
  const number = isNumber ? Number(value) : typeof value === "string" && value.length === 1 ? value.charCodeAt(0) : NaN;
  if (side === 0) {
    state.left = number;
    return value;
  }
  const [left, right] = side === 2 ? [number, 0] : [state.left, number];
  const size = Math.abs(left - right);
  const relation = size === 0 ? 1 : (left < right ? 2 : 8) << Number(size > 1);
  if (Number.isFinite(size) && (!(state.relations & relation) || (size < state.closest && state.improvements++ < 3))) {
    process.stderr.write(`juez ${site} ${left} ${right}\n`);
    state.closest = Math.min(state.closest, size);
    state.relations |= relation;
  }
  if (++juezSteps > 300000) {
    process.stderr.write("juez stopped\n");
    process.exit(0);
  }
  return value;
}

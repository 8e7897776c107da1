const fs = require("fs");

function refused(action) {
  try {
    action();
    return "False";
  } catch {
    return "True";
  }
}

Error.stackTraceLimit = 30;
const atStart = new Error("traced");
const deep = (n) => n && 1 + deep(n - 1);

async function act(mode) {
  console.log(globalThis.mark, fs.readdirSync("."), process.argv.slice(2), require.main === module);
  console.log(process.env.HOME === process.cwd(), process.pid === Number(fs.readlinkSync("/proc/self")));
  globalThis.mark = 1;
  if (mode === "guards") {
    const listed = await fs.promises.readdir("..").then(() => "False", () => "True");
    console.log("guards", refused(() => require("child_process").execFileSync("/bin/true")), listed,
      refused(() => process.kill(process.ppid, 0)), refused(() => fs.writeFileSync("../left", "")),
      refused(() => fs.readdirSync("/proc")), refused(() => fs.readdirSync("..")));
  } else if (mode === "files") {
    fs.createWriteStream(require("path").resolve("suma.out")).write("by a stream");
  } else if (mode === "threads") {
    process.on("exit", () => console.log("at exit"));
    setTimeout(() => console.log("late"), 10);
  } else if (mode === "closes") {
    fs.closeSync(1);
  } else if (mode === "exits") {
    process.exit();
  } else if (mode === "recurses") {
    console.log(deep(20000));
  } else if (mode === "fails") {
    fs.writeFileSync("left", "");
    process.exit(3);
  } else if (mode === "throws") {
    throw new Error("thrown");
  } else if (mode === "complains") {
    console.error("complaint");
  } else if (mode === "traces") {
    console.error(atStart);
  } else if (mode === "works") {
    while (process.cpuUsage().user < 300000);
  } else if (mode === "grows") {
    Buffer.alloc(100 << 20, 1);
  }
}

require("readline").createInterface({ input: process.stdin }).once("line", (line) => act(line.split(" ")[0]));

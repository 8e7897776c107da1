// The progress of generating or grading, shown above every tab.
import { get, place, post, say } from "./server.js";
import { button, faultBox, fill, h, refresh } from "./elements.js";

const POLL_MILLISECONDS = 250;
const panel = document.getElementById("job");

// The outcome has been read by the time that she goes to another tab.
document.addEventListener("click", event => {
  if (event.target.closest("#bar a, a.main") && panel.querySelector(".outcome")) fill(panel);
});

/** Starts a job, and resolves to whether it was completed. */
export async function runJob(path, query) {
  await post(path, query);
  return watchJob(true);
}

/** Shows the job until it ends. One that has already ended is shown only if it was started from this page. */
export async function watchJob(startedHere) {
  let [job] = await get("api/job");
  if (!job || (job.state !== "RUNNING" && !startedHere)) return false;
  const stage = h("span");
  const bar = h("progress");
  fill(panel, h("div.row", h("b", job.assignment), stage, bar, button(say("page.cancel"), () => post("api/cancel"))));
  while (job.state === "RUNNING") {
    stage.textContent = job.stage;
    if (job.steps > 0) Object.assign(bar, { max: job.steps, value: job.done });
    await new Promise(resolve => setTimeout(resolve, POLL_MILLISECONDS));
    [job] = await get("api/job");
  }
  fill(panel,
    h("div.outcome",
      job.state === "CANCELLED" && h("p", say("page.cancelled")),
      job.results.map(line => h("p.done", line)),
      job.fault && faultBox(job.fault),
      job.warnings.map(line => h("pre.caution", line))),
    h("button.close", { type: "button", ariaLabel: say("page.close"), onclick: () => fill(panel) }, "×"));
  if (!startedHere && place().assignment === job.assignment) refresh();
  return job.state === "DONE";
}

/** Grades the class, and goes on to what needs the teacher. */
export async function gradeClass() {
  const { assignment, tab } = place();
  const completed = await runJob("api/grade", { similarity: localStorage.getItem("similarity") === "true" });
  if (completed && place().assignment === assignment && place().tab === tab && tab !== "questions") {
    location.hash = new URLSearchParams({ assignment, tab: "questions" });
  } else if (completed && place().tab === "questions") {
    refresh();
  }
}

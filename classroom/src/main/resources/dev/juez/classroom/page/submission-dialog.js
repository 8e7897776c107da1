// Shows one submission in the dialog, from its template element and its case results in the JSON.
function pieceOf([text, style]) {
  return style === "PLAIN" ? text : element(style === "TAKEN" ? "u" : "mark", "", text);
}

function paneOf([kind, title, note, pieces]) {
  const text = element("pre", "", element("code", "", ...pieces.map(pieceOf)));
  text.tabIndex = 0;
  return element("figure", `pane ${kind}`, element("figcaption", "", title, " ", element("small", "", note)), text);
}

function headingOf({ name, label, ms, memory }) {
  const badge = element("abbr", `verdict ${label.verdict}`, label.code);
  badge.title = label.name;
  const usage = [ms === null ? "" : `${ms} ms`, memory === null ? "" : `${memory} MiB`].filter(Boolean).join(" · ");
  return [badge, element("span", "name", name), element("span", "usage", usage || "—")];
}

function failureOf(run, open) {
  const [message, panes] = data().failures[run.failure];
  const summary = element("summary", "", ...headingOf(run), element("span", "why", message));
  const details = element("details", "case", summary);
  const fill = () => details.append(element("div", "panes", ...panes.map(pane => paneOf(data().panes[pane]))));
  details.open = open;
  if (open) fill();
  else details.addEventListener("toggle", fill, { once: true });
  return details;
}

/** Opens at the failure of the case with this name, or else with the first failure unfolded. */
function showSubmission(index, caseName) {
  const content = copyOf(`entry-${index}`);
  const runs = data().entries[index].map(([name, verdict, ms, memory, failure]) =>
    ({ name: data().names[name], label: data().verdicts[verdict], ms, memory, failure }));
  const failed = runs.filter(run => run.failure !== null && run.label.verdict !== "AC");
  const others = runs.filter(run => !failed.includes(run));
  const asked = failed.findIndex(run => run.name === caseName);
  const failures = failed.map((run, i) => failureOf(run, i === Math.max(asked, 0)));
  content.querySelector(".failures").append(...failures);
  content.querySelector(".others div").append(...others.map(run =>
    run.failure === null ? element("div", "run", ...headingOf(run)) : failureOf(run, false)));
  for (const [selector, count] of [[".if-failures", failed.length], [".others", others.length]]) {
    content.querySelector(selector).hidden = count === 0;
    content.querySelector(`${selector} small`).textContent = `${count} / ${runs.length}`;
  }
  splitListings(content);
  show(content);
  for (const mark of sheet.querySelectorAll("mark")) {
    const text = mark.closest("pre");
    text.scrollTop = mark.getBoundingClientRect().top - text.getBoundingClientRect().top - text.clientHeight / 2;
  }
  dialog.style.scrollPaddingTop = `${sheet.querySelector("header").offsetHeight}px`;
  failures[asked]?.scrollIntoView({ block: "nearest" });
}

onClick("[data-entry]", opener => showSubmission(opener.dataset.entry));

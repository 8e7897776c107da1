// The grid of students by cases. Hovering shows a case's name; a click opens the row's first submission at that case.
function columnAt(chart, { clientX }) {
  const columns = chart.closest(".grid").querySelectorAll("[data-case]");
  const box = chart.getBoundingClientRect();
  return columns[Math.floor(((clientX - box.left) / box.width) * columns.length)]?.dataset;
}

for (const grid of document.querySelectorAll(".grid")) {
  grid.addEventListener("pointermove", event => {
    const chart = event.target.closest(".row > svg");
    const column = chart && columnAt(chart, event);
    grid.querySelector(".readout").textContent = column ? `${column.case}: ${column.failures}` : "";
  });
}

onClick(".alike .strip", (strip, event) => {
  event.preventDefault();
  showSubmission(strip.closest(".alike").querySelector("[data-entry]").dataset.entry, columnAt(strip, event)?.case);
});

// Sorting and searching the gradebook.
const table = document.getElementById("gradebook");
const rows = [...table.tBodies[0].rows];
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

function sortBy(heading) {
  const column = heading.cellIndex;
  const before = heading.getAttribute("aria-sort");
  const ascending = before ? before === "descending" : column === 0;
  const sign = ascending ? 1 : -1;
  const compare = (one, other) => {
    if (column === 0) return sign * collator.compare(one.textContent, other.textContent);
    const [a, b] = [one.dataset.value, other.dataset.value];
    // A missing grade is not a low one: it goes last in both directions.
    return a === undefined || b === undefined ? (a === undefined) - (b === undefined) : sign * (a - b);
  };
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");
  table.tBodies[0].append(...[...rows].sort((one, other) => compare(one.cells[column], other.cells[column])));
}

onClick("#gradebook thead th", sortBy);

// Accents and punctuation are dropped, so that "oconnor" finds O'Connor.
const folded = text => text.replaceAll("´", "").normalize("NFKD").replace(/[^\p{L}\p{N}\s,]|\p{Lm}/gu, "").toLowerCase();
const searchable = rows.map(row => folded(row.dataset.names));

document.getElementById("search").addEventListener("input", ({ target }) => {
  const words = folded(target.value).split(/[\s,]+/).filter(Boolean);
  rows.forEach((row, i) => (row.hidden = !words.every(word => searchable[i].includes(word))));
  const shown = document.getElementById("shown");
  shown.value = words.length ? shown.dataset.pattern.replace("#", rows.filter(row => !row.hidden).length) : "";
});

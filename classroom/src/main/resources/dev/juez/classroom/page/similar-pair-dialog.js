// Shows two similar programs side by side, with each shared passage numbered in both.
function sideOf(index, passages) {
  const entry = copyOf(`entry-${index}`);
  const side = element("div", "side", ...entry.querySelectorAll(".source"));
  splitListings(side);
  passages.forEach(({ source, from, to }, run) => {
    const file = [...side.children].find(each => each.dataset.name === source);
    const lines = [...(file?.querySelectorAll("li") ?? [])].slice(from - 1, to);
    const tone = `tone-${run % 4}`;
    lines.forEach(line => (line.className = `shared ${tone}`));
    if (lines.length === 0) return;
    if (!lines[0].querySelector(".tags")) lines[0].prepend(element("span", "tags"));
    const tag = element("button", tone, run + 1);
    tag.dataset.run = run;
    lines[0].firstChild.append(tag);
  });
  return element("div", "", element("h3", "", entry.querySelector("h2").textContent), side);
}

onClick("[data-pair]", opener => {
  const pair = data().pairs[opener.dataset.pair];
  const content = copyOf("pair");
  const [share, names, about] = [...opener.children].map(each => each.textContent.trim());
  content.querySelector(".eyebrow").textContent = `${share} · ${about}`;
  content.querySelector("h2").textContent = names;
  content.querySelector(".sides").append(
    sideOf(pair.first, pair.runs.map(run => run.first)),
    sideOf(pair.second, pair.runs.map(run => run.second)));
  show(content);
});

// A click on a passage's number scrolls both programs to that passage.
onClick("[data-run]", ({ dataset }) => {
  for (const tag of sheet.querySelectorAll(`[data-run="${dataset.run}"]`)) {
    const side = tag.closest(".side");
    side.scrollTop += tag.getBoundingClientRect().top - side.getBoundingClientRect().top;
  }
});

// A source file is kept as one text, and becomes numbered lines when it is shown.
function splitListings(within) {
  for (const listing of within.querySelectorAll(".listing")) {
    const lines = listing.textContent.replace(/\n$/, "").split("\n");
    listing.replaceChildren();
    const mistake = Number(listing.dataset.mistake);
    lines.forEach((line, i) => listing.append(element("li", i + 1 === mistake ? "wrong-line" : "", line)));
    listing.parentElement.querySelectorAll(".line-comment").forEach(note => listing.children[note.dataset.line - 1]?.append(note));
  }
}

// A source file is kept as one text, and becomes numbered lines when it is shown.
function splitListings(within) {
  for (const listing of within.querySelectorAll(".listing")) {
    const lines = listing.textContent.replace(/\n$/, "").split("\n");
    listing.replaceChildren();
    lines.forEach(line => listing.append(element("li", "", line)));
  }
}

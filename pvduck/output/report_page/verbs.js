// A table of verbs to search, sort and open, with its two charts.

const FIRST_ROWS = 20;
const MORE_ROWS = 100;
const MOST_BARS = 12;

function verbColumns(score, scale) {
  const summary = (item) => (verb) => section(verb, "summary").find((row) => row.item === item)?.value;
  const scoreCell = (value) => [html("progress", { max: scale, value }), figure(value, scale > 1 ? 1 : 2)];
  return [
    { name: "rank", of: (verb) => verb.rank, show: figure, order: 1, class: "number" },
    { name: "verb", of: (verb) => verb.entry, order: 1, class: "" },
    { name: score, of: (verb) => verb.score, show: scoreCell, order: -1, class: "number" },
    { name: "frequency", of: (verb) => verb.frequency, show: figure, order: -1, class: "number" },
    { name: "range", of: summary("range"), show: figure, order: -1, class: "number optional" },
    { name: "DP", of: summary("dp"), show: (value) => figure(value, 2), order: 1, class: "number optional" },
  ];
}

function verbRow(verb, columns, details) {
  const opener = html("button", { type: "button", "aria-expanded": false }, verb.entry);
  const cell = (column) => html("td", { class: column.class }, column.show?.(column.of(verb)) ?? opener);
  const toggle = () => {
    const wasOpen = opener.ariaExpanded === "true";
    opener.ariaExpanded = !wasOpen;
    if (wasOpen) row.nextSibling.remove();
    else row.after(html("tr", { class: "evidence" }, html("td", { colspan: columns.length }, details(verb))));
  };
  const row = html("tr", { class: "verb", click: toggle }, columns.map(cell));
  return row;
}

function verbSection(root, { verbs, glossary }, score, scale) {
  const [search, partner, count, head, body, more] = ["input", "select", "output", "thead", "tbody", ".more"].map(
    (selector) => root.querySelector(selector),
  );
  const columns = verbColumns(score, scale).filter((column) => verbs.some((verb) => column.of(verb) != null));
  let [sortedBy, order, limit] = [columns[0], 1, FIRST_ROWS];

  function draw() {
    const words = search.value.toLowerCase().trim().replace(/\s+/g, " ");
    const isExact = (verb) => verb.entry === words;
    const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
    const found = verbs
      .filter((verb) => ` ${verb.entry}`.includes(` ${words}`) && [verb.partner, ""].includes(partner.value))
      .map((verb) => [verb, sortedBy.of(verb) ?? -1])
      .sort(([a, x], [b, y]) => isExact(b) - isExact(a) || order * compare(x, y) || a.rank - b.rank);
    const details = (verb) => evidencePanels(verb, score, glossary);
    body.replaceChildren(...found.slice(0, limit).map(([verb]) => verbRow(verb, columns, details)));
    count.value = `${figure(found.length)} of ${figure(verbs.length)}`;
    more.hidden = found.length <= limit;
    headings.forEach((heading, n) => {
      heading.ariaSort = columns[n] !== sortedBy ? null : order > 0 ? "ascending" : "descending";
    });
  }

  const headings = columns.map((column) => {
    const click = () => {
      [sortedBy, order] = [column, column === sortedBy ? -order : column.order];
      draw();
    };
    const title = glossary[column.name === score ? "score" : column.name] ?? "";
    return html("th", { class: column.class, title }, html("button", { type: "button", click }, column.name));
  });
  head.append(html("tr", {}, headings));

  const tally = new Map();
  for (const verb of verbs) tally.set(verb.partner, (tally.get(verb.partner) ?? 0) + 1);
  partner.append(...[...tally.keys()].sort().map((word) => html("option", { value: word }, word)));
  root.querySelector(".partners").append(bars([...tally].sort((a, b) => b[1] - a[1]).slice(0, MOST_BARS)));

  const points = verbs.map((verb) => ({ name: verb.entry, x: verb.frequency, y: verb.score }));
  scatter(root.querySelector(".scatter"), points.sort((a, b) => b.x - a.x), logAxis, "frequency", (entry) => {
    [search.value, partner.value] = [entry, ""];
    draw();
    body.firstChild.click();
    search.scrollIntoView();
  });

  search.addEventListener("input", draw);
  partner.addEventListener("change", draw);
  more.addEventListener("click", () => {
    limit += MORE_ROWS;
    draw();
  });
  draw();
}

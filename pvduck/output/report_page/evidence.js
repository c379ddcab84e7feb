// What a row opens to: the rows of `pvduck show`, by section.

const WORD_LISTS = {
  subject: "Subjects, by logDice",
  object: "Objects, by logDice",
  "adjacent object": "Objects of the adjacent preposition, by logDice",
  combination: "Longer verbs",
  variant: "See also",
};

const section = (verb, name) =>
  (verb.evidence[name] ?? []).map(([item, uses, value, text, frame, marks]) => ({ frame, item, uses, value, text, marks }));

const panel = (title, content, kind = "") => html("div", { class: kind }, html("h4", {}, title), content);

const chip = (word, number, title = "") => html("li", { title }, word, html("small", {}, number));

const chips = (items) => html("ul", { class: "chips" }, items);

function quotation({ item, text, marks }) {
  const characters = [...text]; // the marks count characters, not UTF-16 units
  const cuts = [0, ...[...marks].sort((a, b) => a - b), characters.length];
  const pieces = cuts.slice(1).map((end, n) => {
    const piece = characters.slice(cuts[n], end).join("");
    return n % 2 ? html("mark", {}, piece) : piece;
  });
  return html("blockquote", {}, html("span", {}, pieces), " ", html("cite", {}, item));
}

function frameTable(rows) {
  const names = [...new Set(rows.map((row) => row.item))];
  const line = (frame) => {
    const cell = (name) => {
      const row = rows.find((one) => one.frame === frame && one.item === name);
      return html("td", { class: "number" }, row?.text ?? figure(row?.uses ?? row?.value));
    };
    return html("tr", {}, html("td", { class: "number" }, frame), names.map(cell));
  };
  const heading = html("tr", {}, ["frame", ...names].map((name) => html("th", { class: "number" }, name)));
  const frames = [...new Set(rows.map((row) => row.frame))];
  return html("div", { class: "scroll wide" }, html("table", {}, heading, frames.map(line)));
}

function summaryLine(verb) {
  const { frequency, parts, range, dp } = Object.fromEntries(section(verb, "summary").map((row) => [row.item, row]));
  const facts = [
    `${figure(frequency.uses)} uses in these frames`,
    `${figure(frequency.value, 1)} per million`,
    range && `in ${figure(range.value)} of ${figure(parts.value)} ${parts.text}s`,
    dp && `DP ${figure(dp.value, 2)} (0 is even, 1 clumped)`,
  ];
  return html("p", { class: "wide" }, facts.filter(Boolean).join(" · "));
}

function evidencePanels(verb, score, glossary) {
  const panels = [];
  const add = (rows, draw) => rows.length && panels.push(draw(rows));
  const ingredient = ({ item, value }) => chip(item, figure(value, Number.isInteger(value) ? 0 : 3), glossary[item]);

  add(section(verb, "example"), (rows) => html("div", { class: "wide" }, rows.map(quotation)));
  panels.push(summaryLine(verb));
  add(section(verb, "frame"), frameTable);
  for (const [name, title] of Object.entries(WORD_LISTS)) {
    add(section(verb, name), (rows) =>
      panel(title, chips(rows.map((row) => chip(row.item, figure(row.uses), row.value && `logDice ${figure(row.value, 1)}`)))),
    );
  }
  add(section(verb, "neighbour"), (rows) =>
    panel("Neighbours", chips(rows.map((row) => chip(row.item, figure(row.value, 2))))),
  );
  add(section(verb, "distance"), (rows) =>
    panel("Baldwin's counts: chunks between verb and preposition", bars(rows.map((row) => [row.item, row.uses]))),
  );
  // The ranking is that of the plain frame.
  const ingredients = section(verb, score).filter((row) => row.item !== score && row.frame !== "V NP P NP");
  add(ingredients, (rows) => panel(`Ingredients of ${score}`, chips(rows.map(ingredient))));
  return html("div", { class: "panels" }, panels);
}

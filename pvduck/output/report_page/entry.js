// An entry: senses and examples, then patterns and typical words, its spread, and the statistics.

const SLOT = "sb/sth";
const READINGS = { "probable adjunct": "probably a free combination", "probable error": "probably the parser's error" };

const entrySection = (title, ...content) => html("section", {}, html("h3", {}, title), content);

const definitions = (pairs) =>
  html("dl", { class: "terms" }, pairs.map(([name, text]) => html("div", {}, html("dt", {}, name), html("dd", {}, text))));

/** The definitions of these terms from the page of help, folded away. */
function explained(...ids) {
  const terms = ids.map((id) => html("div", {}, [...byId(`term-${id}`).cloneNode(true).children]));
  return html("details", { class: "explained" }, html("summary", {}, "What this means"), html("dl", { class: "terms" }, terms));
}

const badge = (scale, score) =>
  score != null &&
  html("span", { class: `badge ${scale.name}` }, verdictOf(scale, score), " ", html("small", {}, figure(score, scale.decimals)));

function quotation({ source, text, marks }) {
  const characters = [...text]; // the marks count characters, not UTF-16 units
  const cuts = [0, ...[...marks].sort((a, b) => a - b), characters.length];
  const pieces = cuts.slice(1).map((end, n) => {
    const piece = characters.slice(cuts[n], end).join("");
    return n % 2 ? html("mark", {}, piece) : piece;
  });
  const name = data.documents[source].split(/(?<=[_/])/).map((part) => [part, html("wbr", {})]);
  return html("blockquote", {}, html("span", {}, pieces), " ", html("cite", {}, name));
}

function entryHead(entry, rows, details) {
  const uses = details?.uses;
  const kind = (row) => html("li", {}, html("i", {}, row.isLikely ? row.kind.title : row.kind.name), " ", badge(row.kind.scale, row.score));
  const chief = rows.filter((row, place) => place === 0 || (row.isLikely && !row.isThin));
  return [
    linkTo("", html, { class: "back" }, "← Back to the list"),
    html("h2", { tabindex: -1 }, entry),
    html("ul", { class: "kinds" }, chief.map(kind)),
    details && html("p", { class: "aside" }, `${counted(uses, "use")}${details.frames.length > 1 ? " in all patterns" : ""} · ${figure(perMillion(uses), 1)} per million`),
    rows[0].isThin && html("p", { class: "caution" }, `Thin evidence: this score rests on ${counted(rows[0].uses, "use")}.`),
    !details &&
      html(
        "p",
        { class: "caution" },
        "The details of this entry were cut, to keep the file small. Whoever has the database gets them with ",
        html("code", {}, "pvduck show"), ", or with ", html("code", {}, "pvduck report --top 0"), ".",
      ),
  ];
}

function senseItem({ sense, share, meaning, words, transparency, selection }, examples) {
  const title = meaning ? ["≈ ", html("b", {}, meaning)] : words ? ["with ", html("b", {}, words)] : `sense ${sense}`;
  return html(
    "li",
    { value: sense },
    html(
      "p",
      { class: "sense" },
      html("span", {}, title, " ", badge(TRANSPARENCY, transparency) || badge(SELECTION, selection)),
      html("span", { class: "share" }, bar(share, 1), percent(share)),
    ),
    meaning && words && html("p", { class: "aside" }, `Typically with: ${words}`),
    examples.filter((example) => example.sense === sense).map(quotation),
  );
}

function sensesAndExamples({ senses: found, examples }) {
  // One sense says nothing, unless it has a meaning.
  const senses = found.length > 1 || found[0]?.meaning ? found : [];
  const others = examples.filter((example) => !senses.some(({ sense }) => sense === example.sense));
  const rest = 1 - senses.reduce((sum, { share }) => sum + share, 0);
  return [
    senses.length > 0 &&
      entrySection(
        "Senses",
        html("ol", { class: "senses" }, senses.map((sense) => senseItem(sense, examples))),
        rest >= 0.01 && html("p", { class: "aside" }, `Other uses: ${percent(rest)}.`),
        explained("sense", "transparency", "selection"),
      ),
    others.length > 0 && entrySection(senses.length ? "More examples" : "Examples", others.map(quotation)),
  ];
}

/** A frame with its words, such as "accuse sb/sth of sb/sth". A particle gets each place that is usual. */
function patternOf(entry, { frame, uses, passive, split }) {
  const [verb, ...partners] = entry.split(" ");
  const slot = () => [" ", html("i", {}, SLOT)];
  const spelt = (between, after) => [verb, between && slot(), ` ${partners.join(" ")}`, after && slot()];
  if (frame !== "V Prt NP") return spelt(frame.startsWith("V NP"), frame.endsWith(" P NP"));
  const share = split / (uses - passive);
  if (share > 0.1 && share < 0.9) return [spelt(false, true), ", ", spelt(true, false)];
  return share >= 0.9 ? spelt(true, false) : spelt(false, true);
}

function patterns(entry, { frames, uses }) {
  const item = (one) => {
    const kinds = ["split", "passive", "stranded", "fronted"].filter((name) => one[name]);
    const facts = [
      one.frame,
      counted(one.uses, "use"),
      ...kinds.map((name) => `${figure(one[name])} ${name}`),
      one.mobility && `${one.mobility} preposition`,
      READINGS[one.reading],
    ];
    return html(
      "li",
      { class: one.reading === "main" ? "" : "minor" },
      html(
        "p",
        { class: "sense" },
        html("span", { class: "pattern" }, patternOf(entry, one)),
        html("span", { class: "share" }, bar(one.uses, uses), percent(one.uses / uses)),
      ),
      html("p", { class: "aside" }, facts.filter(Boolean).join(" · ")),
    );
  };
  const terms = explained("frame", "split", "passive", "stranded", "fronted", "mobility");
  return entrySection("Patterns", html("ul", { class: "patterns" }, frames.map(item)), terms);
}

function typicalWords(details) {
  const linked = (entry) => (ROWS_OF.has(entry) ? linkTo(entry) : entry);
  const list = (title, rows = [], name = String) => {
    const chip = ([word, uses]) => html("li", {}, name(word), uses && [" ", html("small", {}, figure(uses))]);
    return rows.length > 0 && html("div", {}, html("h4", {}, title), html("ul", { class: "chips" }, rows.map(chip)));
  };
  const lists = [
    list("Objects", details.object ?? details["adjacent object"]),
    list("Subjects", details.subject),
    list("Similar verbs", details.neighbour?.map((word) => [word]), linked),
    list("Longer verbs", details.combination?.filter(([entry]) => ROWS_OF.has(entry)), linked),
    list("See also", details.variant, linked),
  ];
  return lists.some(Boolean) && entrySection("Typical words", html("div", { class: "grid" }, lists), explained("logdice", "neighbour"));
}

function spread(details) {
  const chartOf = ({ key, bars: groups }, place) => {
    const row = ([label, tokens], n) => {
      const uses = details.spread[place][n];
      const rate = perMillion(uses, tokens);
      return [label, rate, [figure(rate, 1), " ", html("small", {}, `(${figure(uses)})`)]];
    };
    return html("div", {}, html("h4", {}, `By ${key}`), bars(groups.map(row)));
  };
  return (
    details.spread &&
    entrySection(
      "Where it is used",
      html("p", { class: "aside" }, "Per million tokens, with the uses in brackets. A rate from a few uses is rough."),
      html("div", { class: "grid" }, data.charts.map(chartOf)),
    )
  );
}

function ingredients({ kind }, details) {
  const values = details?.ingredients?.[kind.ranking];
  const described = data.ingredients[kind.scale.name].map(([name, text], n) => [name, text, values?.[n]]);
  const pairs = described
    .filter(([, , value]) => value != null)
    .map(([name, text, value]) => [`${name} ${figure(value, Number.isInteger(value) ? 0 : 3)}`, text]);
  const title = `Ingredients of the score as ${kind.name}`;
  return values && html("details", { class: "explained" }, html("summary", {}, title), definitions(pairs));
}

function statistics(rows, details) {
  const score = ({ kind, score, uses, rank, isRead, isThin }) => [
    kind.name,
    [
      `${kind.scale.name} ${figure(score, kind.scale.decimals) || "unknown"}`,
      `rank ${figure(rank)} of ${figure(data.rankings[kind.ranking].length)}`,
      counted(uses, "use") + (isThin ? " (thin evidence)" : ""),
      isRead ? "from counts and context" : "from counts alone",
    ].join(" · "),
  ];
  const { range, dp, inLongerVerbs, distance } = details ?? {};
  const facts = [
    ...rows.map(score),
    range != null && ["range", `${figure(range)} of ${counted(data.parts, data.partUnit)}`],
    dp != null && ["DP", `${figure(dp, 2)} (0 is evenly spread, 1 bunched)`],
    inLongerVerbs && ["in longer verbs", `${counted(inLongerVerbs, "more use")}`],
    distance?.some(Boolean) && ["distance", distance.map((uses, n) => `${figure(uses)} at ${n}`).join(" · ")],
  ];
  return entrySection(
    "Statistics",
    definitions(facts.filter(Boolean)),
    rows.map((row) => ingredients(row, details)),
    explained("selection", "transparency", "method", "rank", "thin", "tokens", "range", "dp", "distance"),
  );
}

function drawEntry(entry) {
  const details = detailsOf(entry);
  const rows = ROWS_OF.get(entry);
  const parts = details && [sensesAndExamples(details), patterns(entry, details), typicalWords(details), spread(details)];
  refill(byId("entry"), entryHead(entry, rows, details), parts, statistics(rows, details));
}

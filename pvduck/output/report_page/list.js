// The controls, and the table of the rows that they leave.

const [FIRST_ROWS, MORE_ROWS, MOST_SORTS] = [40, 200, 3];
const OPTIONAL_COLUMNS = ["kind", "rank"];
const controls = byId("filters").elements;
const tableBody = byId("verbs").tBodies[0];
const isNarrow = matchMedia("(max-width: 860px)");
let [listed, followed] = [[], null];

const classOf = (column) =>
  `${column} ${["verb", "kind"].includes(column) ? "" : "number"} ${OPTIONAL_COLUMNS.includes(column) ? "optional" : ""}`;

function tableRow({ entry, kind, score, uses, rank, isThin }) {
  const verdict = score == null ? "" : verdictOf(kind.scale, score);
  // The small print is in attributes, so that it is neither copied nor part of a name.
  return html(
    "tr",
    {},
    html("td", { class: classOf("verb"), "data-kind": kind.name }, linkTo(entry)),
    html("td", { class: classOf("kind") }, kind.name),
    html("td", { class: classOf("score"), "data-note": verdict }, figure(score, kind.scale.decimals)),
    html("td", { class: classOf("uses"), "data-mark": isThin ? "*" : "" }, figure(uses)),
    html("td", { class: classOf("rank") }, figure(rank)),
  );
}

function sortBy(name) {
  const sorts = sortsOf(readAddress());
  const direction = sorts[0]?.name === name ? -sorts[0].direction : ORDERS.get(name).first;
  const keys = [{ name, direction }, ...sorts.filter((one) => one.name !== name)].slice(0, MOST_SORTS);
  go({ sort: keys.map((one) => (one.direction < 0 ? "-" : "") + one.name).join() });
}

function drawControls(state) {
  for (const name of FILTERS) if (controls[name].value !== state[name]) controls[name].value = state[name];
  if (FILTERS.some((name) => name !== "q" && state[name])) byId("narrow").open = true;
  byId("reset").hidden = SETTINGS.every((name) => name === "rows" || !state[name]);
  const sorts = sortsOf(state);
  for (const heading of byId("verbs").tHead.rows[0].cells) {
    const place = sorts.findIndex(({ name }) => name === heading.textContent);
    const isRising = sorts[place]?.direction > 0;
    heading.firstChild.dataset.order = place < 0 ? "" : (isRising ? "↑" : "↓") + (sorts.length > 1 ? place + 1 : "");
    if (place === 0) heading.setAttribute("aria-sort", isRising ? "ascending" : "descending");
    else heading.removeAttribute("aria-sort");
  }
}

function whyNothing(state) {
  if (!ROWS.length) return "No multiword verb is frequent enough in this corpus to be listed.";
  const distanceOf = matcher(state.q);
  if (ROWS.some((row) => distanceOf(row) !== undefined)) {
    return "Nothing passes these filters. Phrasal verbs have a transparency, and all others a selection.";
  }
  const { phrasal, prepositional } = data.leastUses;
  return `Nothing matches. A verb needs ${counted(phrasal, "use")} with a particle to be listed, or ${figure(prepositional)} with a preposition.`;
}

function drawList(state) {
  drawControls(state);
  listed = matchingRows(state);
  const count = Math.min(listed.length, Math.max(FIRST_ROWS, parseInt(state.rows) || 0));
  tableBody.replaceChildren();
  for (const row of listed.slice(0, count)) tableBody.append(tableRow(row));
  const size = (count < listed.length ? `${figure(count)} of ` : "") + counted(listed.length, "row");
  refill(byId("shown"), html("b", {}, size), ` · ${conditionsInWords(state).join(" · ")}`);
  byId("copy").textContent = `Copy ${counted(listed.length, "row")}`;
  byId("copy").disabled = byId("download").disabled = byId("verbs").hidden = !listed.length;
  byId("done").textContent = "";
  byId("more").hidden = count === listed.length;
  byId("more").textContent = `Show ${figure(Math.min(MORE_ROWS, listed.length - count))} more`;
  byId("nothing").hidden = listed.length > 0;
  byId("nothing").textContent = listed.length ? "" : whyNothing(state);
}

/** Returns the entry's link in the table: the one that was followed, or else its first. */
function highlightRows(entry) {
  const links = [...tableBody.querySelectorAll("a")];
  for (const link of links) link.ariaCurrent = link.dataset.view === entry ? "true" : null;
  const own = links.filter((link) => link.dataset.view === entry);
  return own.includes(followed) ? followed : own[0];
}

function showMore() {
  const first = tableBody.rows.length;
  go({ rows: String(first + MORE_ROWS) });
  tableBody.rows[first].querySelector("a").focus();
}

/** Browsers differ in what they make of a copied table, so the rows are spelt out here. */
function copySelectedRows(event) {
  const selection = getSelection();
  if (!selection.rangeCount || !byId("verbs").contains(selection.anchorNode)) return;
  const ranges = Array.from({ length: selection.rangeCount }, (_, n) => selection.getRangeAt(n));
  const isSelected = (node) => ranges.some((range) => range.intersectsNode(node));
  if ([...tableBody.querySelectorAll("td")].filter(isSelected).length < 2) return;
  const rows = listed.filter((_, n) => tableBody.rows[n] && isSelected(tableBody.rows[n]));
  event.clipboardData.setData("text/plain", linesOf(rows, "\t").join("\n"));
  event.preventDefault();
}

function setUpList() {
  const option = (value, text) => html("option", { value }, text);
  controls.kind.append(...KINDS.map(({ id, name, example }) => option(id, `${name} (${example})`)));
  controls.word.append(...[...PARTNER_WORDS].sort().map((word) => option(word, word)));
  const heading = (name) =>
    html("th", { class: classOf(name), scope: "col" }, html("button", { type: "button", click: () => sortBy(name) }, name));
  byId("verbs").tHead.append(html("tr", {}, [...ORDERS.keys()].map(heading)));

  for (const name of FILTERS) {
    const control = controls[name];
    const isTyped = control.tagName === "INPUT";
    control.addEventListener(isTyped ? "input" : "change", () => {
      // On a phone, an open entry would hide the results.
      go({ [name]: control.value, rows: "", ...(isNarrow.matches && { view: "" }) }, isTyped ? name : null);
    });
  }
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  controls.q.addEventListener("keydown", ({ key }) => key === "Enter" && listed.length && go({ view: listed[0].entry }));
  byId("more").addEventListener("click", showMore);
  byId("reset").addEventListener("click", () => {
    go(Object.fromEntries(SETTINGS.map((name) => [name, ""])));
    byId("narrow").firstElementChild.focus();
  });
  byId("download").addEventListener("click", () => downloadRows(listed));
  byId("copy").addEventListener("click", () =>
    copyRows(listed).then(
      () => (byId("done").textContent = "Copied."),
      () => (byId("done").textContent = "The browser refused. Download the rows instead."),
    ),
  );
  tableBody.addEventListener("click", ({ target }) => {
    followed = target.closest("tr")?.querySelector("a");
    if (!target.closest("a") && getSelection().isCollapsed) followed?.click();
  });
  document.addEventListener("copy", copySelectedRows);
}

const TITLE = document.title;
const MAPPED_VERBS = 150;
let drawn = null;

function drawWelcome() {
  const total = ({ ranking, id, name }) =>
    html(
      "li",
      {},
      html(
        "a",
        { href: addressOf({ view: "", kind: id, sort: "rank" }) },
        html("b", {}, figure(data.rankings[ranking].length)),
        " ",
        id === "phrasal" && data.rankings[ranking].length !== 1 ? `${name}s` : name,
      ),
    );
  refill(byId("totals"), KINDS.map(total));
  for (const { id, scale } of KINDS.slice(0, 2)) {
    const rows = ROWS.filter((row) => row.kind.id === id && row.score != null).sort((a, b) => b.uses - a.uses);
    const points = rows.slice(0, MAPPED_VERBS).map((row) => ({ name: row.entry, x: row.uses, y: row.score }));
    scatter(byId(`${id}-map`), points, logAxis, "uses", scale.name);
  }
}

function drawEvaluation() {
  if (data.curves) precisionCurves(byId("curves"), data.curves);
  if (data.rated) {
    const points = data.rated.map((row) => ({ name: `${row.verb} ${row.particle}`, x: row.mean_rating, y: row.score }));
    scatter(byId("rated"), points, linearAxis, "mean rating", "transparency");
  }
}

function drawView(view, before) {
  const page = PAGES.includes(view) ? view : "";
  const entry = page ? "" : view;
  for (const name of PAGES) byId(`page-${name}`).hidden = name !== page;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.dataset.view === page ? "page" : null;
  byId("page-dictionary").hidden = Boolean(page);
  byId("page-dictionary").classList.toggle("has-entry", Boolean(entry));
  byId("entry").hidden = !entry;
  byId("welcome").hidden = Boolean(entry);
  document.title = view ? `${view} · ${TITLE}` : TITLE;
  if (entry) drawEntry(entry);
  byId("pane").scrollTop = 0;

  if (page || (entry && isNarrow.matches)) scrollTo(0, 0);
  if (view) byId(page ? `page-${page}` : "entry").querySelector("h2").focus({ preventScroll: true });
  else if (before && document.activeElement !== controls.q) (highlightRows(before) ?? byId("narrow").firstElementChild).focus();
}

/** Only what changed is drawn, so that the rest keeps its focus and its scrolling. */
function draw(state) {
  const before = drawn;
  drawn = state;
  if (SETTINGS.some((name) => state[name] !== before?.[name])) drawList(state);
  // New matches are at the top of the list, which may have scrolled away.
  const top = byId("list").getBoundingClientRect().top - byId("filters").offsetHeight;
  if (before && top < 0 && [...FILTERS, "sort"].some((name) => state[name] !== before[name])) scrollBy(0, top);
  if (state.view !== before?.view) drawView(state.view, before?.view);
  highlightRows(state.view);
}

setUpList();
drawWelcome();
drawEvaluation();
onAddress(draw);
// A browser may put back what was typed, which the address overrules.
addEventListener("pageshow", () => drawControls(drawn));
addEventListener("keydown", ({ key, target }) => key === "Escape" && target !== controls.q && drawn.view && go({ view: "" }));

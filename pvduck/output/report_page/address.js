// The address holds the whole state, as in #look-forward-to?q=look&min_uses=20. Everything is drawn
// from it, so the history and a reload cannot put the controls and the list out of step.

const FILTERS = [...byId("filters").elements].map((control) => control.name).filter(Boolean);
const SETTINGS = [...FILTERS, "sort", "rows"];
const PAGES = ["corpus", "evaluation", "help"].filter((name) => byId(`page-${name}`));

const hyphenated = (view) => view.replaceAll(" ", "-");

// Should "look-out for" and "look out for" both exist, the one with fewer hyphens has the address.
const ENTRY_AT = new Map();
for (const entry of ROWS_OF.keys()) {
  if (!entry.includes("-") || !ENTRY_AT.has(hyphenated(entry))) ENTRY_AT.set(hyphenated(entry), entry);
}

/** `view` is an entry, one of PAGES, or "" for the list alone. */
function addressOf({ view, ...settings }) {
  const name = ENTRY_AT.get(hyphenated(view)) === view ? hyphenated(view) : view;
  const query = String(new URLSearchParams(Object.entries(settings).filter(([, value]) => value)));
  return `#${encodeURIComponent(name)}${query && "?"}${query}`;
}

function readAddress() {
  const [path, ...query] = location.hash.slice(1).split("?");
  const given = new URLSearchParams(query.join("?"));
  const state = Object.fromEntries(SETTINGS.map((name) => [name, given.get(name) ?? ""]));
  const name = new URLSearchParams(`name=${path}`).get("name"); // this decodes anything
  const view = PAGES.includes(name) || ROWS_OF.has(name) ? name : ENTRY_AT.get(name.toLowerCase());
  // A name that is no entry, such as #gave-up, is searched for.
  return { ...state, view: view ?? "", q: state.q || (view ? "" : name.replaceAll("-", " ")) };
}

let lastTypedIn = null;

/** Change the state. A run of keystrokes in one control is one step of the history. */
function go(changes, typedIn = null) {
  const address = addressOf({ ...readAddress(), ...changes });
  if (address === (location.hash || "#")) return;
  history[typedIn && typedIn === lastTypedIn ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new Event("popstate"));
  lastTypedIn = typedIn;
}

function onAddress(draw) {
  addEventListener("popstate", () => {
    lastTypedIn = null;
    draw(readAddress());
  });
  draw(readAddress());
}

/** It keeps the filters when it is followed, and has none when it is copied. */
const linkTo = (view, make = html, attributes = {}, ...children) =>
  make("a", { href: addressOf({ view }), "data-view": view, ...attributes }, children.length ? children : view);

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-view]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  go({ view: link.dataset.view });
});

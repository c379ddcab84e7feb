// Everything on the page is built from nodes, never from markup, so corpus text stays text.

const byId = (id) => document.getElementById(id);

/** Children may be nested lists. Those that are false, null or undefined are left out. */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function refill(node, ...children) {
  node.replaceChildren();
  return fill(node, {}, children);
}

const NUMBER_FORMATS = [0, 1, 2, 3].map(
  (decimals) => new Intl.NumberFormat("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals }),
);

const figure = (value, decimals = 0) => (value == null ? "" : NUMBER_FORMATS[decimals].format(value));

const counted = (number, one, many = `${one}s`) => `${figure(number)} ${number === 1 ? one : many}`;

const percent = (share) => (share > 0 && share < 0.005 ? "<1%" : `${figure(100 * share)}%`);

/** Its number always stands beside it. */
const bar = (value, max) => html("progress", { value, max, "aria-hidden": true });

/** Horizontal bars, from [label, length, text] triples. */
function bars(rows) {
  const max = Math.max(...rows.map(([, length]) => length)) || 1;
  const row = ([label, length, text]) =>
    html("li", {}, html("span", {}, label), bar(length, max), html("span", { class: "number" }, text));
  return html("ul", { class: "bars" }, rows.map(row));
}

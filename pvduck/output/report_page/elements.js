// Everything on the page is built from nodes, never from markup, so corpus text stays text.

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat(2));
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const figure = (value, decimals = 0) =>
  value == null
    ? ""
    : value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** Horizontal bars, from [label, count] pairs. */
function bars(pairs) {
  const max = Math.max(1, ...pairs.map(([, count]) => count));
  const rows = pairs.map(([label, value]) => [
    html("span", {}, label),
    html("progress", { max, value }),
    html("span", { class: "number" }, figure(value)),
  ]);
  return html("div", { class: "bars" }, rows);
}

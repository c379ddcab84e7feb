// Charts are drawn at the width that they have, so that their text is legible on a phone.

const HEIGHT = 260;
const MARGIN = { left: 44, right: 14, top: 16, bottom: 36 };
const MOST_NAMES = 45;
// The methods of Baldwin's figures, in Okabe and Ito's colours for colour-blind readers.
const CURVES = {
  frequency: "#999999",
  dice: "#0072B2",
  llr_unsigned: "#56B4E9",
  skew: "#CC79A7",
  combined: "#009E73",
  selection: "#D55E00",
};

function linearAxis(low, high) {
  const span = high - low || 1;
  const unit = 10 ** Math.floor(Math.log10(span / 6));
  const step = unit * [1, 2, 5, 10].find((multiple) => span / (unit * multiple) <= 6);
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  const ticks = Array.from({ length: last - first + 1 }, (_, n) => +((first + n) * step).toFixed(6));
  return { ticks, share: (value) => (value / step - first) / (last - first) };
}

function logAxis(low, high) {
  const [start, end] = [Math.log10(Math.max(low, 1) / 1.3), Math.log10(Math.max(high, 1) * 1.3)];
  const multiples = end - start > 2.5 ? [1] : [1, 2, 5];
  const ticks = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((power) => multiples.map((m) => m * 10 ** power));
  const share = (value) => (Math.log10(Math.max(value, 1)) - start) / (end - start);
  return { ticks: ticks.filter((tick) => share(tick) >= 0 && share(tick) <= 1), share };
}

const extent = (values) => [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];

/** Draws the axes and then `marks(x, y, width)`, and again whenever the width changes. */
function chart(holder, across, up, xLabel, yLabel, marks) {
  let width = 0;
  new ResizeObserver(() => {
    if (holder.clientWidth === width || !holder.clientWidth) return;
    width = holder.clientWidth;
    const [right, bottom] = [width - MARGIN.right, HEIGHT - MARGIN.bottom];
    const x = (value) => MARGIN.left + across.share(value) * (right - MARGIN.left);
    const y = (value) => bottom - up.share(value) * (bottom - MARGIN.top);
    const drawing = svg(
      "svg",
      { width, height: HEIGHT, "aria-hidden": true },
      across.ticks.map((tick) => [
        svg("line", { class: "grid", x1: x(tick), x2: x(tick), y1: MARGIN.top, y2: bottom }),
        svg("text", { x: x(tick), y: bottom + 15, "text-anchor": "middle" }, tick.toLocaleString("en")),
      ]),
      up.ticks.map((tick) => [
        svg("line", { class: "grid", x1: MARGIN.left, x2: right, y1: y(tick), y2: y(tick) }),
        svg("text", { x: MARGIN.left - 6, y: y(tick) + 4, "text-anchor": "end" }, tick),
      ]),
      svg("text", { x: (MARGIN.left + right) / 2, y: HEIGHT - 3, "text-anchor": "middle" }, xLabel),
      svg("text", { transform: `translate(10 ${(MARGIN.top + bottom) / 2}) rotate(-90)`, "text-anchor": "middle" }, yLabel),
      svg("g", {}, marks(x, y, width)),
    );
    requestAnimationFrame(() => holder.replaceChildren(drawing));
  }).observe(holder);
}

/** Points are {name, x, y}. Earlier points are named first, where there is room. */
function scatter(holder, points, axis, xLabel, yLabel) {
  holder.closest("figure").hidden = !points.length;
  if (!points.length) return;
  const across = axis(...extent(points.map((point) => point.x)));
  const up = linearAxis(...extent(points.map((point) => point.y)));
  // The list has the same links, so the keyboard need not pass through all these.
  const linked = (name, attributes, ...marks) =>
    ROWS_OF.has(name) ? linkTo(name, svg, { ...attributes, tabindex: -1 }, marks) : svg("g", attributes, marks);
  chart(holder, across, up, xLabel, yLabel, (x, y, width) => {
    const names = [];
    for (const point of points) {
      const half = 3.2 * point.name.length + 4;
      const at = { text: point.name, half, x: Math.min(Math.max(x(point.x), half), width - half), y: y(point.y) - 6 };
      const covers = (other) => Math.abs(other.x - at.x) < other.half + half && Math.abs(other.y - at.y) < 17;
      if (names.length < Math.min(MOST_NAMES, width / 16) && !names.some(covers)) names.push(at);
    }
    const dot = (point) =>
      linked(point.name, {}, svg("circle", { cx: x(point.x), cy: y(point.y), r: 3 }, svg("title", {}, point.name)));
    // A name lies over the dots, with a box that takes any click between its letters.
    const name = (at) =>
      linked(
        at.text,
        { class: "name" },
        svg("rect", { x: at.x - at.half, y: at.y - 11, width: 2 * at.half, height: 14 }),
        svg("text", { x: at.x, y: at.y, "text-anchor": "middle" }, at.text),
      );
    return [points.map(dot), names.map(name)];
  });
}

function precisionCurves(holder, rows) {
  const curve = (x, y, [method, stroke]) => {
    const points = rows.filter((row) => row.method === method).map((row) => [x(row.recall), y(row.precision)]);
    return svg("polyline", { points: points.join(" "), stroke }, svg("title", {}, method));
  };
  const methods = Object.entries(CURVES);
  chart(holder, linearAxis(0, 1), linearAxis(0, 1), "recall", "precision", (x, y) => methods.map((one) => curve(x, y, one)));
  const key = ([method, colour]) => {
    const line = html("b", { "aria-hidden": true }, "━ ");
    line.style.color = colour;
    return html("li", {}, line, method);
  };
  holder.after(html("ul", { class: "chips" }, methods.map(key)));
}

// Which rows a search and the filters leave, and in what order.

const PLACEHOLDERS = new Set(
  "sb sth sb/sth something somebody someone oneself np it them me him her us you".split(" "),
);
const [WHOLE_VERB, START_OF_VERB, PARTNER_ALONE] = [2, 4, 6];

const wordsOf = (text) =>
  text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replace(/’/g, "'").split(/[\s\-_+.,…"“”]+/).filter(Boolean);

const FORMS = Object.entries(data.forms).map(([verb, others]) => [
  verb,
  [verb, ...others.split(" ")].map((form) => wordsOf(form).join("")).filter(Boolean),
]);
const PARTNER_WORDS = new Set(ROWS.flatMap((row) => row.partners));

/** How well each verb fits a word: a whole form is better than its beginning. */
function verbsLike(word) {
  const found = new Map();
  for (const [verb, forms] of FORMS) {
    if (forms.includes(word)) found.set(verb, WHOLE_VERB);
    else if (forms.some((form) => form.startsWith(word))) found.set(verb, START_OF_VERB);
  }
  return found;
}

/** The last word may be unfinished. */
const startsWith = (partners, words) =>
  words.every((word, n) => (n + 1 < words.length ? partners[n] === word : partners[n]?.startsWith(word)));

const isPartnerOrStart = (word) => [...PARTNER_WORDS].some((partner) => partner.startsWith(word));

/** "To give the plan up at last" has a verb and partners. Its other words are left out. */
function readSearch(search) {
  const typed = wordsOf(search);
  const words = typed[0] === "to" && typed.length > 1 ? typed.slice(1) : typed;
  // In "co-operate with" the verb is two words.
  const length = words.length > 1 && !PARTNER_WORDS.has(words[1]) && verbsLike(words[0] + words[1]).size ? 2 : 1;
  const [rest, leftOut] = [[], []];
  for (const [n, word] of words.slice(length).entries()) {
    const isPartner = PARTNER_WORDS.has(word) || (n + length + 1 === words.length && isPartnerOrStart(word));
    const isLate = leftOut.length > 0 && leftOut.at(-1).follows > 0;
    if (isPartner && !isLate && !PLACEHOLDERS.has(word)) rest.push(word);
    else leftOut.push({ word, follows: rest.length });
  }
  const others = leftOut.map(({ word }) => word).filter((word) => !PLACEHOLDERS.has(word));
  return { typed, verb: words.slice(0, length).join(""), rest, others };
}

/** A function from a row to its distance from the search, or to undefined if it does not match. */
function matcher(search) {
  const { typed, verb: word, rest, others } = readSearch(search);
  if (!typed.length) return () => 0;
  const [whole, verbs] = [search.trim().toLowerCase(), verbsLike(word)];
  const worstFit = others.length ? WHOLE_VERB : START_OF_VERB;
  return ({ entry, verb, partners }) => {
    if (entry === whole) return 0;
    const fit = verbs.get(verb);
    if (fit <= worstFit && startsWith(partners, rest)) return fit - (partners.join(" ") === rest.join(" "));
    const isPartner = typed.every((word, n) => partners.includes(word, n));
    // "Out" is first a particle, and only then the start of "outline".
    return isPartner ? (typed.length > 1 ? PARTNER_ALONE : START_OF_VERB - 1) : undefined;
  };
}

const RANGES = ["uses", SELECTION.name, TRANSPARENCY.name];

function rangeOf(state, name) {
  const [low, high] = ["min", "max"].map((end) => parseFloat(state[`${end}_${name}`]));
  return Number.isNaN(low) && Number.isNaN(high) ? null : { low, high };
}

const isWithin = (value, range) => value != null && !(value < range.low || value > range.high);

/** A row has one of the two scores. If only the other is filtered by, the row drops out. */
function filterOf(state) {
  const ranges = Object.fromEntries(RANGES.map((name) => [name, rangeOf(state, name)]));
  const hasScore = ranges.selection || ranges.transparency;
  const word = ` ${state.word} `;
  return (row) =>
    (!state.kind || row.kind.id === state.kind) &&
    (!state.word || `${row.entry} `.includes(word)) &&
    (!ranges.uses || isWithin(row.uses, ranges.uses)) &&
    (!hasScore || (ranges[row.kind.scale.name] && isWithin(row.score, ranges[row.kind.scale.name])));
}

const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);

// The scores are rounded, and the ranks are not.
const byScore = (a, b) => a.score - b.score || b.rank - a.rank;

/** Each with the direction that a first click gives. The two scores are never mixed. */
const ORDERS = new Map([
  ["verb", { first: 1, by: (a, b) => compare(a.entry, b.entry) }],
  ["kind", { first: 1, by: (a, b) => a.kind.place - b.kind.place }],
  ["score", { first: -1, by: (a, b) => compare(a.kind.scale.name, b.kind.scale.name) || byScore(a, b) }],
  ["uses", { first: -1, by: (a, b) => a.uses - b.uses }],
  ["rank", { first: 1, by: (a, b) => a.rank - b.rank }],
]);

/** "-uses,verb" is by uses downwards, and then by verb. */
const sortsOf = (state) =>
  state.sort
    .split(",")
    .map((key) => ({ name: key.replace(/^-/, ""), direction: key.startsWith("-") ? -1 : 1 }))
    .filter(({ name }) => ORDERS.has(name));

function matchingRows(state) {
  const [distanceOf, passes, sorts] = [matcher(state.q), filterOf(state), sortsOf(state)];
  const found = [];
  for (const row of ROWS) {
    row.distance = passes(row) ? distanceOf(row) : undefined;
    if (row.distance !== undefined) found.push(row);
  }
  const orders = sorts.map(({ name, direction }) => [ORDERS.get(name).by, direction]);
  return found.sort((a, b) => {
    for (const [by, direction] of orders) {
      const order = by(a, b);
      if (order) return direction * order;
    }
    return a.distance - b.distance;
  });
}

/** The search, the filters and the order, in words. */
function conditionsInWords(state) {
  const range = (name) => {
    const { low = NaN, high = NaN } = rangeOf(state, name) ?? {};
    if (Number.isNaN(low)) return !Number.isNaN(high) && `${name} at most ${high}`;
    return Number.isNaN(high) ? `${name} at least ${low}` : `${name} from ${low} to ${high}`;
  };
  const kind = KINDS.find(({ id }) => id === state.kind)?.name ?? state.kind;
  const order = sortsOf(state).map(({ name, direction }) => `${name} (${direction > 0 ? "rising" : "falling"})`);
  const usual = state.q.trim() ? "best match first" : "likely verbs first, then by uses";
  const { others } = readSearch(state.q);
  return [
    state.q.trim() && `matching “${state.q.trim()}”${others.length ? `, without “${others.join(" ")}”` : ""}`,
    kind,
    state.word && `with “${state.word}”`,
    ...RANGES.map(range),
    order.length ? `by ${order.join(", then ")}` : usual,
  ].filter(Boolean);
}

// The data that pvduck wrote into the page, with names for its short forms.

const data = JSON.parse(byId("data").textContent);

const SELECTION = {
  name: "selection",
  decimals: 2,
  verdict: (score) => (score >= 0.5 ? "selected" : "likely free"),
};
const TRANSPARENCY = {
  name: "transparency",
  decimals: 1,
  verdict: (score) => (score < 3.5 ? "idiomatic" : score < 6.5 ? "semi-literal" : "literal"),
};
/** It goes by the score as it is shown. */
const verdictOf = (scale, score) => scale.verdict(+figure(score, scale.decimals));

// A row gets the title only if it is likely to be such a verb.
const KINDS = [
  ["phrasal", "phrasal", "phrasal verb", "phrasal verb", "give up", TRANSPARENCY],
  ["V P NP", "prepositional", "verb + preposition", "prepositional verb", "refer to", SELECTION],
  ["V NP P NP", "with-object", "verb + object + preposition", "prepositional verb with an object", "accuse … of", SELECTION],
  ["V Prt P NP", "three-word", "verb + particle + preposition", "phrasal-prepositional verb", "put up with", SELECTION],
].map(([ranking, id, name, title, example, scale], place) => ({ ranking, id, name, title, example, scale, place }));

/** Every row of every ranking. An entry such as "come in" is in several. */
const ROWS = KINDS.flatMap((kind) =>
  data.rankings[kind.ranking].map(([entry, score = null, uses, isRead], place) => {
    const [verb, ...partners] = entry.split(" ");
    const isLikely = kind.scale === TRANSPARENCY || score >= 0.495; // shown as 0.50
    const isThin = uses < data.thinUses;
    return { entry, verb, partners, kind, score, uses, rank: place + 1, isRead, isLikely, isThin };
  }),
).sort((a, b) => b.isLikely - a.isLikely || b.uses - a.uses);

const ROWS_OF = new Map();
for (const row of ROWS) ROWS_OF.set(row.entry, [...(ROWS_OF.get(row.entry) ?? []), row]);

const DETAILS = new Map(Object.entries(data.details));

const perMillion = (uses, tokens = data.tokens) => (tokens ? (1e6 * uses) / tokens : 0);

const named = (names, rows = []) =>
  rows.map((row) => Object.fromEntries(names.split(" ").map((name, place) => [name, row[place]])));

/** Undefined for an entry whose details were cut. */
function detailsOf(entry) {
  const short = DETAILS.get(entry);
  return (
    short && {
      ...short,
      ...named("uses range dp inLongerVerbs", [short.summary])[0],
      senses: named("sense share uses meaning words transparency selection", short.senses),
      examples: named("source text marks sense", short.examples),
      frames: named("frame uses range passive split stranded fronted mobility reading", short.frames),
    }
  );
}

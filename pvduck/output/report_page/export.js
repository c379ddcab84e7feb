// Rows as text for a spreadsheet.

const EXPORTED = {
  verb: (row) => row.entry,
  kind: (row) => row.kind.name,
  selection: (row) => (row.kind.scale === SELECTION ? row.score : null),
  transparency: (row) => (row.kind.scale === TRANSPARENCY ? row.score : null),
  uses: (row) => row.uses,
  per_million: (row) => +perMillion(row.uses).toFixed(2),
  rank: (row) => row.rank,
};

/** A spreadsheet would run text that starts like a formula, so that gets an apostrophe first. */
function cellOf(value, separator) {
  if (typeof value !== "string") return value ?? "";
  const text = value.replace(/[\p{Cc}\u2028\u2029]/gu, " ").replace(/^(?=['\s]*[=+\-@])/, "'");
  // Some spreadsheets split a CSV file at semicolons.
  return text.includes(separator) || /[";]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function linesOf(rows, separator) {
  const readers = Object.values(EXPORTED);
  return rows.map((row) => readers.map((read) => cellOf(read(row), separator)).join(separator));
}

const tableOf = (rows, separator, lineEnd) =>
  [Object.keys(EXPORTED).join(separator), ...linesOf(rows, separator), ""].join(lineEnd);

const copyRows = async (rows) => navigator.clipboard.writeText(tableOf(rows, "\t", "\n"));

function downloadRows(rows) {
  // Without the byte order mark, Excel would not read it as UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", tableOf(rows, ",", "\r\n")], { type: "text/csv" }));
  html("a", { href, download: "verbs.csv" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Lines of the user's source, with their numbers, and with what is said of them.

/** @typedef {{line: number, removed: number, added: string[]}} Hunk */
/**
 * @typedef {object} Source
 * @property {string} name
 * @property {number} length  In lines. `lines` has fewer if the source is very long.
 * @property {[number, string][]} lines
 * @property {number[]} excerpt  The lines that are suspected or changed, and their neighbours.
 * @property {{line: number, why: string}[]} suspects
 * @property {Hunk[]} hunks  The mend.
 */
/**
 * @typedef {object} Row
 * @property {number} line  An added row has that of the line that it goes before.
 * @property {string} text
 * @property {string} kind  "", "suspect", "removed", "added" or "gap".
 * @property {string} [why]
 * @property {string} [counterpart]  The text that it replaces, or that replaces it.
 */

/** In characters. Any more would leave a phone no room for the rest of a wrapped line. */
const MOST_HANG = 14;

/** @type {(source: Source) => Row[]} */
function rowsOf({ lines, suspects }) {
  return lines.map(([line, text]) => {
    const why = suspects.find((suspect) => suspect.line === line)?.why;
    return { line, text, kind: why ? "suspect" : "", why };
  });
}

/** The rows as a diff. @type {(rows: Row[], hunks: Hunk[]) => Row[]} */
function withMend(rows, hunks) {
  /** @type {Row[]} */
  const diff = rows.map(({ line, text }) => ({ line, text, kind: "" }));
  for (const { line, removed, added } of hunks) {
    const end = line + removed;
    const old = diff.filter((row) => row.kind === "" && row.line >= line && row.line < end);
    /** @type {Row[]} */
    const fresh = added.map((text) => ({ line: end, text, kind: "added" }));
    old.forEach((row, i) => {
      row.kind = "removed";
      if (old.length !== fresh.length) return;
      [row.counterpart, fresh[i].counterpart] = [fresh[i].text, row.text];
    });
    const next = diff.findIndex((row) => row.kind === "" && row.line >= end);
    diff.splice(next < 0 ? diff.length : next, 0, ...fresh);
  }
  return diff;
}

/** Takes off the indentation that all rows share. @type {(rows: Row[]) => Row[]} */
function dedented(rows) {
  const depth = Math.min(...rows.map(({ text }) => text.search(/\S/)).filter((at) => at >= 0));
  return rows.map((row) => ({
    ...row,
    text: row.text.slice(depth),
    counterpart: row.counterpart?.slice(depth),
  }));
}

/**
 * The text in three pieces, of which the middle one has the words that the other text lacks.
 * @type {(text: string, other: string) => string[]}
 */
function splitAtChange(text, other) {
  const [ours, theirs] = [text, other].map((line) => line.match(/[\p{L}\d_]+|./gu) ?? []);
  const most = Math.min(ours.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < most && ours[head] === theirs[head]) head++;
  while (head + tail < most && ours.at(-1 - tail) === theirs.at(-1 - tail)) tail++;
  const end = ours.length - tail;
  return [ours.slice(0, head), ours.slice(head, end), ours.slice(end)].map((words) =>
    words.join(""),
  );
}

/** @type {(listing: HTMLElement, row: Row) => void} */
function appendRow(listing, { line, text, kind, why, counterpart }) {
  const row = append(listing, "div", "");
  row.className = kind;
  // The style sheet draws the margin, so that the numbers are not copied with the code.
  row.dataset.margin = { removed: `${line} −`, added: "+", gap: "⋮  " }[kind] ?? `${line}  `;
  const [before, changed, rest = ""] = counterpart ? splitAtChange(text, counterpart) : [text];
  const code = append(row, "code", before);
  // A line that wraps goes on below its own indentation, and a little further in.
  code.style.setProperty("--hang", `${Math.min(text.search(/\S|$/) + 2, MOST_HANG)}ch`);
  if (changed) append(code, "mark", changed);
  code.append(rest);
  if (why) append(row, "small", why);
}

/**
 * It marks each gap among the lines from `first` to `last`.
 * @type {(id: string, rows: Row[], first: number, last: number) => void}
 */
function showListing(id, rows, first, last) {
  const listing = byId(id);
  listing.style.setProperty("--digits", String(last).length);
  let next = first;
  /** @param {number} line */
  const skipTo = (line) => {
    if (line <= next) return;
    const text = say("(lines left out: {count})", { count: line - next });
    appendRow(listing, { line, text, kind: "gap" });
  };
  for (const row of rows) {
    skipTo(row.line);
    appendRow(listing, row);
    next = row.kind === "added" ? row.line : row.line + 1;
  }
  skipTo(last + 1);
}

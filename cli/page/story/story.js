// The diagnosis at a glance: its gist, the rule that it names, and the suspect lines.

/**
 * @typedef {object} Story
 * @property {string} gist
 * @property {string} rule  The one that is broken at the first difference, if that is known.
 * @property {{rule: string, text: string}[]} quotes
 * @property {boolean} isMatched  The quotes are of a known mistake's rules, and not of a lead's.
 * @property {string} value  What the wrong variable holds, and what it should.
 * @property {string} mend  What the mend achieves.
 */

/** @param {Story} story */
function showQuotes({ quotes, isMatched }) {
  byId("rules-section").hidden = quotes.length === 0;
  show("rules-title", isMatched ? say("The rule that it breaks") : say("A rule that it may break"));
  for (const { rule, text } of quotes) {
    const quote = append(byId("rules"), "p", "");
    append(quote, "span", rule).className = "rule";
    quote.append(` ${text}`);
  }
}

/** @param {Story} story @param {Source} source */
function showExcerpt(story, source) {
  const lines = rowsOf(source).filter(({ line }) => source.excerpt.includes(line));
  if (lines.length === 0) return;
  const isMended = source.hunks.length > 0;
  const title = isMended ? say("The line, and how to mend it") : say("Where to look");
  show("excerpt-title", title, "excerpt-section");
  show("mend", isMended ? story.mend : "");
  const rows = dedented(isMended ? withMend(lines, source.hunks) : lines);
  showListing("excerpt", rows, lines[0].line, lines[lines.length - 1].line);
}

/** @param {Story} story @param {Source | undefined} source */
function showStory(story, source) {
  show("gist", story.gist);
  showQuotes(story);
  if (source) showExcerpt(story, source);
}

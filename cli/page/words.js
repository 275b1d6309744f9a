// The page's words. cli/page/page.cpp puts the translation of each call of `say` into the data.

/** @type {{language: string, translations: Record<string, string>}} */
const { language, translations } = DATA;

/** @type {(pattern: string, values?: Record<string, string | number>) => string} */
const say = (pattern, values = {}) =>
  (translations[pattern] ?? pattern).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

function labelPage() {
  document.documentElement.lang = language;
  const texts = {
    "diagnosis-title": say("Diagnosis"),
    "zoom-text": say("Close-up"),
    "input-title": say("Input"),
    copy: say("Copy"),
    "expected-title": say("Right answer"),
    "errors-title": say("Standard error"),
  };
  for (const [id, text] of Object.entries(texts)) byId(id).textContent = text;

  /** For each control, its name and its key. */
  const controls = {
    start: [say("To the start"), "Home"],
    "turn-back": [say("Back a turn"), "↑"],
    back: [say("Back a move"), "←"],
    play: [say("Play or pause"), "Space"],
    forward: [say("On a move"), "→"],
    "turn-forward": [say("On a turn"), "↓"],
    end: [say("To the end"), "End"],
    jump: [say("Jump there"), "D"],
    "second-jump": [say("Jump there"), "S"],
    turn: [say("Go to turn")],
    slider: [say("Move")],
    controls: [say("Playback")],
  };
  byId("play").textContent = say("Play");
  byId("turn").placeholder = say("Turn");
  for (const [id, [name, key]] of Object.entries(controls)) {
    if (key) byId(id).title = `${name} (${key})`;
    if (!["play", "jump", "second-jump"].includes(id)) byId(id).ariaLabel = name;
  }
}

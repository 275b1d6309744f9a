// A long text is shown in brief, with a button for the rest, so that nothing is cut unnoticed.

const BRIEF_LINES = 12;
const BRIEF_CHARACTERS = 1200;
const BRIEF_MESSAGE_LINES = 3;

/** @param {string} text */
function startOf(text) {
  const start = text.slice(0, BRIEF_CHARACTERS).split("\n", BRIEF_LINES).join("\n");
  return start.length < text.trimEnd().length ? `${start}\n…` : text;
}

/**
 * A message's first line, and the one that names its exception. That is the last line of Python's
 * traceback, the first of Java's and one in the middle of Node's, and it is never indented.
 * @param {string} message
 */
function briefOfMessage(message) {
  const lines = message.split("\n");
  if (lines.length <= BRIEF_MESSAGE_LINES) return message;
  const [first, ...rest] = lines;
  const exception = rest.filter((line) => /^(?!\s).*(Error|Exception|error:|panic)/.test(line));
  return `${first}\n${exception.at(-1) ?? rest.find((line) => line.trim() !== "")}`;
}

/**
 * Returns a function that shows the whole text.
 * @param {string} id @param {string} text @param {string} brief
 */
function showFolded(id, text, brief = startOf(text)) {
  show(id, brief);
  if (brief === text) return () => {};
  const button = append(byId(id).parentElement, "button", "");
  byId(id).after(button);
  button.className = "fold";
  /** @param {boolean} isOpen */
  const setOpen = (isOpen) => {
    show(id, isOpen ? text : brief);
    button.textContent = isOpen ? say("Show less") : say("Show all");
    button.setAttribute("aria-expanded", String(isOpen));
    button.onclick = () => setOpen(!isOpen);
  };
  setOpen(false);
  return () => setOpen(true);
}

// Each key stands for a button, unless the element that has the focus has its own use for it.

/** A letter is known by its place on the keyboard, so that neither case nor language matters. */
const BUTTON_OF_KEY = new Map([
  ["Home", "start"],
  ["ArrowUp", "turn-back"],
  ["ArrowLeft", "back"],
  ["Space", "play"],
  ["ArrowRight", "forward"],
  ["ArrowDown", "turn-forward"],
  ["End", "end"],
  ["KeyD", "jump"],
  ["KeyS", "second-jump"],
]);

/** @type {(element: Element) => boolean} */
const isScrollingBox = (element) =>
  element.scrollHeight > element.clientHeight &&
  ["auto", "scroll"].includes(getComputedStyle(element).overflowY);

/** @type {(focused: Element, key: string) => boolean} */
function hasOwnUseFor(focused, key) {
  // The box would count up for ↑, whereas everywhere else on the page ↑ goes back.
  if (focused === byId("turn")) return !["ArrowUp", "ArrowDown", "Space"].includes(key);
  if (focused.matches("button, summary, [type=checkbox]")) return key === "Space";
  return isScrollingBox(focused) && ["ArrowUp", "ArrowDown", "Home", "End", "Space"].includes(key);
}

/** @param {(button: string, isHeld: boolean) => void} press */
function connectKeys(press) {
  document.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const key = BUTTON_OF_KEY.has(event.code) ? event.code : event.key;
    const button = BUTTON_OF_KEY.get(key);
    const focused = document.activeElement ?? document.body;
    if (!button || byId(button).hidden || hasOwnUseFor(focused, key)) return;
    event.preventDefault();
    // Leaving the box goes to the turn that was typed, and the key then acts from there.
    byId("turn").blur();
    if (!(event.repeat && button === "play")) press(button, event.repeat);
  });
  // Someone who steps by mouse expects Space to play, and not to take the same step again. A click
  // that comes from the keyboard has a count of 0, and leaves the focus where it is.
  for (const button of BUTTON_OF_KEY.values()) {
    byId(button).addEventListener(
      "click",
      (/** @type {MouseEvent} */ { detail }) => detail > 0 && byId(button).blur(),
    );
  }
}

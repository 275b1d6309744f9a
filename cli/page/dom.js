// All text goes into the page through these, so a file name or a program's output can never become
// markup.

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);

const DATA = JSON.parse(byId("data").textContent);

/**
 * Sets an element's text, and hides it (or the element around it) if there is none.
 * @type {(id: string, text: string, around?: string) => void}
 */
function show(id, text, around = id) {
  byId(id).textContent = text;
  byId(around).hidden = text === "";
}

/** @type {(parent: Element, name: string, text: string) => HTMLElement} */
function append(parent, name, text) {
  const element = document.createElement(name);
  element.textContent = text;
  return parent.appendChild(element);
}

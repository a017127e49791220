// The keyboard. A button names its own keys, in `aria-keyshortcuts`.

import { byId } from "./dom.js";

/** @type {Record<string, number>} */
const SPEED_KEYS = { "+": 1, "=": 1, "-": -1 };

export function mountKeys() {
  const speed = byId("speed", HTMLSelectElement);
  document.addEventListener("keydown", (event) => {
    if (!isShortcut(event)) return;
    const wanted = speed.options[speed.selectedIndex + SPEED_KEYS[event.key]];
    const button = buttonFor(event.key);
    if (wanted) {
      wanted.selected = true;
      speed.dispatchEvent(new Event("change"));
    } else if (button) {
      event.preventDefault();
      button.click();
    }
  });

  // A control that kept the focus after the mouse had used it would take the space bar from play.
  let byPointer = false;
  for (const type of ["pointerdown", "keydown"]) {
    document.addEventListener(type, () => {
      byPointer = type === "pointerdown";
    });
  }
  for (const [type, control] of [
    ["click", "button, summary"],
    ["change", "select"],
  ]) {
    document.addEventListener(type, () => {
      const focused = document.activeElement;
      if (byPointer && focused instanceof HTMLElement && focused.matches(control)) focused.blur();
    });
  }
}

/**
 * Whether a key is free, and not the browser's or that of what has the focus.
 * @param {KeyboardEvent} event
 */
function isShortcut({ target, key, altKey, ctrlKey, metaKey, defaultPrevented }) {
  if (altKey || ctrlKey || metaKey || defaultPrevented) return false;
  if (!(target instanceof Element) || target.matches("textarea, select, [type=text]")) return false;
  const isReadingOn = byId("stage").getBoundingClientRect().bottom < 0;
  if (isReadingOn && [" ", "Home", "End"].includes(key)) return false;
  if (key === " ") return !target.matches("button, summary, [type=checkbox]");
  return key.length === 1 || !target.matches("input, .listing");
}

/** @param {string} key */
function buttonFor(key) {
  const name = key === " " ? "space" : key.toLowerCase();
  return [...document.querySelectorAll("button")].find(
    (button) =>
      button.ariaKeyShortcuts?.toLowerCase().split(" ").includes(name) &&
      !button.closest("[hidden]"),
  );
}

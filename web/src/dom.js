// Small helpers for the document. Text goes in as text, never as markup.

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const found = /** @type {T | null} */ (document.querySelector(`#${id}`));
  if (!found || (type && !(found instanceof type))) throw new Error(`the page lacks #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Leaves unchanged text alone, which spares layout and keeps a live region quiet.
 * @param {Element} target
 * @param {string | number} text
 */
export function setText(target, text) {
  if (target.textContent !== String(text)) target.textContent = String(text);
}

/** @param {Record<string, string | number>} texts By the id of their element. */
export function fill(texts) {
  for (const [id, text] of Object.entries(texts)) setText(byId(id), text);
}

/**
 * Text with the parts that match a pattern set apart, each in a span of some class.
 * @param {string} text
 * @param {RegExp} pattern With one group, round the whole.
 * @param {(match: string) => string} classOf
 */
export function marked(text, pattern, classOf) {
  return text
    .split(pattern)
    .map((part, at) => (at % 2 ? element("span", { className: classOf(part) }, part) : part));
}

/** A fault's words, with no line break inside a flag. @param {string} text */
export function sentence(text) {
  return marked(text, /(--[a-z]+)/, () => "unbroken");
}

/**
 * @param {Element} target
 * @param {boolean} isCurrent
 */
export function setCurrent(target, isCurrent) {
  target.ariaCurrent = isCurrent ? "true" : null;
}

/** In a narrow window the board may be off screen, far above what opened it. */
export function revealBoard() {
  // A smooth scroll can be cut short by any other, such as the text box's.
  byId("stage").scrollIntoView({ block: "nearest", behavior: "instant" });
}

/** Tells a screen reader. @param {string} text */
export function announce(text) {
  setText(byId("announcer"), text);
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

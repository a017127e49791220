// What every browser test shares: one Chromium, a fresh profile a test, and no console errors.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { parseArgs } from "node:util";
import { LAPTOP, launch, ready, SITE, serve } from "./harness.js";

const PATIENCE = 20_000;

const browser = await launch();
after(() => browser.close());

export const TOUR_3X4 = "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]";
export const BAD_3X3 = "[[0,3,6],[5,8,1],[2,7,4]]";
export const STUCK = "[[0,-1,16,9,2],[17,4,1,-1,15],[-1,13,8,3,10],[5,18,11,14,7],[12,-1,6,19,-1]]";

export const STILL = { reducedMotion: "reduce" };

/**
 * A test that is given `view(...args)`, which opens the page as `ktour view` with those arguments
 * would, and `visit(url)`.
 * It fails if a page logs an error, throws, or asks for anything from elsewhere.
 */
export function pageTest(name, body, options = {}) {
  test(name, async (t) => {
    const context = await browser.newContext({
      viewport: LAPTOP,
      offline: Boolean(SITE),
      ...options,
    });
    context.setDefaultTimeout(PATIENCE);
    t.after(() => context.close());
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (error) => errors.push(error.error().stack));

    async function visit(url) {
      const page = await context.newPage();
      page.on("request", (request) => {
        const isOwn = request.url().startsWith(url) || /^(data|blob):/.test(request.url());
        if (!isOwn) errors.push(`asked for ${request.url()}`);
      });
      await page.goto(url);
      await ready(page);
      return page;
    }
    async function start(...args) {
      const server = await serve(...args);
      t.after(server.stop);
      return server;
    }
    const view = async (...args) =>
      SITE ? enter(await visit(SITE), args) : visit((await start(...args)).url);
    await body({ view, visit, start, context, errors });
    assert.deepEqual(errors, []);
  });
}

/** A test of the command itself, which the one file does without. */
export const commandTest = SITE ? (name) => test(name, { skip: true }) : pageTest;

/** Gives the one file, by its controls, what the command is given by arguments. */
async function enter(page, args) {
  const [flag, value] = [{ type: "boolean" }, { type: "string" }];
  const options = { any: flag, closed: flag, size: value, start: value, input: value };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (args.length === 0) return page;
  await page.click("#show-own");
  await setRules(page, values);
  if (positionals.length === 0) await page.click("#show-examples");
  else await page.setInputFiles("#file", positionals);
  await ready(page);
  await page.locator("#text").blur();
  if (await page.isHidden("#batch")) await page.click("#reset");
  return page;
}

export async function setRules(page, rules) {
  for (const [name, value] of Object.entries(rules)) {
    const field = page.locator(`#rules [name=${name}]`);
    if (await field.isHidden()) await page.click("#holes summary");
    if (typeof value === "boolean") await field.setChecked(value);
    else if (["first", "input"].includes(name)) await field.selectOption(value);
    else await field.fill(value);
    await field.blur();
  }
  await ready(page);
}

/** Waits for an element's text, or a field's value, to equal a string or match a pattern. */
export async function shows(page, selector, expected) {
  const read = (element) => (element.matches("textarea") ? element.value : element.textContent);
  const fits = (text) => (expected instanceof RegExp ? expected.test(text) : text === expected);
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    const text = await page.locator(selector).evaluate(read);
    if (fits(text)) return;
    assert.ok(Date.now() < deadline, `${selector} shows "${text}", not ${expected}`);
    await page.waitForTimeout(20);
  }
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export async function example(page, name) {
  const button = page.locator(`#examples [data-example="${name}"]`);
  if (await button.isHidden()) await page.click("#more summary");
  await button.click();
}

export async function type(page, text) {
  await page.click("#show-own");
  await page.fill("#text", text);
  await ready(page);
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await press(page, "ControlOrMeta+v");
  await ready(page);
}

/** Types a number on the knight's square at a step. */
export async function edit(page, step, number) {
  await page.locator("#scrubber").fill(String(step));
  await page.click("#edit");
  await page.fill("#editor-number", number);
  await press(page, "Enter");
  await ready(page);
}

/** Waits until an element begins inside the window. */
export function inView(page, selector) {
  return page.waitForFunction((selector) => {
    const { top, height } = document.querySelector(selector).getBoundingClientRect();
    return height > 0 && top > -1 && top < innerHeight;
  }, selector);
}

/** The point that is some rows and columns from the knight. */
export async function besideKnight(page, rows, cols) {
  const { x, y, width } = await page.locator("#knight").boundingBox();
  return [x + (cols + 0.5) * width, y + (rows + 0.5) * width];
}

/** The name and text of what a button downloads. */
export async function downloaded(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  const chunks = await (await download.createReadStream()).toArray();
  return [download.suggestedFilename(), Buffer.concat(chunks).toString()];
}

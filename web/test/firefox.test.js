// One pass through the page in Firefox. Playwright cannot drive a stock Firefox, so Puppeteer does.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { LAPTOP, onPath, SITE, serve } from "./harness.js";

test("the page plays, stops a search, checks, edits and keeps notes in Firefox", async (t) => {
  const server = await serve();
  t.after(server.stop);
  const executablePath = onPath("firefox", "firefox-esr");
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: LAPTOP,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const click = (selector) => page.locator(selector).click();
  const fill = (selector, text) => page.locator(selector).fill(text);
  const shows = (selector, text) => page.waitForSelector(`${selector}::-p-text(${text})`);

  await page.goto(SITE || server.url);
  await page.waitForSelector("body:not([aria-busy])");
  await page.select("#speed", "50");
  await click("#play");
  await shows("#result", "true");
  assert.ok(await page.$eval("#knight", (knight) => knight.clientWidth > 40));

  await click("#show-own");
  await fill("[name=moves]", "4,5");
  await fill("#generate-size", "40");
  await click("#generator button");
  await page.waitForSelector("#stop", { visible: true });
  await click("#stop");
  await fill("[name=moves]", "1,2");
  await fill("#text", "[[0,3,6],[5,8,1],[2,7,4]]");
  await shows("#count-legal", "7");
  await click("#edit");
  await page.keyboard.type("99\n");
  await shows("#move-result", "out of range");

  await click("#toggle-notes");
  await page.keyboard.type("kept");
  assert.match(await page.evaluate(() => localStorage.getItem("ktour.notes")), /"kept"/);
  assert.deepEqual(errors, []);
});

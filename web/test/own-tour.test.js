import assert from "node:assert/strict";
import {
  BAD_3X3,
  CLIPBOARD,
  commandTest,
  downloaded,
  example,
  pageTest,
  paste,
  press,
  setRules,
  shows,
  TOUR_3X4,
  type,
} from "./fixture.js";
import { file, ktour, ready } from "./harness.js";

pageTest("typed text is read at once, and keys are left to the typing", async ({ view }) => {
  const page = await view();
  await page.click("#show-own");
  await page.keyboard.type("found: a1 b3 c1 e1");
  await shows(page, "#reading", /Read as chess squares, steps from 0, line 1\./);
  await shows(page, "#reason", /step 3.*c1 to e1/);
  await shows(page, "#text", "found: a1 b3 c1 e1");
  assert.ok(await page.isHidden("#notes"));
});

pageTest("unreadable text says where, and leaves no stale verdict", async ({ view }) => {
  const page = await view();
  await press(page, "End");
  await type(page, "Run 1\n[[0,3,6],[5,8],[2,7,4]]");
  await shows(page, "#reading", /Line 2, column 10: /);
  await shows(page, "#result", "–");
  await page.click("#show-problem");
  const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  assert.equal(await page.locator("#text").evaluate(selected), "[5,8],[2,7,4]]");
});

pageTest(
  "pasting works anywhere on the page",
  async ({ view }) => {
    const page = await view();
    await paste(page, BAD_3X3);
    await shows(page, "#text", BAD_3X3);
    await shows(page, "#result", "false");
  },
  CLIPBOARD,
);

pageTest("a file can be dropped or picked, in UTF-16 too", async ({ view }) => {
  const page = await view();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "<b>dropped.txt"));
    return transfer;
  }, BAD_3X3);
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await shows(page, "#title", "<b>dropped.txt");
  await page.setInputFiles("#file", file("wide.txt", Buffer.from(`\ufeff${TOUR_3X4}`, "utf16le")));
  await shows(page, "#reading", /^≈ .*3×4/);
  await shows(page, "#text", TOUR_3X4);
});

commandTest("a reload shows the file as it is now", async ({ view }) => {
  const page = await view(file("run.txt", BAD_3X3));
  file("run.txt", "[[0]]");
  await page.reload();
  await shows(page, "#reading", /✓ 1×1/);
});

pageTest("the rules start as the flags, and can be changed or relaxed", async ({ view }) => {
  const page = await view(file("tour.txt", TOUR_3X4), "--start", "b1", "--closed");
  assert.equal(await page.inputValue("[name=start]"), "b1");
  await shows(page, "#fault-count", "3 faults");
  await page.click("#accept");
  await shows(page, "#result", "true");
  await shows(page, "#rules-applied", "Rules: any size, start or first step");
  await page.selectOption("[name=first]", "1");
  await shows(page, "#reason", /numbered from 0/);
  await page.fill("[name=size]", "large");
  await press(page, "Enter");
  await shows(page, "#rules-problem", /^⚠ Not applied: .*size/);
});

pageTest("what was typed outlasts an example and a generated tour", async ({ view }) => {
  const page = await view();
  await type(page, BAD_3X3);
  await shows(page, "#title", "Your tour");
  await page.click("#show-examples");
  await example(page, "The 1×1");
  await page.click("#show-own");
  await shows(page, "#reason", /step 8/);
  await page.click("#generator button");
  await shows(page, "#title", "Generated tour");
  await page.click("#undo");
  await shows(page, "#text", BAD_3X3);
});

pageTest("a tour is generated and downloaded, or its absence explained", async ({ view }) => {
  const page = await view();
  await page.click("#show-own");
  for (const [size, why] of [
    ["4", /^⚠ No tour made: .*4×4/],
    ["1001", /ktour generate/],
  ]) {
    await page.fill("#generate-size", size);
    await press(page, "Enter");
    await shows(page, "#refusal", why);
  }
  await page.fill("#generate-size", "5x6");
  await page.check("#generate-closed");
  await page.click("#generator button");
  await shows(page, "#reason", /^5×6 closed tour/);
  await ready(page);
  const saved = file(...(await downloaded(page, "#download-json")));
  assert.match(ktour("check", "--size", "5x6", "--closed", saved), /valid: 5×6 closed tour/);
  assert.match((await downloaded(page, "#download-svg"))[1], /^<svg.*<title>5×6 closed tour/s);
});

commandTest("a server that has stopped is reported", async ({ start, visit, errors }) => {
  const server = await start();
  const page = await visit(server.url);
  await server.stop();
  await type(page, BAD_3X3);
  await shows(page, "#reading", /the server does not answer/);
  assert.match(errors.pop(), /Failed to load resource/);
});

pageTest("generating has its own start, and changes no rule", async ({ view }) => {
  const page = await view();
  await page.click("#show-own");
  await setRules(page, { size: "5", start: "2,2" });
  await page.fill("#generate-size", "10x12");
  await page.fill("#generate-start", "0,3");
  await press(page, "Enter");
  await shows(page, "#reason", /^10×12 (open|closed) tour/);
  await shows(page, "#rules-applied", "Rules: size 10x12 · start 0,3");
  assert.equal(await page.inputValue("[name=size]"), "5");
  await type(page, TOUR_3X4);
  await shows(page, "#rules-applied", "Rules: size 5 · start 2,2");
  await shows(page, "#result", "false");
});

pageTest("the examples stay under the default rules", async ({ view }) => {
  const page = await view();
  await example(page, "The wrong start");
  await press(page, "End");
  await page.click("#show-own");
  await setRules(page, { any: true });
  await shows(page, "#rules-applied", "Rules: LeetCode 2596");
  await shows(page, "#result", "false");
  assert.ok(await page.isHidden("#accept"));
  assert.doesNotMatch(await page.textContent("#faults"), /“|--/);
});

pageTest("an error in a long text is shown in an excerpt", async ({ view }) => {
  const text = ktour("generate", "200", "--format", "json").replace(/\b31000\b/, "3l000");
  const page = await view(file("long.json", text));
  await shows(page, "#text", /^….{1,12}3l000,/);
  await page.click("#show-problem");
  const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  assert.match(await page.locator("#text").evaluate(selected), /^3l000,/);
});

import assert from "node:assert/strict";
import {
  BAD_3X3,
  besideKnight,
  downloaded,
  example,
  pageTest,
  press,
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
  await shows(page, "#reason", /^step 3: illegal move from c1 to e1/);
  await shows(page, "#text", "found: a1 b3 c1 e1");
  assert.ok(await page.isHidden("#notes"));
});

pageTest("unreadable text says where, and leaves no stale verdict", async ({ view }) => {
  const page = await view();
  await press(page, "End");
  await type(page, "Run 1\n[[0,3,6],[5,8],[2,7,4]]");
  await shows(page, "#reading", /Line 2, column 10: ragged rows/);
  await shows(page, "#result", "–");
  await page.click("#show-problem");
  const selected = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
  assert.equal(await page.locator("#text").evaluate(selected), "[5,8],[2,7,4]]");
});

pageTest(
  "pasting works anywhere on the page",
  async ({ view }) => {
    const page = await view();
    await page.evaluate((text) => navigator.clipboard.writeText(text), BAD_3X3);
    await press(page, "ControlOrMeta+v");
    await shows(page, "#text", BAD_3X3);
    await shows(page, "#result", "false");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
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
  await shows(page, "#reading", /3×4, a complete open tour/);
  await shows(page, "#text", TOUR_3X4);
});

pageTest("good boards can be chosen from among unreadable ones", async ({ view }) => {
  const page = await view(file("runs.txt", `[[0,1],[2]]\n${BAD_3X3}\n${TOUR_3X4}\n`), "--any");
  await shows(page, "#entry-count", "3 boards: 1 valid, 1 invalid, 1 unreadable");
  await shows(page, "#reading", /3×3, not a tour/);
  await page.selectOption("#entry", { index: 2 });
  await shows(page, "#result", "true");
  assert.deepEqual(await downloaded(page, "#download-json"), ["tour.json", `${TOUR_3X4}\n`]);
  await page.selectOption("#entry", { index: 0 });
  await shows(page, "#board-message", /Line 1.*ragged rows/);
});

pageTest("a reload shows the file as it is now", async ({ view }) => {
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
  await shows(page, "#rules-applied", "Rules: --any");
  await page.selectOption("[name=first]", "1");
  await shows(page, "#reason", /numbered from 0, not from 1/);
  await page.fill("[name=size]", "large");
  await press(page, "Enter");
  await shows(page, "#reading", /a size is N or RxC/);
});

pageTest(
  "editing a square changes the verdict, and can be undone",
  async ({ view }) => {
    const page = await view();
    await press(page, "ArrowRight");
    await page.mouse.dblclick(...(await besideKnight(page, 2, 2)));
    assert.equal(await page.inputValue("#editor-number"), "16");
    await page.keyboard.type("99\n");
    await shows(page, "#fault-list", /16 is missing.*99 at \(2,2\) is out of range/);
    await press(page, "e");
    await page.keyboard.type("16\n");
    await shows(page, "#result", "true");
    await press(page, "u");
    await shows(page, "#result", "false");
    await press(page, "u");
    await shows(page, "#title", "A valid 5×5");
  },
  { reducedMotion: "reduce" },
);

pageTest("a move list is edited as a grid, unless no grid can hold it", async ({ view }) => {
  const page = await view(file("list.txt", ktour("generate", "5", "--format", "squares")));
  await press(page, "End", "e", "Backspace", "Enter");
  await shows(page, "#reason", /^1 square unvisited/);
  await type(page, "a1 b3 c1 b3 a5");
  await shows(page, "#reason", /b3 is revisited/);
  await page.click("#edit");
  await shows(page, "#board-message", /cannot be edited as a grid: the list revisits b3/);
});

pageTest("what was typed outlasts an example and a generated tour", async ({ view }) => {
  const page = await view();
  await type(page, BAD_3X3);
  await shows(page, "#title", "Your tour");
  await page.click("#show-examples");
  await example(page, "The 1×1");
  await page.click("#show-own");
  await shows(page, "#reason", /^step 8/);
  await page.click("#generator button");
  await shows(page, "#title", "Generated tour");
  await page.click("#undo");
  await shows(page, "#text", BAD_3X3);
});

pageTest("a tour is generated and downloaded, or its absence explained", async ({ view }) => {
  const page = await view();
  await page.click("#show-own");
  for (const [size, why] of [
    ["4", /there is no open tour of 4×4/],
    ["1001", /ktour generate/],
  ]) {
    await page.fill("#generate-size", size);
    await press(page, "Enter");
    await shows(page, "#generate-problem", why);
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

pageTest("a server that has stopped is reported", async ({ start, visit, errors }) => {
  const server = await start();
  const page = await visit(server.url);
  await server.stop();
  await type(page, BAD_3X3);
  await shows(page, "#reading", /the server does not answer/);
  assert.match(errors.pop(), /Failed to load resource/);
});

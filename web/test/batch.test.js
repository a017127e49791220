import assert from "node:assert/strict";
import { dirname } from "node:path";
import {
  BAD_3X3,
  CLIPBOARD,
  downloaded,
  pageTest,
  paste,
  press,
  setRules,
  shows,
  TOUR_3X4,
} from "./fixture.js";
import { file, ktour, ready } from "./harness.js";

const GOOD = ktour("generate", "5", "--format", "json");
const ELSEWHERE = ktour("generate", "5", "--start", "2,2", "--format", "json");

pageTest(
  "a batch opens at its first real fault, and Next fault crosses boards",
  async ({ view }) => {
    const page = await view();
    const boards = [
      GOOD,
      ELSEWHERE,
      GOOD,
      ELSEWHERE,
      `${BAD_3X3}\n`,
      GOOD.repeat(793),
      "[[0,1],[2]]\n",
      GOOD,
    ];
    await paste(page, boards.join(""));
    await shows(
      page,
      "#batch",
      "✗ 800 boards: 1 with a fault, 1 unreadable, 2 complete but against the rules, 796 valid",
    );
    await shows(page, "#reason", /step 8/);
    assert.deepEqual(
      await page
        .locator("#entry option")
        .evaluateAll((all) => all.slice(0, 5).map(({ value }) => value)),
      ["5", "799", "2", "4", "1"],
    );
    await press(page, "f");
    await shows(page, "#board-message", /^⚠ Line 799/);
    await press(page, "f");
    await shows(page, "#title", "Board 5 of 800 · Your tour");

    await page.selectOption("#entry", "6");
    await shows(page, "#status", "Board 6 is valid");
    await page.click("#next-fault");
    await shows(page, "#title", /^Board 799 /);
  },
  CLIPBOARD,
);

pageTest("with no real fault, a batch opens at a broken convention", async ({ view }) => {
  const page = await view(file("runs.txt", GOOD + ELSEWHERE));
  await shows(page, "#status", "Invalid: a complete tour, but against the rules");
  await page.click("#accept");
  await shows(page, "#batch", "✓ 2 boards: all valid");
  assert.ok(await page.isDisabled("#next-fault"));
});

pageTest(
  "a bad tour pasted after a good one is what shows",
  async ({ view }) => {
    const page = await view();
    await page.click("#show-own");
    await paste(page, GOOD);
    await shows(page, "#result", "true");
    await paste(page, BAD_3X3);
    await shows(page, "#reason", /step 8/);
    await page.click("#undo");
    await shows(page, "#text", GOOD);
  },
  CLIPBOARD,
);

pageTest("several files are one batch, and typing in one keeps the others", async ({ view }) => {
  const page = await view();
  const dataTransfer = await page.evaluateHandle(
    (texts) => {
      const transfer = new DataTransfer();
      for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
      return transfer;
    },
    { "good.txt": GOOD, "bad.txt": BAD_3X3 },
  );
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await shows(page, "#title", "Board 2 of 2 · bad.txt");
  await shows(page, "#text", BAD_3X3);
  await page.fill("#text", "[[0]]");
  await shows(page, "#batch", "✓ 2 boards: all valid");
  await page.selectOption("#entry", "1");
  await shows(page, "#text", GOOD);
});

pageTest("typing in a good file stays there while another is bad", async ({ view }) => {
  const page = await view();
  await page.setInputFiles("#file", [file("bad.txt", BAD_3X3), file("good.txt", GOOD)]);
  await shows(page, "#text", BAD_3X3);
  await page.selectOption("#entry", "2");
  await shows(page, "#text", GOOD);
  await page.focus("#text");
  await press(page, "ControlOrMeta+End");
  for (const key of "done") {
    await press(page, key);
    await ready(page);
  }
  await shows(page, "#text", `${GOOD}done`);
  await shows(page, "#title", "Board 2 of 2 · good.txt");
  await page.selectOption("#entry", "1");
  await shows(page, "#text", BAD_3X3);
});

pageTest("a board mended far down a batch stays on show, and in the text box", async ({ view }) => {
  const other = ktour("generate", "5", "--seed", "7", "--format", "json");
  const runs = (board) => GOOD.repeat(1100) + board + GOOD.repeat(99);
  const page = await view(file("runs.txt", runs(other.replace("24", "99"))));
  await shows(page, "#text", /99/);
  const [top, bottom] = await page
    .locator("#text")
    .evaluate((box) =>
      [box.scrollTop, box.scrollTop + box.clientHeight].map((y) => (1201 * y) / box.scrollHeight),
    );
  assert.ok(top <= 1100 && bottom >= 1101, `the box shows lines ${top} to ${bottom}`);
  await page.locator("#text").evaluate((box) => {
    box.focus();
    box.setSelectionRange(box.value.indexOf("99"), box.value.indexOf("99") + 2);
  });
  await page.keyboard.type("24");
  await shows(page, "#batch", "✓ 1,200 boards: all valid");
  await shows(page, "#status", "Board 1101 is valid");
  assert.deepEqual(await downloaded(page, "#download-json"), ["tour.json", other]);
});

pageTest("a folder among dropped files leaves the others", async ({ view }) => {
  const page = await view();
  const files = [dirname(file("good.txt", GOOD)), file("good.txt", GOOD), file("bad.txt", BAD_3X3)];
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 500, y: 300, data });
  await shows(page, "#title", "Board 2 of 2 · bad.txt");
  await shows(page, "#remark", /cannot be read: is it a folder\?$/);
});

pageTest("a rule, mistyped or not, keeps the place in a batch", async ({ view }) => {
  const page = await view(file("runs.txt", `[[0,1],[2]]\n${BAD_3X3}\n${TOUR_3X4}\n`));
  await page.selectOption("#entry", "3");
  await setRules(page, { size: "3y4" });
  await shows(page, "#rules-problem", /Not applied/);
  await shows(page, "#title", /^Board 3 of 3/);
  await setRules(page, { size: "3x4" });
  await shows(page, "#rules-problem", "");
  await shows(page, "#status", "Board 3 is valid");
  assert.deepEqual(await downloaded(page, "#download-json"), ["tour.json", `${TOUR_3X4}\n`]);
});

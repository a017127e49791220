import assert from "node:assert/strict";
import {
  BAD_3X3,
  besideKnight,
  downloaded,
  edit,
  pageTest,
  press,
  setRules,
  shows,
  TOUR_3X4,
  type,
} from "./fixture.js";
import { file, ktour, ready } from "./harness.js";

const STILL = { reducedMotion: "reduce" };

pageTest(
  "editing a square changes the verdict, and can be undone",
  async ({ view }) => {
    const page = await view();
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
  STILL,
);

pageTest("a typed number is kept on leaving the field, except by Escape", async ({ view }) => {
  const page = await view();
  await press(page, "e", "7", "Escape");
  await ready(page);
  assert.ok(await page.isHidden("#undo"));
  await press(page, "e", "x", "Tab");
  await shows(page, "#board-message", /^⚠ Not changed: a square takes a whole number/);
  await page.click("#edit");
  await press(page, "7");
  await page.click("#status");
  await shows(page, "#fault-list", /7 is repeated/);
});

pageTest("editing a square leaves the rest of a batch as it was", async ({ view }) => {
  const runs = (second) => `Run 1: ${TOUR_3X4}\nRun 2: ${second} in 3 ms\nRun 3: [[0,1],[2]]\n`;
  const page = await view(file("runs.txt", runs(BAD_3X3)));
  await edit(page, 8, "");
  await shows(page, "#text", runs(BAD_3X3.replace("8", "-1")));
  await shows(page, "#title", "Board 2 of 3 · runs.txt, edited");
});

pageTest(
  "pairs counted from 1 stay so when edited, and download as a valid grid",
  async ({ view }) => {
    const pairs = ktour("generate", "5", "--first", "1", "--format", "pairs");
    const page = await view(file("pairs.txt", pairs));
    assert.match(ktour("check", file(...(await downloaded(page, "#download-json")))), /: valid/);
    await press(page, "e", "Enter");
    await ready(page);
    await shows(page, "#title", "pairs.txt");
    await edit(page, 0, "3");
    await shows(page, "#fault-list", /step 4: illegal move from \(1,1\)/);
    await edit(page, 2, "1");
    await shows(page, "#result", "true");
    await shows(page, "#text", pairs);
  },
  STILL,
);

pageTest(
  "typing is one more step of Undo, which leaves the rules alone",
  async ({ view }) => {
    const page = await view(file("tour.txt", TOUR_3X4));
    await edit(page, 11, "12");
    await page.focus("#text");
    await page.keyboard.type("abc ");
    await setRules(page, { any: true });
    await page.click("#undo");
    await shows(page, "#text", TOUR_3X4.replace("11", "12"));
    await page.click("#undo");
    await shows(page, "#text", TOUR_3X4);
    await shows(page, "#result", "true");
    assert.ok(await page.isChecked("[name=any]"));
  },
  STILL,
);

pageTest("a long text shows its start, and no key destroys it", async ({ view }) => {
  const page = await view(file("long.txt", ktour("generate", "200")));
  await shows(page, "#text", /^ +0 .*…$/s);
  await page.focus("#text");
  await press(page, "x", "Backspace");
  await ready(page);
  await shows(page, "#reading", /^✓ 200×200/);
  await page.click("#clear-text");
  await shows(page, "#text", "");
  await type(page, BAD_3X3);
  await shows(page, "#reading", /^✗ 3×3/);
  await page.click("#undo");
  await page.click("#undo");
  await shows(page, "#reading", /^✓ 200×200/);
});

pageTest("a reload asks first, once something has been changed", async ({ view }) => {
  const page = await view();
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  await page.click("#end");
  await page.reload();
  assert.deepEqual(asked, []);
  await edit(page, 3, "4");
  await page.reload();
  assert.deepEqual(asked, ["beforeunload"]);
});

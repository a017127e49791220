import assert from "node:assert/strict";
import {
  BAD_3X3,
  besideKnight,
  commandTest,
  downloaded,
  edit,
  pageTest,
  press,
  STILL,
  setRules,
  shows,
  TOUR_3X4,
  type,
} from "./fixture.js";
import { file, ktour, ready } from "./harness.js";

pageTest(
  "editing a square changes the verdict, and can be undone",
  async ({ view }) => {
    const page = await view();
    await page.mouse.dblclick(...(await besideKnight(page, 2, 2)));
    assert.equal(await page.inputValue("#editor-number"), "16");
    await page.keyboard.type("99\n");
    await shows(page, "#fault-list", /99 at \(2,2\).*16/);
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
  await shows(page, "#refusal", /^⚠ Not changed: type a whole number/);
  await page.click("#edit");
  await press(page, "7");
  await page.click("#status");
  await shows(page, "#fault-list", /7 .*\(0,0\)/);
});

pageTest("an edit makes a copy, and the original outlasts any number of them", async ({ view }) => {
  const record = (grid) => `{"seed": 1, "start": [0, 0], "grid": ${grid}, "ms": 12}\n`;
  const text = record("[[0]]") + record(BAD_3X3);
  const page = await view(file("runs.txt", text));
  for (let number = 30; number > 8; number--) {
    await press(page, "e", ...`${number}`, "Enter");
    await ready(page);
  }
  await shows(page, "#title", "runs.txt, board 2, edited");
  await shows(page, "#text", "[[0,3,6],\n [5,9,1],\n [2,7,4]]");
  const copy = ["tour-edited.json", `${BAD_3X3.replace("8", "9")}\n`];
  assert.deepEqual(await downloaded(page, "#download-json"), copy);
  await page.click("#open-original");
  await shows(page, "#text", text);
  await shows(page, "#title", "Board 2 of 2 · runs.txt");
  await page.click("#undo");
  await shows(page, "#title", "runs.txt, board 2, edited");
});

pageTest(
  "an edited list has each step once, and no gaps",
  async ({ view }) => {
    const page = await view(file("list.txt", "a1 b3 c1 a2"));
    for (const [fromLast, number, text] of [
      [[0, 0], "", "a1 b3 c1"],
      [[0, 0], "0", "a2 b3 c1 a1"],
      [[0, 1], "3", "a1 b3 c1 b2"],
      [[0, 1], "4", "a1 b3 c1 a2 b2"],
    ]) {
      await press(page, "End");
      await page.mouse.dblclick(...(await besideKnight(page, ...fromLast)));
      await page.fill("#editor-number", number);
      await press(page, "Enter");
      await shows(page, "#text", text);
      await page.click("#undo");
      await ready(page);
    }
    await edit(page, 1, "9");
    await shows(page, "#refusal", "⚠ Not changed: this list takes steps 0 to 4");
  },
  STILL,
);

commandTest("Undo keeps the edit while the server is stopped", async ({ start, visit, errors }) => {
  const tour = file("tour.txt", BAD_3X3);
  const server = await start(tour);
  const page = await visit(server.url);
  await edit(page, 8, "9");
  await server.stop();
  await page.click("#undo");
  await shows(page, "#refusal", /^⚠ Not undone: the server does not answer/);
  await shows(page, "#title", "tour.txt, edited");
  assert.match(errors.pop(), /Failed to load resource/);
  await start("--port", new URL(server.url).port);
  await page.click("#undo");
  await shows(page, "#text", BAD_3X3);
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
    await shows(page, "#fault-list", /step 4.*\(1,1\)/);
    await edit(page, 2, "1");
    await shows(page, "#result", "true");
    await shows(page, "#text", pairs.trim());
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
    await shows(page, "#text", /^\[\[ 0,.*\[12,/s);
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

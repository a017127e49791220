import assert from "node:assert/strict";
import {
  downloaded,
  edit,
  example,
  pageTest,
  press,
  STILL,
  STUCK,
  setRules,
  shows,
  type,
} from "./fixture.js";
import { file, ktour, ready } from "./harness.js";

/** Finishes from the knight's step, and gives the tour's text once it has played. */
async function finished(page) {
  await page.selectOption("#speed", "50");
  await page.click("#finish");
  await shows(page, "#title", /, finished$/);
  await shows(page, "#result", "true");
  return page.inputValue("#text");
}

pageTest(
  "a stuck walk opens at its fatal move, with the reason marked",
  async ({ view }) => {
    const page = await view();
    await type(page, STUCK);
    await shows(page, "#status", "Invalid: this move ruined the tour");
    await shows(page, "#reason", /step 11 .*\(4,4\).*\(4,3\)/);
    const doomed = (canvas) =>
      String(
        canvas.getContext("2d").getImageData(0.85 * canvas.width, 0.9 * canvas.height, 1, 1).data,
      );
    const marked = await page.locator("#board").evaluate(doomed);
    await page.click("#back");
    assert.notEqual(await page.locator("#board").evaluate(doomed), marked);
    assert.match((await downloaded(page, "#download-svg"))[1], /step 11 .*fatal/);
  },
  STILL,
);

pageTest("a tour is finished from any step, and played from there", async ({ view }) => {
  const page = await view(file("stuck.txt", STUCK));
  for (const [step, kept, remark] of [
    [3, 3, /^Kept the walk up to step 3; the rest is new\.$/],
    [24, 10, /^Kept the walk up to step 10; .*step 11/],
  ]) {
    await page.locator("#scrubber").fill(String(step));
    const early = (text) =>
      text
        .match(/-?\d+/g)
        .map(Number)
        .map((cell) => (cell <= kept ? cell : -1));
    assert.deepEqual(early(await finished(page)), early(STUCK));
    await shows(page, "#remark", remark);
    await page.click("#undo");
    await shows(page, "#text", STUCK);
  }
});

pageTest(
  "a finished tour keeps its notation and numbering, or says why there is none",
  async ({ view }) => {
    const page = await view();
    await page.click("#show-own");
    await setRules(page, { any: true, size: "5" });
    await type(page, "a1 b3 c5");
    assert.match(await finished(page), /^a1 b3 c5 [a-e][1-5] /);
    await type(page, "(1,1) (2,3) (3,5)");
    assert.match(await finished(page), /^\(1,1\) \(2,3\) \(3,5\) /);
    await type(
      page,
      STUCK.replace(/-?\d+/g, (cell) => Number(cell) + 1),
    );
    assert.match(await finished(page), /^ 1 /);
    await type(page, "b1 c3 d5");
    await page.click("#finish");
    await shows(page, "#refusal", /^⚠ Not finished: .*b1/);
  },
);

pageTest("a shape is checked, finished and generated", async ({ view }) => {
  const page = await view();
  await page.click("#show-own");
  await setRules(page, { shape: "...\n.#.\n..." });
  await type(page, "[[0,3,6],[5,8,1],[2,7,4]]");
  await shows(page, "#fault-list", /\(1,1\).*hole/);
  await type(page, "(0,0) (1,2) (2,0)");
  assert.equal((await finished(page)).trim().split(/\s/).length, 8);
  await page.click("#generator button");
  await shows(page, "#title", "Generated tour");
  await shows(page, "#reason", /^3×3 closed tour.*1 hole/);
  assert.match((await downloaded(page, "#download-json"))[1], /,-1,/);
});

pageTest("holes can be assumed, and a piece named, as the page's advice says", async ({ view }) => {
  const page = await view();
  await type(page, "0 3 6\n5 # 1\n2 7 4");
  await shows(page, "#hints", /“Holes”/);
  await setRules(page, { holes: true });
  await shows(page, "#result", "true");
  await shows(page, "#hints", "");
  await type(page, ktour("generate", "10", "--moves", "2,3"));
  await shows(page, "#hints", /Hint: .*“Moves” 2,3/);
  await setRules(page, { moves: "2,3" });
  await shows(page, "#status", "Valid: this is a tour for this piece");
});

pageTest("a hint names a way of reading as the menu does", async ({ view }) => {
  const page = await view();
  const squares = ktour("generate", "5", "--format", "indices").trim().split(/\s+/);
  await type(page, squares.map((square, at) => square + (at % 5 === 4 ? "\n" : " ")).join(""));
  await shows(page, "#hints", /“Read as” square numbers/);
  await setRules(page, { input: { label: "square numbers" } });
  await shows(page, "#result", "true");
});

pageTest("an edited or finished list of square numbers stays one", async ({ view }) => {
  const page = await view();
  await type(page, ktour("generate", "8", "--format", "indices").replaceAll("\n", " "));
  await edit(page, 63, "62");
  await shows(page, "#result", "false");
  await edit(page, 63, "62");
  await shows(page, "#result", "true");
  await page.locator("#scrubber").fill("10");
  await press(page, "g");
  await shows(page, "#title", /finished/);
  await press(page, "End");
  await shows(page, "#result", "true");
});

pageTest(
  "Finish goes to the square that the page recommends",
  async ({ view }) => {
    const walks = Array.from({ length: 12 }, (_, seed) => wander(seed + 1));
    const page = await view(file("walks.txt", walks.join("\n\n")));
    for (let board = 1; board <= walks.length; board++) {
      await page.selectOption("#entry", `${board}`);
      await ready(page);
      const advised = (await page.textContent("#fault-list .cause")).match(/\(\d,\d\)/g).at(-1);
      const step = await page.textContent("#count-step");
      await press(page, "g");
      await shows(page, "#title", /, finished$/);
      await page.locator("#scrubber").fill(step);
      await shows(page, "#move-to", advised);
      await page.click("#open-original");
      await ready(page);
    }
  },
  STILL,
);

/** An 8×8 grid of a knight that moves at random until it is stuck. */
function wander(seed) {
  const cells = Array(64).fill(-1);
  const leap = (from, to) => Math.abs(((from >> 3) - (to >> 3)) * ((from % 8) - (to % 8))) === 2;
  for (let [step, at] = [0, 0]; at !== undefined; step++) {
    cells[at] = step;
    const exits = [...cells.keys()].filter((to) => cells[to] < 0 && leap(at, to));
    seed = (seed * 48271) % 2147483647;
    at = exits[seed % exits.length];
  }
  return JSON.stringify(Array.from({ length: 8 }, (_, row) => cells.slice(8 * row, 8 * row + 8)));
}

pageTest(
  "an example keeps its own rules when it is edited",
  async ({ view }) => {
    const page = await view();
    for (const name of ["A board with a hole", "Another piece", "Square numbers"]) {
      await example(page, name);
      await edit(page, 5, "7");
      await shows(page, "#result", "false");
      await page.click("#undo");
      await ready(page);
      await press(page, "End");
      await shows(page, "#result", "true");
    }
  },
  STILL,
);

import assert from "node:assert/strict";
import { downloaded, edit, example, pageTest, press, setRules, shows, type } from "./fixture.js";
import { file, ktour, ready } from "./harness.js";

const STUCK = "[[0,-1,16,9,2],[17,4,1,-1,15],[-1,13,8,3,10],[5,18,11,14,7],[12,-1,6,19,-1]]";
const STILL = { reducedMotion: "reduce" };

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
    await shows(page, "#status", "Invalid: the tour was lost here");
    await shows(
      page,
      "#reason",
      /^step 11 is the fatal move: after \(2,4\) to \(3,2\), \(4,4\) .*; go to \(4,3\) instead/,
    );
    const doomed = (canvas) =>
      String(
        canvas.getContext("2d").getImageData(0.85 * canvas.width, 0.9 * canvas.height, 1, 1).data,
      );
    const marked = await page.locator("#board").evaluate(doomed);
    await page.click("#back");
    assert.notEqual(await page.locator("#board").evaluate(doomed), marked);
    assert.match((await downloaded(page, "#download-svg"))[1], /step 11 is the fatal move/);
  },
  STILL,
);

pageTest("a tour is finished from any step, and played from there", async ({ view }) => {
  const page = await view(file("stuck.txt", STUCK));
  for (const [step, kept, remark] of [
    [3, 3, /^Kept the walk up to step 3; the rest is new\.$/],
    [24, 10, /^Kept the walk up to step 10; step 11 is the fatal move/],
  ]) {
    await page.locator("#scrubber").fill(String(step));
    const early = (text) =>
      JSON.parse(text)
        .flat()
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
    assert.match(await finished(page), /^\[\[ 1,/);
    await type(page, "b1 c3 d5");
    await page.click("#finish");
    await shows(page, "#board-message", /^⚠ Not finished: no tour starts at b1/);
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
  await type(page, "[[0,3,6],[5,-1,1],[2,7,4]]");
  await shows(page, "#result", "false");
  await setRules(page, { holes: true });
  await shows(page, "#result", "true");
  await type(page, ktour("generate", "10", "--moves", "2,3"));
  await shows(page, "#hints", /Hint: .*“Moves” 2,3/);
  await setRules(page, { moves: "2,3" });
  await shows(page, "#status", "Valid: this is a tour for this piece");
});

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

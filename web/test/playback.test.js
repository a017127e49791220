import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { besideKnight, example, pageTest, press, STILL, shows, TOUR_3X4, type } from "./fixture.js";
import { file, ktour } from "./harness.js";

/** Stops the page's clock, so that the test decides how much time passes. */
async function stopClock(context) {
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(60_000);
}

pageTest("play runs from waiting to the verdict, lighting each line", async ({ view, context }) => {
  await stopClock(context);
  const page = await view();
  await example(page, "An illegal last move");
  await shows(page, "#status", "Waiting to start");
  await shows(page, "#move-result", "pending");
  await press(page, "Space");
  const [lit, moves] = [new Set(), new Set()];
  for (let tick = 0; tick < 115; tick++) {
    await context.clock.runFor(100);
    lit.add(await page.getAttribute("#algorithm [aria-current]", "data-phase"));
    moves.add(`${await page.textContent("#count-step")} ${await page.textContent("#move-result")}`);
  }
  assert.deepEqual([...lit], ["size", "build", "start", "moves", "answer"]);
  assert.deepEqual([...moves].slice(-4), ["7 pending", "7 ✓ legal", "8 pending", "8 ✗ illegal"]);
  await shows(page, "#status", "Invalid");
  await shows(page, "#count-legal", "7");
  await shows(page, "#count-illegal", "1");
  await shows(page, "#result", "false");
  await shows(page, "#announcer", /^Step 8 from \(2,1\) to \(1,1\): illegal\. Invalid\./);
  await shows(page, "#play", "Play");
});

pageTest("the speed sets the pace, and pause holds the place", async ({ view, context }) => {
  await stopClock(context);
  const page = await view();
  await page.click("#sequence li:first-child");
  await press(page, "+", "+", "Space");
  await context.clock.runFor(1050);
  await press(page, "Space");
  await context.clock.runFor(2000);
  await shows(page, "#status", "Paused at step 11");
});

pageTest("the space bar plays after the mouse has used a control", async ({ view }) => {
  const page = await view();
  await example(page, "A closed 8×8");
  await page.click("#forward");
  await press(page, "Space");
  await shows(page, "#play", "Pause");
});

pageTest("buttons, keys and the scrubber all seek", async ({ view }) => {
  const page = await view();
  await page.locator("#scrubber").fill("-1");
  await page.click("#forward");
  await shows(page, "#move-title", "The start");
  await shows(page, "#move-result", "✓ legal");
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  assert.deepEqual(await page.locator("#move dd").allTextContents(), ["(1,2)", "(0,4)", "1", "2"]);
  await shows(page, "#result", "pending");
  await page.click("#end");
  await shows(page, "#result", "true");
  await page.click("#back");
  await shows(page, "#count-step", "23");
  await page.locator("#scrubber").fill("9");
  await shows(page, "#sequence [aria-current]", "9(3,4)");
  await shows(page, "#table [aria-current] td:first-child", "9");
  await page.click("#reset");
  await shows(page, "#status", "Waiting to start");
});

pageTest(
  "a row, a step or a square goes there",
  async ({ view }) => {
    const page = await view();
    await page.click("#table-rows tr:nth-child(5)");
    await shows(page, "#count-step", "5");
    await page.click("#sequence li:first-child");
    await shows(page, "#count-step", "0");
    await page.mouse.click(...(await besideKnight(page, 4, 0)));
    await shows(page, "#count-step", "24");
    await page.focus("#board");
    await press(page, "ArrowUp", "ArrowRight");
    await shows(page, "#announcer", "(3,1) holds 20");
    await press(page, "Enter");
    await shows(page, "#count-step", "20");
  },
  STILL,
);

pageTest("next fault goes round the faults", async ({ view }) => {
  const page = await view();
  assert.ok(await page.isDisabled("#next-fault"));
  await example(page, "A repeated number");
  await shows(page, "#missing", "Missing12");
  for (const reason of [/^7 /, /^12 /, /^7 /]) {
    await press(page, "f");
    await shows(page, "#reason", reason);
    await shows(page, "#fault-list [aria-current]", reason);
  }
});

pageTest("each example teaches what it says", async ({ view }) => {
  const page = await view("--any");
  for (const [name, result, reason] of [
    ["A valid 5×5", "true", /5×5 open tour/],
    ["An illegal last move", "false", /step 8/],
    ["The wrong start", "false", /starts at \(2,2\)/],
    ["A straight jump", "false", /step \d+.* 3 /],
    ["A repeated number", "false", /^7 /],
    ["A stuck solver", "false", /dead end/],
    ["A gap in the numbers", "false", /^25 /],
    ["A number out of range", "false", /^99 /],
    ["The 4×4 has no tour", "false", /1 square/],
    ["The fatal move", "false", /step 19 at \(4,3\)/],
    ["A tour to finish", "false", /step 11/],
    ["A closed 8×8", "true", /8×8 closed tour/],
    ["The 1×1", "true", /1×1 open tour/],
  ]) {
    await example(page, name);
    await press(page, "End");
    await shows(page, "#result", result);
    await shows(page, "#reason", reason);
  }
});

for (const form of [
  ["grid"],
  ["squares"],
  ["pairs", "--first", "1"],
  ["indices", "--first", "1"],
]) {
  pageTest(`the table ends as that of ktour steps does, for ${form[0]}`, async ({ view }) => {
    const path = file(
      "wide.txt",
      ktour("generate", "5x30", "--start", "4,28", "--format", ...form),
    );
    const flags = [
      "--any",
      ...(form[0] === "indices" ? ["--input", "indices", "--size", "5x30"] : []),
    ];
    const page = await view(path, ...flags);
    await press(page, "End");
    const rows = await page
      .locator("#table-rows tr:visible")
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
    const printed = ktour("steps", ...flags, path)
      .split("\n\n")[0]
      .split("\n");
    const expected = printed.map((line) => line.replace("legal", "✓_legal").trim().split(/ +/));
    assert.ok(rows.length > 5);
    assert.deepEqual(
      rows.map(String),
      expected.slice(-rows.length).map((row) => String(row).replace("_", " ")),
    );
  });
}

pageTest(
  "the lesson copies the solution that the tests use",
  async ({ view }) => {
    const page = await view();
    await page.click("#copy");
    await shows(page, "#copy-status", "Copied");
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /^impl Solution \{.*\n\}$/s);
    assert.ok(
      readFileSync(new URL("../../examples/leetcode.rs", import.meta.url), "utf8").includes(copied),
    );
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

pageTest("the space bar plays an example that was picked by keyboard", async ({ view }) => {
  const page = await view();
  await page.focus('#examples [data-example="A straight jump"]');
  await press(page, "Enter", "Space");
  await shows(page, "#title", "A straight jump");
  await shows(page, "#play", "Pause");
});

pageTest("the table is built a square at a time", async ({ view }) => {
  const page = await view();
  const slots = () => page.locator("#sequence li span").allTextContents();
  assert.deepEqual((await slots()).slice(0, 3), ["·", "·", "·"]);
  await press(page, "ArrowRight", "ArrowRight", "ArrowRight");
  await shows(page, "#move-result", "square[11] = (0,1)");
  await shows(page, "#sequence [aria-current]", "11(0,1)");
  assert.equal((await slots()).filter((slot) => slot !== "·").length, 1);
  await shows(page, "#algorithm [aria-current]", /then store/);
});

pageTest(
  "play stops where the lesson's code returns false, and for its reason",
  async ({ view }) => {
    const page = await view();
    await page.selectOption("#speed", "500");
    const grid = (side, number) =>
      JSON.stringify(
        JSON.parse(ktour("generate", side, "--format", "json")).map((row, down) =>
          row.map((cell, across) => number(cell, down, across)),
        ),
      );
    for (const [board, line, label, ...figures] of [
      ["A number out of range", "build", "✗ out of range", "(4,0)", "99"],
      ["A gap in the numbers", "build", "✗ out of range", "(4,0)", "25"],
      ["A repeated number", "build", "✗ repeated", "(3,0)", "7"],
      ["A stuck solver", "build", "✗ out of range", "(0,2)", "-1"],
      ["The wrong start", "start", "✗ illegal", "(0,0)", "(2,2)"],
      ["A straight jump", "moves", "✗ illegal"],
      [TOUR_3X4, "size", "✗ wrong size", "3", "4"],
      [
        grid("30", (cell, row, col) => (row === 7 && col === 3 ? 0 : cell)),
        "build",
        "✗ repeated",
        "(7,3)",
        "0",
      ],
      // The first square to fail has the highest number, so its fault is past the thousand listed.
      [
        grid("60", (cell, row, col) => (row === 0 && col < 2 ? 3598 : cell & ~1)),
        "build",
        "✗ repeated",
        "(0,1)",
        "3598",
      ],
      ["[[1,0,0],[0,0,2],[3,0,0]]", "build", "✗ repeated", "(0,2)", "0"],
      [grid("8", (cell) => cell + 1), "build", "✗ out of range"],
    ]) {
      await (board[0] === "[" ? type : example)(page, board);
      await page.click("#reset");
      await press(page, "Space");
      await shows(page, "#status", "Invalid: the check stops here");
      await shows(page, "#play", "Play");
      await shows(page, "#result", "false");
      await shows(page, "#move-result", label);
      assert.deepEqual(
        (await page.locator("#move dd").allTextContents()).slice(0, figures.length),
        figures,
      );
      for (const state of ["[aria-current]", "[data-result=illegal]"])
        assert.equal(await page.getAttribute(`#algorithm ${state}`, "data-phase"), line, board);
      assert.equal(
        await page.locator("#algorithm [aria-current] ~ [data-result=legal]").count(),
        0,
      );
    }
    await shows(page, "#move-to", "64");
    await shows(page, "#move-to-label", "Number (must be 0 to 63)");
  },
  STILL,
);

pageTest("only the step that is repeated or missing is called so", async ({ view }) => {
  const page = await view();
  await example(page, "A repeated number");
  for (const [step, label] of [
    [7, "= repeated"],
    [8, "not judged"],
    [12, "? missing"],
    [13, "not judged"],
  ]) {
    await page.locator("#scrubber").fill(String(step));
    await shows(page, "#move-result", label);
  }
});

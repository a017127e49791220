import assert from "node:assert/strict";
import { BAD_3X3, besideKnight, pageTest, press, shows } from "./fixture.js";
import { file, ktour } from "./harness.js";

for (const [size, last] of [
  ["273", 74_528],
  ["3x10000", 29_999],
  ["1000", 999_999],
]) {
  pageTest(`a ${size} board keeps the knight legible and in view`, async ({ view }) => {
    const page = await view(file("large.txt", ktour("generate", size)), "--any");
    const middle = String(Math.floor(last / 2));
    await page.locator("#scrubber").fill(middle);
    await shows(page, "#knight", middle);
    await shows(page, "#table [aria-current] td:first-child", middle);
    assert.ok((await page.locator("#knight").boundingBox()).width >= 40);
    await page.mouse.click(...(await besideKnight(page, 0, 0)));
    await shows(page, "#count-step", middle);

    await page.locator("#table").evaluate((table) => table.scrollTo(0, table.scrollHeight));
    await page.click(`#table-rows [aria-rowindex="${last + 1}"]:visible`);
    await shows(page, "#result", "true");
    await press(page, "z");
    assert.ok(await page.isHidden("#map"));
    assert.ok(await page.isVisible("#knight"));
  });
}

pageTest(
  "a board past the limit gets its verdict, and the advice to use check",
  async ({ view }) => {
    const page = await view(file("larger.txt", ktour("generate", "1001")));
    await shows(page, "#board-message", /✓ 1001×1001 open tour.*use `ktour check`/s);
  },
);

pageTest("text past the limit is not judged by its first part", async ({ view }) => {
  const page = await view(file("longer.txt", ktour("generate", "1600")));
  await shows(page, "#board-message", /^⚠ the page reads only 16 MiB: use `ktour check`/);
});

pageTest("text past the limit makes a batch bad", async ({ view }) => {
  const page = await view(file("cut.txt", `[[0]]\n${"chatter\n".repeat(2_200_000)}`));
  await shows(page, "#batch", "⚠ 2 boards: 1 unreadable, 1 valid");
});

pageTest("a fault is found and played however many good boards come first", async ({ view }) => {
  const good = ktour("generate", "40", "--format", "json").repeat(700) + "[[0]]\n".repeat(5000);
  const page = await view(file("many.txt", good + BAD_3X3));
  await shows(page, "#batch", "✗ 5,701 boards: 1 with a fault, 5,700 valid");
  await shows(page, "#reason", /step 8/);
  assert.equal(await page.locator("#entry option").count(), 1001);
});

pageTest("a large board is dragged, and its map leads anywhere", async ({ view }) => {
  const page = await view(file("large.txt", ktour("generate", "100")));
  const [x, y] = await besideKnight(page, 5, 5);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 200, y - 200, { steps: 4 });
  await page.mouse.up();
  assert.ok(await page.isHidden("#knight"));
  await shows(page, "#status", "Waiting to start");
  await page.click("#map");
  await shows(page, "#move-to", /^\((49|50),(49|50)\)$/);
  assert.ok(await page.isVisible("#knight"));
});

pageTest("faults past the thousand listed can still be reached", async ({ view }) => {
  const rows = Array.from({ length: 40 }, (_, row) =>
    Array.from({ length: 40 }, (_, col) => 40 * row + col),
  );
  const page = await view(file("counting.json", JSON.stringify(rows)));
  await shows(page, "#fault-count", "1,599 faults, the first 1000 listed");
  await page.locator("#scrubber").fill("1200");
  await press(page, "f");
  await shows(page, "#count-illegal", "1201");
});

for (const [name, text, fault] of [
  ["a vast, nearly empty board", "(0,0) (1,2) (30000,30000) (2,4) (3,6)", /to \(30000,30000\)/],
  ["a square off the board", "(0,0) (1,2) (-1,3) (1,4) (-900000000,2)", /\(-1,3\) is off the/],
  ["a 100-digit number", `[[0,3,6],[5,${"9".repeat(100)},1],[2,7,4]]`, /9{100} at \(1,1\)/],
  ["a board with no start", "[[-1,-1,-1],[-1,-1,-1],[-1,-1,-1]]", /never started/],
]) {
  pageTest(`${name} plays to its end`, async ({ view }) => {
    const page = await view(file("odd.txt", text));
    await shows(page, "#fault-list", fault);
    await page.selectOption("#speed", "50");
    await press(page, "Space");
    await shows(page, "#status", "Invalid: the check stops here");
    await press(page, "Space");
    await shows(page, "#status", "Invalid");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 1280);
  });
}

pageTest("the whole of a large board marks both squares of a repeat", async ({ view }) => {
  const rows = JSON.parse(ktour("generate", "60", "--format", "json"));
  rows[45][45] = rows[15][15];
  const page = await view(file("repeat.json", JSON.stringify(rows)));
  await press(page, "Home", "z");
  const isRed = (canvas, half) => {
    const area = [0, (half * canvas.height) / 2, canvas.width, canvas.height / 2];
    const { data } = canvas.getContext("2d").getImageData(...area);
    return data.some((red, at) => at % 4 === 0 && red > 150 && data[at + 1] < 70);
  };
  for (const half of [0, 1]) assert.ok(await page.locator("#board").evaluate(isRed, half));
});

pageTest("the whole of a large board shows its illegal move", async ({ view }) => {
  const squares = ktour("generate", "150", "--format", "pairs").trim().split(/\s+/);
  const far = squares.indexOf("(149,149)");
  const page = await view(
    file("leap.txt", [...squares.slice(0, far + 1), "(0,0)", "(1,2)"].join(" ")),
  );
  await press(page, "End", "z");
  const redPixels = await page.locator("#board").evaluate((canvas) => {
    const middle = [0.4, 0.4, 0.2, 0.2].map((share) => share * canvas.height);
    const { data } = canvas.getContext("2d").getImageData(...middle);
    return data.filter((red, at) => at % 4 === 0 && red > 150 && data[at + 1] < 70).length;
  });
  assert.ok(redPixels > 50, `${redPixels}`);
});

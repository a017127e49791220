import assert from "node:assert/strict";
import { besideKnight, pageTest, press, shows } from "./fixture.js";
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
  await shows(page, "#board-message", /^⚠ the page reads up to 16 MiB: use `ktour check`/);
});

pageTest("of a million boards, the first thousand are offered", async ({ view }) => {
  const page = await view(file("many.txt", "[[0,3,6],[5,8,1],[2,7,4]]\n".repeat(1_000_000)));
  await shows(page, "#entry-count", /^1,000 boards: 0 valid, 1000 invalid.*use `ktour check`/);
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
    await press(page, "+", "+", "Space");
    await shows(page, "#status", "Invalid");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 1280);
  });
}

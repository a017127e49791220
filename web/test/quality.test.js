import assert from "node:assert/strict";
import axe from "axe-core";
import { edit, example, pageTest, press, shows, TOUR_3X4, type } from "./fixture.js";
import { LAPTOP } from "./harness.js";

const PHONE = { width: 320, height: 740 };

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id}: ${target}`),
  );
  assert.deepEqual(found, []);
  assert.equal(
    await page.evaluate(() => document.documentElement.scrollWidth),
    page.viewportSize().width,
  );
  assert.ok(await page.locator(".transport").evaluate((row) => row.scrollWidth <= row.clientWidth));
}

for (const colorScheme of ["light", "dark"]) {
  for (const viewport of [LAPTOP, PHONE]) {
    pageTest(
      `axe finds nothing, and nothing overflows: ${colorScheme}, ${viewport.width} px`,
      async ({ view }) => {
        const page = await view();
        await press(page, "End");
        await assertAccessible(page);
        await example(page, "A repeated number");
        await press(page, "f", "?");
        await assertAccessible(page);
        await type(page, `${TOUR_3X4}\n[[0,1],[2]]`);
        await shows(page, "#batch", /2 boards/);
        await page.click("#toggle-notes");
        await assertAccessible(page);
        await page.selectOption("#entry", "1");
        await edit(page, 3, "4");
        await edit(page, 2, "x");
        await assertAccessible(page);
      },
      { colorScheme, viewport, reducedMotion: "reduce" },
    );
  }
}

// The last two are what a browser's own bars leave of those screens.
for (const [width, height] of [
  [1366, 768],
  [1280, 720],
  [1366, 650],
  [1280, 590],
]) {
  pageTest(
    `the board and its controls are in view together at ${width}×${height}`,
    async ({ view }) => {
      const page = await view();
      await example(page, "A stuck solver");
      for (const part of [
        "#board",
        "#scrubber",
        "#play",
        ".legend",
        "#verdict",
        "#move",
        "#table",
        ".algorithm.brief",
      ]) {
        const { y, height: tall } = await page.locator(part).boundingBox();
        assert.ok(y >= 0 && tall > 0 && y + tall <= height, `${part} spans ${y} to ${y + tall}`);
      }
      assert.ok(
        await page.locator("#stage").evaluate((stage) => stage.scrollWidth <= stage.clientWidth),
      );
    },
    { viewport: { width, height } },
  );
}

for (const [reducedMotion, glides] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  pageTest(
    `the knight ${glides ? "glides" : "jumps"} when reduced motion is ${reducedMotion}`,
    async ({ view }) => {
      const page = await view();
      await page.locator("#scrubber").fill("5");
      const stays = await page.evaluate(() => {
        const { style } = document.getElementById("knight");
        const before = style.translate;
        document.getElementById("forward").click();
        return style.translate === before;
      });
      assert.equal(stays, glides);
    },
    { reducedMotion },
  );
}

import assert from "node:assert/strict";
import {
  BAD_3X3,
  CLIPBOARD,
  example,
  inView,
  pageTest,
  paste,
  press,
  STILL,
  shows,
} from "./fixture.js";

pageTest("a reload keeps the example, after a visit to the lesson too", async ({ view }) => {
  const page = await view();
  await example(page, "A gap in the numbers");
  await page.reload();
  await shows(page, "#title", "A gap in the numbers");
  await page.click("a[href='#lesson']");
  await page.reload();
  await shows(page, "#title", "A gap in the numbers");
});

pageTest(
  "each edge case opens its example, and Back returns to the lesson",
  async ({ view }) => {
    const page = await view();
    const buttons = await page.locator(".cases button").all();
    assert.equal(buttons.length, 7);
    for (const button of buttons) {
      await button.scrollIntoViewIfNeeded();
      const place = await page.evaluate(() => scrollY);
      await button.click();
      await shows(page, "#title", await button.getAttribute("data-example"));
      await inView(page, "#board");
      await page.goBack();
      await page.waitForFunction((place) => scrollY === place, place);
    }
  },
  STILL,
);

pageTest(
  "in a narrow window, a new or pasted tour comes into view",
  async ({ view }) => {
    const page = await view();
    await page.click("#show-own");
    await page.click("#generator button");
    await shows(page, "#title", "Generated tour");
    await inView(page, "#board");
    for (const target of ["#text", "#rules-title"]) {
      await page.click(target);
      await paste(page, BAD_3X3);
      await inView(page, "#board");
      await inView(page, "#status");
    }
  },
  { ...CLIPBOARD, viewport: { width: 390, height: 740 } },
);

pageTest("the space bar opens More examples", async ({ view }) => {
  const page = await view();
  await page.focus("#more summary");
  await press(page, "Space");
  assert.ok(await page.isVisible("#more-list"));
  await shows(page, "#play", "Play");
});

import assert from "node:assert/strict";
import {
  BAD_3X3,
  example,
  inView,
  pageTest,
  press,
  STUCK,
  setRules,
  shows,
  type,
} from "./fixture.js";
import { file, ready } from "./harness.js";

/** Asks for a tour that the search would work on for a long time, and then refuse. */
async function startSearch(page) {
  await page.click("#show-own");
  await setRules(page, { moves: "4,5" });
  await page.fill("#generate-size", "40");
  await press(page, "Enter");
  await inView(page, "#stop");
  await shows(page, "#work", "Searching for a tour…");
}

pageTest("Stop or any new action ends a search", async ({ view }) => {
  const page = await view();
  for (const [interrupt, title] of [
    [() => page.click("#stop"), "A valid 5×5"],
    [() => page.click("#show-examples").then(() => example(page, "The 1×1")), "The 1×1"],
    [() => setRules(page, { moves: "" }), "The 1×1"],
    [() => type(page, BAD_3X3), "Your tour"],
  ]) {
    await startSearch(page);
    await interrupt();
    await ready(page);
    await shows(page, "#title", title);
    assert.equal(await page.locator("#notices p:visible").count(), 0);
  }
  await shows(page, "#result", "false");
});

pageTest("a slow check is stopped too, and the text is kept", async ({ view }) => {
  const page = await view();
  const walks = "(0,0) (4,5) (8,10) (12,15)\n\n".repeat(900);
  await page.click("#show-own");
  await setRules(page, { size: "40", moves: "4,5" });
  await page.setInputFiles("#file", file("walks.txt", walks));
  await page.click("#stop");
  await shows(page, "#reading", "⚠ you stopped the check");
  await shows(page, "#text", walks);

  await page.locator("#text").press("Enter");
  await inView(page, "#stop");
  await setRules(page, { size: "", moves: "" });
  await shows(page, "#batch", /900 boards/);
});

pageTest("a second click on Finish does not finish the finished tour", async ({ view }) => {
  const page = await view(file("stuck.txt", STUCK));
  await press(page, "End");
  await page.locator("#finish").evaluate((button) => [button.click(), button.click()]);
  await ready(page);
  await shows(page, "#remark", /^Kept the walk up to step 10;/);
});

pageTest("a refusal is seen from another tab, and goes with the next action", async ({ view }) => {
  const page = await view();
  await page.click("#show-own");
  await page.fill("#generate-size", "4");
  await page.evaluate(() => {
    for (const button of ["#generator button", "#show-examples"])
      document.querySelector(button).click();
  });
  await inView(page, "#refusal");
  await shows(page, "#refusal", /4×4/);
  await example(page, "The 1×1");
  assert.ok(await page.isHidden("#refusal"));
});

pageTest("Generate uses a shape that still has the focus", async ({ view }) => {
  const page = await view();
  await page.click("#show-own");
  await page.click("#holes summary");
  await page.locator("[name=shape]").pressSequentially("...\n.#.\n...");
  await page.locator("#generator button").evaluate((button) => button.click());
  await shows(page, "#reason", /3×3.*1 hole/);
});

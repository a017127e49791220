import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { BAD_3X3, commandTest, example, press, shows, TOUR_3X4 } from "./fixture.js";
import { file, ktour, ready } from "./harness.js";

function exported(...args) {
  const path = file("page.html");
  ktour("view", "--out", path, ...args);
  return pathToFileURL(path).href;
}

commandTest(
  "the exported file plays offline, with its examples, lesson and notes",
  async ({ visit }) => {
    const page = await visit(exported(file("two.txt", `${BAD_3X3}\n${TOUR_3X4}`), "--any"));
    await press(page, "Home", "+", "+", "+", "Space");
    await shows(page, "#status", "Invalid");
    await page.selectOption("#entry", "2");
    await shows(page, "#result", "true");
    assert.equal(await page.locator(".needs-library:visible").count(), 0);

    await page.click("#show-examples");
    await example(page, "A closed 8×8");
    await shows(page, "#count-last", "63");
    await page.click("#show-own");
    await shows(page, "#count-last", "11");
    await shows(page, "#solution", /check_valid_grid/);

    await press(page, "n");
    await page.keyboard.type("offline");
    await page.reload();
    await ready(page);
    await shows(page, "#notes-text", "offline");
  },
  { offline: true },
);

commandTest("a file's name stays text", async ({ visit }) => {
  const name = `<!--<script><img src=x onerror="alert(1)">{{nonce}}&amp;.txt`;
  const page = await visit(exported(file(name, BAD_3X3)));
  await shows(page, "#title", name);
  assert.equal(await page.locator("img").count(), 0);
});

import assert from "node:assert/strict";
import { downloaded, pageTest, press, shows } from "./fixture.js";
import { ready } from "./harness.js";

const stored = (page) => page.evaluate(() => localStorage.getItem("ktour.notes"));

async function write(page, words) {
  if (await page.isHidden("#notes")) await page.click("#toggle-notes");
  await page.focus("#notes-text");
  await press(page, "ControlOrMeta+End");
  await page.keyboard.type(words);
}

pageTest("notes survive a reload and a restart, and download as text", async ({ start, visit }) => {
  const words = "<img src=x> 🐴 moves in an L";
  const server = await start();
  const page = await visit(server.url);
  await write(page, words);
  await shows(page, "#notes-status", "Saved");
  await shows(page, "#notes-count", "27 characters");
  await shows(page, "#notes-place", new URL(server.url).origin);
  assert.deepEqual(await downloaded(page, "#download-notes"), ["ktour-notes.txt", words]);
  assert.equal(JSON.parse(await stored(page)).version, 1);

  await server.stop();
  await start("--port", new URL(server.url).port);
  await page.reload();
  await ready(page);
  await shows(page, "#notes-text", words);
});

pageTest("two tabs follow each other, in deleting too", async ({ view, visit }) => {
  const one = await view();
  const other = await visit(one.url());
  await write(one, "first");
  await shows(other, "#notes-text", "first");
  await write(other, " second");
  await shows(one, "#notes-text", "first second");
  await one.fill("#notes-text", "");
  await shows(other, "#notes-text", "");
});

pageTest("a tab that missed a change keeps both tabs' words", async ({ view, visit, context }) => {
  const one = await view();
  await write(one, "shared\n");
  await context.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  const deaf = await visit(one.url());
  await write(one, "from one");
  await deaf.waitForFunction(() => localStorage.getItem("ktour.notes").includes("from one"));
  await deaf.click("#toggle-notes");
  await deaf.fill("#notes-text", "shared\nfrom the other");
  for (const page of [one, deaf])
    await shows(page, "#notes-text", "shared\nfrom one\nfrom the other");
});

pageTest("two tabs that write at the same moment lose nothing", async ({ view, visit }) => {
  const one = await view();
  const tabs = [one, await visit(one.url())];
  const enter = (area, [words, moment]) => {
    while (Date.now() < moment);
    area.value += `${area.value && "\n"}${words}`;
    area.dispatchEvent(new Event("input"));
  };
  const moment = Date.now() + 500;
  const addLine = (page, index) =>
    page.locator("#notes-text").evaluate(enter, [`tab ${index}`, moment]);
  await Promise.all(tabs.map(addLine));
  for (const page of tabs) await shows(page, "#notes-text", /^(tab 0\ntab 1|tab 1\ntab 0)$/);
});

pageTest("a failure to save is shown until a save succeeds", async ({ view }) => {
  const page = await view();
  await page.evaluate(() => {
    for (let [size, key] = [1 << 22, 0]; size >= 1; key++) {
      try {
        localStorage.setItem(`filler ${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await write(page, "kept");
  await shows(page, "#notes-status", /^Not saved: the browser’s storage is full/);
  await page.evaluate(() => localStorage.clear());
  await write(page, " after all");
  await shows(page, "#notes-status", "Saved");
  assert.equal(JSON.parse(await stored(page)).text, "kept after all");
});

pageTest("notes of a later version are not written over", async ({ view }) => {
  const page = await view();
  const later = '{"version":2,"pages":["precious"]}';
  await page.evaluate((notes) => localStorage.setItem("ktour.notes", notes), later);
  await write(page, "new");
  await shows(page, "#notes-status", /^Not saved/);
  assert.equal(await stored(page), later);
});

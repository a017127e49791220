import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { commandTest, downloaded, pageTest, press, shows } from "./fixture.js";
import { ready, SITE } from "./harness.js";

const stored = (page) => page.evaluate(() => localStorage.getItem("ktour.notes"));

async function write(page, words) {
  if (await page.isHidden("#notes")) await page.click("#toggle-notes");
  await page.focus("#notes-text");
  await press(page, "ControlOrMeta+End");
  await page.keyboard.type(words);
}

commandTest(
  "notes survive a reload and a restart, and download as text",
  async ({ start, visit }) => {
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
    await press(page, "n", "!");
    await shows(page, "#notes-text", `${words}!`);
  },
);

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

pageTest(
  "the notes of version 1 open whole, and opening writes nothing",
  async ({ view, visit }) => {
    const page = await view();
    const text = "Corners have two exits.\n\n  twice\n  twice\n🐴 ";
    const notes = JSON.stringify({ version: 1, text, id: "2915064417-77120943", parent: "8-1" });
    await page.evaluate((notes) => localStorage.setItem("ktour.notes", notes), notes);
    const other = await visit(page.url());
    await shows(other, "#notes-text", text);
    assert.equal(await stored(other), notes);
    await write(other, "more");
    await shows(page, "#notes-text", `${text}more`);
  },
);

pageTest(
  "a tab that missed a change catches up before it is typed in",
  async ({ view, visit, context }) => {
    const one = await view();
    await write(one, "shared");
    await context.addInitScript(() =>
      addEventListener("storage", (event) => event.stopImmediatePropagation()),
    );
    const deaf = await visit(one.url());
    await write(one, ", from one");
    await deaf.waitForFunction(() => localStorage.getItem("ktour.notes").includes("from one"));
    await write(deaf, ", from the other");
    for (const page of [one, deaf])
      await shows(page, "#notes-text", "shared, from one, from the other");
  },
);

pageTest(
  "a tab that comes out of the back-forward cache does no harm",
  async ({ start, visit, errors }) => {
    // Another site, which also hosts the one file: pages from disk are never cached.
    const host = createServer(({ url }, response) => {
      response.setHeader("content-type", "text/html");
      response.end(url === "/ktour" ? readFileSync(new URL(SITE)) : "<title>elsewhere</title>");
    });
    await once(host.listen(0, "127.0.0.1").unref(), "listening");
    const { port } = host.address();
    const url = SITE ? `http://127.0.0.1:${port}/ktour` : (await start()).url;
    const [one, away] = [await visit(url), await visit(url)];
    await away.evaluate(() => {
      const report = () => console.log(`back: ${document.getElementById("notes-text").value}`);
      addEventListener("pageshow", ({ persisted }) => persisted && setTimeout(report, 300));
    });
    await away.goto(`http://localhost:${port}/`);
    errors.splice(0, Infinity, ...errors.filter((error) => !error.includes("localhost")));

    const sentence = "A corner has two exits.";
    await write(one, sentence);
    const back = away.waitForEvent("console");
    await away.evaluate(() => setTimeout(() => history.back()));
    assert.equal((await back).text(), `back: ${sentence}`);
    await shows(one, "#notes-text", sentence);
    assert.equal(JSON.parse(await stored(one)).text, sentence);
  },
  { offline: false },
);

pageTest("tabs that open during fast typing leave it as typed", async ({ view, visit }) => {
  const one = await view();
  const words = "The quick brown knight jumps over the lazy rook. ".repeat(4);
  const [, ...others] = await Promise.all([write(one, words), visit(one.url()), visit(one.url())]);
  for (const page of [one, ...others]) await shows(page, "#notes-text", words);
});

pageTest(
  "unsaved words neither give way to another tab's nor replace them",
  async ({ view, visit }) => {
    const one = await view();
    const other = await visit(one.url());
    await one.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    await write(one, "mine");
    await write(other, "theirs");
    await one.waitForFunction(() => localStorage.getItem("ktour.notes"));
    await write(one, " still");
    await shows(one, "#notes-status", /^Not saved: another tab has saved other notes/);
    await shows(one, "#notes-text", "mine still");
    assert.equal(JSON.parse(await stored(one)).text, "theirs");
  },
);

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

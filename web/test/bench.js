// Prints how long the page takes to open and to judge a paste, and the time between frames as it plays and scrubs.

import { ktour, LAPTOP, launch, ready, SITE, serve } from "./harness.js";

const SIDES = [8, 273, 600, 1000];
const OPENINGS = 5;
const FRAMES = 180;

/** Runs in the page: the milliseconds between frames, with the scrubber moved in each if asked. */
async function frameTimes({ frames, scrubs }) {
  const scrubber = document.getElementById("scrubber");
  const times = [];
  let before = await new Promise(requestAnimationFrame);
  for (let frame = 1; frame <= frames; frame++) {
    if (scrubs) {
      scrubber.value = Math.round((scrubber.max * frame) / frames);
      scrubber.dispatchEvent(new Event("input"));
    }
    const now = await new Promise(requestAnimationFrame);
    times.push(now - before);
    before = now;
  }
  return times;
}

/** Runs in the page: the milliseconds from a paste to the frame that shows its verdict. */
async function pasteTime(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  const start = performance.now();
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  while (document.body.ariaBusy) await new Promise(requestAnimationFrame);
  if (document.getElementById("result").textContent !== "true") throw new Error("not valid");
  return performance.now() - start;
}

function percentile(times, share) {
  return Number(times.toSorted((a, b) => a - b)[Math.floor(share * times.length)].toFixed(1));
}

const browser = await launch();
const results = {};
for (const side of SIDES) {
  const text = ktour("generate", String(side));
  const server = await serve();
  const page = await browser.newPage({ viewport: LAPTOP });
  const [openings, pastes] = [[], []];
  for (let run = 0; run < OPENINGS; run++) {
    await page.goto(SITE || server.url);
    await ready(page);
    openings.push(
      await page.evaluate(() => new Promise(requestAnimationFrame).then(() => performance.now())),
    );
    pastes.push(await page.evaluate(pasteTime, text));
  }
  const scrub = await page.evaluate(frameTimes, { frames: FRAMES, scrubs: true });
  await page.locator("#scrubber").fill(String(Math.floor((side * side) / 3)));
  await page.selectOption("#speed", "10");
  await page.click("#play");
  const play = await page.evaluate(frameTimes, { frames: FRAMES, scrubs: false });
  results[`${side}×${side}`] = {
    "open (median)": percentile(openings, 0.5),
    "paste (median)": percentile(pastes, 0.5),
    "play (median)": percentile(play, 0.5),
    "play (95%)": percentile(play, 0.95),
    "scrub (median)": percentile(scrub, 0.5),
    "scrub (95%)": percentile(scrub, 0.95),
  };
  await page.close();
  await server.stop();
}
await browser.close();
console.log(
  "Milliseconds to open, to judge, and between frames. A 60 Hz display allows no less than 16.7.",
);
console.table(results);

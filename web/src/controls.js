// The playback controls, and the clock that drives the player.

import { badBoards } from "./batch.js";
import { byId, setText } from "./dom.js";

/** @import { Player } from "./player.js" */
/** @import { Workspace } from "./workspace.js" */

/** After a stall, such as a hidden tab, play goes on from where it was. */
const LONGEST_FRAME = 0.25;

/** @param {Workspace} workspace */
export function mountControls(workspace) {
  const { player } = workspace;
  const scrubber = byId("scrubber", HTMLInputElement);
  const speed = byId("speed", HTMLSelectElement);
  const actions = {
    reset: () => player.reset(),
    back: () => player.seek(player.check - 1),
    play: () => player.toggle(),
    "lesson-play": () => player.toggle(),
    forward: () => player.seek(player.check + 1),
    end: () => player.seek(player.tour.lastCheck),
    "next-fault": () => workspace.nextFault(),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  scrubber.addEventListener("input", () => player.seek(scrubber.valueAsNumber));
  speed.addEventListener("change", () => {
    player.speed = Number(speed.value);
  });
  player.speed = Number(speed.value);

  player.addEventListener("load", () => {
    scrubber.min = String(player.tour.timeline.waiting);
    scrubber.max = String(player.tour.lastCheck);
    byId("next-fault", HTMLButtonElement).disabled = badBoards(workspace.listing).length === 0;
  });
  player.addEventListener("move", () => {
    const { tour, check, playing, phase } = player;
    const { waiting, last } = tour.timeline;
    scrubber.value = String(check);
    scrubber.ariaValueText = check < 0 ? phase : `step ${tour.step(check)}`;
    scrubber.style.setProperty("--done", String((check - waiting) / (last - waiting || 1)));
    for (const button of [byId("play"), byId("lesson-play")]) {
      button.classList.toggle("playing", playing);
      setText(button.children[1], playing ? "Pause" : "Play");
    }
  });

  runClock(player);
}

/** Asks for frames only while something moves. @param {Player} player */
function runClock(player) {
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const honour = () => {
    player.glides = !reducedMotion.matches;
  };
  reducedMotion.addEventListener("change", honour);
  honour();

  let isRunning = false;
  /** @param {number} before */
  const tick = (before) =>
    requestAnimationFrame((now) => {
      player.advance(Math.min(Math.max(now - before, 0) / 1000, LONGEST_FRAME));
      isRunning = player.isMoving;
      if (isRunning) tick(now);
    });
  player.addEventListener("move", () => {
    if (isRunning || !player.isMoving) return;
    isRunning = true;
    tick(performance.now());
  });
}

// Runs the real command and real browsers.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const KTOUR =
  process.env.KTOUR ?? fileURLToPath(new URL("../../target/debug/ktour", import.meta.url));

/** The address of the file that `web/site` built, if that is to be tested in place of the server. */
export const SITE = process.env.KTOUR_SITE && pathToFileURL(process.env.KTOUR_SITE).href;

const scratch = mkdtempSync(join(tmpdir(), "ktour-page-"));
const servers = new Set();
process.on("exit", () => {
  for (const server of servers) server.kill();
  rmSync(scratch, { recursive: true, force: true });
});

/** Writes a scratch file, and gives its path. */
export function file(name, content = "") {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** The output of a command that must succeed. */
export function ktour(...args) {
  return execFileSync(KTOUR, args, { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

/** Starts `ktour view`, on a free port unless one is given. */
export async function serve(...args) {
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const server = spawn(KTOUR, ["view", "--no-open", ...port, ...args], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  servers.add(server);
  const exit = once(server, "exit");
  const stop = () => server.kill() && exit;
  for await (const url of createInterface(server.stdout)) return { url, stop };
  throw new Error("ktour view ended without printing its address");
}

/** The path of the first of some programs that is installed. */
export function onPath(...names) {
  const directories = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => directories.map((it) => join(it, name))).find(existsSync);
  if (!found) throw new Error(`${names.join(" or ")} must be on PATH`);
  return found;
}

/** Chromium's headless shell opens a page with a third of the work that the whole browser does. */
export function launch() {
  const executablePath = onPath("chromium-headless-shell", "chromium");
  return chromium.launch({
    executablePath,
    // The middle two spare a process and a WebGL library that the page does not use.
    args: [
      "--disable-gpu",
      "--in-process-gpu",
      "--disable-software-rasterizer",
      "--enable-bfcache",
    ],
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  });
}

export const LAPTOP = { width: 1280, height: 720 };

/** Waits until the page has done all that it was asked. */
export function ready(page) {
  return page.waitForSelector("body:not([aria-busy])");
}

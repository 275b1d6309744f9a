// The page in headless Chromium and Firefox: `.ci/run browser`. Set BROWSERS to one of their names
// to leave the other out, and SCREENSHOTS to a folder to get pictures.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

const PROGRAM = resolve("build/lockstep");
export const RED = "4 4  0 0 1 0  0 0 0 2  0 0 0 0  0 0 0 0  1 1 1  2 2 3  4 3 1  4 1 1";

export const LONGEST = resolve("corpus/rudolph/longest-game-on-the-largest-board.in");
export const PHONE = { width: 320, height: 640 };

export const folder = mkdtempSync(join(tmpdir(), "lockstep-page-"));

const pathOf = (program) =>
  execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

const LAUNCHERS = {
  chromium: () =>
    chromium.launch({
      executablePath: process.env.CHROMIUM ?? pathOf("chromium"),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-sync",
      ],
      // A user's Chromium ignores a page that changes its address too often, so this one must too.
      ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
    }),
  firefox: () =>
    firefox.launch({
      // This channel speaks WebDriver BiDi, so it needs no Firefox that is patched for Playwright.
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? pathOf("firefox-esr"),
      firefoxUserPrefs: {
        // With no names to look up, none of Firefox's own services can reach its server.
        "network.dns.disabled": true,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "dom.push.connection.enabled": false,
        // Each test has a fresh context, which cannot use a process that was started ahead.
        "dom.ipc.processPrelaunch.enabled": false,
      },
    }),
};
const BROWSERS = process.env.BROWSERS?.split(",") ?? Object.keys(LAUNCHERS);

/** By name. Each is started when a test first needs it. */
const launched = {};
after(async () => {
  for (const browser of Object.values(launched)) await (await browser).close();
  rmSync(folder, { recursive: true });
});

/** The address of each page, by what it is made from. Tests that ask for the same one share it. */
const written = {};

/** Runs lockstep with --html, and gives the page's address. */
function writePage(program, args, input) {
  const file = join(mkdtempSync(join(folder, "test-")), "page.html");
  const env = { ...process.env, XDG_CACHE_HOME: folder };
  // A large turn prints more than spawnSync will hold.
  const stdio = ["pipe", "ignore", "pipe"];
  const run = spawnSync(program, [...args, "--html", file], { input, cwd: folder, env, stdio });
  assert.ok(run.status === 0 || run.status === 1, run.stderr.toString());
  return pathToFileURL(file).href;
}

/** Gives a list that grows by every message, error and request that the page makes. */
function watchForProblems(page) {
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("request", (request) => request.url().startsWith("http") && problems.push(request.url()));
  return problems;
}

/**
 * Opens lockstep's page in each browser, and fails on any error or request that it makes.
 * Other options go to Playwright's page.
 */
export function pageTest(name, { program = PROGRAM, args, input = "", ...options }, body) {
  const key = JSON.stringify([program, args, input]);
  for (const kind of BROWSERS) {
    test(`${name} (${kind})`, async (t) => {
      const address = (written[key] ??= writePage(program, args, input));
      const browser = await (launched[kind] ??= LAUNCHERS[kind]());
      const page = await browser.newPage({ viewport: { width: 1000, height: 760 }, ...options });
      t.after(() => page.close());
      const problems = watchForProblems(page);
      await page.goto(address);
      await body(page, (selector) => page.locator(selector).allTextContents());
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      if (process.env.SCREENSHOTS) {
        const path = join(process.env.SCREENSHOTS, `${t.name}.png`);
        await page.screenshot({ path, fullPage: true });
      }
      assert.deepEqual(problems, []);
    });
  }
}

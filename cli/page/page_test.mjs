// The page in headless Chromium: `.ci/run browser`. Set SCREENSHOTS to a folder to get pictures.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const PROGRAM = resolve("build/lockstep");
const RED = "4 4  0 0 1 0  0 0 0 2  0 0 0 0  0 0 0 0  1 1 1  2 2 3  4 3 1  4 1 1";

const folder = mkdtempSync(join(tmpdir(), "lockstep-page-"));
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"],
});
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/** Runs lockstep with --html, opens the page, and fails on any error or request that it makes. */
function pageTest(name, { program = PROGRAM, args, input = "", ...options }, body) {
  test(name, async () => {
    const file = join(folder, "page.html");
    const env = { ...process.env, XDG_CACHE_HOME: folder };
    const run = spawnSync(program, [...args, "--html", file], { input, cwd: folder, env });
    assert.ok(run.status === 0 || run.status === 1, run.stderr.toString());
    const page = await browser.newPage({ viewport: { width: 1000, height: 760 }, ...options });
    const problems = [];
    page.on("console", (message) => problems.push(message.text()));
    page.on("pageerror", (error) => problems.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith("http") && problems.push(request.url()),
    );
    await page.goto(pathToFileURL(file).href);
    await body(page, (selector) => page.locator(selector).allTextContents());
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
    }
    assert.deepEqual(problems, []);
    await page.close();
  });
}

pageTest("stepping", { args: ["trace", "new-game"], input: RED }, async (page, texts) => {
  assert.deepEqual(await texts("#position"), ["Start"]);
  await page.click("#forward");
  assert.deepEqual(await texts(".sentence"), ["piece 1 moves right to (1, 2)"]);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await texts(".rule"), ["red"]);
  assert.ok((await texts(".figure title")).includes("piece 2 on (1, 3)"));
  await page.keyboard.press("ArrowLeft");
  assert.ok((await texts(".figure title")).includes("piece 2 on (1, 2)"));
  await page.locator("#slider").fill("0");
  await page.click("#play");
  await page.getByText("move 2").waitFor();
  await page.click("#play");
  assert.deepEqual(await texts("#play"), ["Play"]);
});

pageTest(
  "jump",
  { args: ["trace", "new-game-2", "--mutant", "red-keeps-order"], input: RED, colorScheme: "dark" },
  async (page, texts) => {
    await page.click("#jump");
    const [right, wrong] = await texts(".sentence");
    assert.match(right, /now 2, 1$/);
    assert.match(wrong, /now 1, 2$/);
    assert.equal(await page.locator("svg .differs").count(), 2);
  },
);

pageTest(
  "longest game on a phone",
  {
    args: ["trace", "rudolph", resolve("corpus/rudolph/longest-game-on-the-largest-board.in")],
    viewport: { width: 360, height: 740 },
  },
  async (page, texts) => {
    await page.keyboard.press("End");
    assert.match((await texts("#position"))[0], /^Turn 1000 of 1000/);
    const scores = (await texts(".facts li")).map((text) => text.match(/score (\d+)/)[1]);
    assert.equal(
      `${scores.join(" ")}\n`,
      readFileSync("corpus/rudolph/longest-game-on-the-largest-board.out", "utf8"),
    );
    await page.locator("#slider").fill("900");
    await page.check("#zoom");
  },
);

pageTest(
  "diagnosis",
  {
    args: [
      "check",
      "rudolph",
      resolve("examples/solutions/rudolph/stun_adds_up.py"),
      "--seed",
      "1",
    ],
  },
  async (page, texts) => {
    assert.deepEqual(await texts("#verdict"), ["wrong-answer"]);
    assert.deepEqual(await texts(".leader .label"), ["R", "R"]);
    assert.match((await texts("#diagnosis"))[0], /stun/);
    await page.click("#jump");
    await page.click("#copy");
    assert.equal(
      await page.evaluate(() => getSelection().toString().trim()),
      (await texts("#input"))[0].trim(),
    );
  },
);

pageTest(
  "snake",
  { args: ["trace", "snake", resolve("corpus/snake/bites-its-middle.in")] },
  async (page, texts) => {
    assert.equal(await page.locator("svg .red").count(), 1);
    assert.equal(await page.locator("svg .chain").count(), 0);
    await page.keyboard.press("End");
    assert.equal(await page.locator("svg .red").count(), 0, "every apple is eaten");
    assert.deepEqual(await texts(".figure title"), ["the snake on (2, 2)"]);
    assert.match(await page.locator("svg .chain").getAttribute("d"), /M25 25L35 25.*M25 15L15 15/);
  },
);

pageTest(
  "above the board",
  { args: ["trace", "magic-forest"], input: "5 5 1  2 1" },
  async (page, texts) => {
    await page.click("#forward");
    assert.deepEqual(await texts(".figure title"), ["golem 1 on (-1, 2)"]);
    const [golem, board] = await Promise.all(
      [".figure", "article svg"].map((part) => page.locator(part).boundingBox()),
    );
    assert.ok(golem.y >= board.y);
  },
);

const FIELD = "2 4 2 2  ....  .#..  0 7 -2 0  0 0 0 5  1 1 2  2 1 1  R R";
pageTest(
  "wide shapes",
  {
    program: resolve("build/harvest"),
    args: ["trace", "harvest", "--mutant", "rocks-are-soft"],
    input: FIELD,
  },
  async (page, texts) => {
    const right = (selector) => texts(`article:first-child ${selector}`);
    assert.deepEqual(await right(".number"), ["7", "-2", "5"]);
    assert.deepEqual(await right(".solid title"), ["cart 1"]);
    await page.click("#jump");
    assert.deepEqual(await right(".number"), ["5"]);
    assert.deepEqual(await right(".figure title"), ["cart 1 on (1, 2)", "a crow on (2, 1)"]);
    assert.deepEqual(await right(".facts li"), ["harvest: 5000000000", "cart 1: width 2"]);
    assert.equal(await page.locator("svg .differs").count(), 4);
    await page.keyboard.press("End");
    assert.deepEqual(await right(".figure title"), ["cart 1 on (1, 3)"]);
    await page.click("#jump");
  },
);

const MARKUP = "</script><!--<script><img src=x onerror=alert(1)>{{page.css}}";
writeFileSync(
  join(folder, "<b>bold.py"),
  `import sys\nfor to in sys.stdout, sys.stderr: print(${JSON.stringify(MARKUP)}, file=to)\n`,
);
pageTest("markup stays text", { args: ["check", "rudolph", "<b>bold.py"] }, async (page, texts) => {
  assert.deepEqual(await texts("#actual"), [MARKUP]);
  assert.deepEqual(await texts("#errors"), [MARKUP]);
  assert.deepEqual(await texts("#subject"), ["<b>bold.py"]);
  assert.equal(await page.locator("img, b").count(), 0);
});

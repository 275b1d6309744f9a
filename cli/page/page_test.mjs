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

const LONGEST = resolve("corpus/rudolph/longest-game-on-the-largest-board.in");
const PHONE = { width: 320, height: 640 };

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
  "korean",
  {
    args: [
      "check",
      resolve("examples/solutions/rudolph/stun_adds_up.py"),
      "--seed",
      "1",
      "--lang",
      "ko",
    ],
    viewport: PHONE,
  },
  async (page, texts) => {
    assert.equal(await page.getAttribute("html", "lang"), "ko");
    await page.click("#jump");
    assert.match((await texts(".sentence"))[0], /번 산타/);
    assert.match((await texts("#verdict"))[0], /^틀렸습니다/);
    const labels = await page
      .locator("[aria-label]")
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    const words = await texts(
      "main h2, #case h2, main button, #position, #legend, #difference, .facts li:not(#variables li)",
    );
    assert.ok(labels.length > 8 && words.length > 15);
    assert.deepEqual(
      [...labels, ...words].filter((text) =>
        /[a-z]{3}|[{}]/.test(text.replace("stun-adds-up", "")),
      ),
      [],
    );
  },
);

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
    args: ["trace", "rudolph", LONGEST],
    viewport: PHONE,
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
  "a view depends on the move alone",
  { args: ["trace", "rudolph", LONGEST] },
  async (page) => {
    const view = () => page.locator("#games").innerHTML();
    await page.check("#zoom");
    for (let turn = 0; turn < 60; turn++) await page.keyboard.press("ArrowDown");
    const fromAbove = await view();
    const frame = await page.locator("article svg").boundingBox();
    const boxes = await Promise.all(
      (await page.locator(".figure").all()).map((figure) => figure.boundingBox()),
    );
    assert.ok(
      boxes.some(
        ({ x, y }) =>
          x > frame.x && y > frame.y && x < frame.x + frame.width && y < frame.y + frame.height,
      ),
    );
    for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp"])
      await page.keyboard.press(key);
    assert.equal(await view(), fromAbove);
  },
);

pageTest("going to a turn", { args: ["trace", "rudolph", LONGEST] }, async (page, texts) => {
  await page.fill("#turn", "700");
  await page.keyboard.press("Enter");
  await page.click("#back");
  const place = await texts("#position");
  assert.match(place[0], /^Turn (699|700) of 1000/);
  await page.reload();
  assert.deepEqual(await texts("#position"), place);
  for (const control of ["#back", "#slider", "#zoom", "#turn"]) {
    await page.focus(control);
    await page.keyboard.press("Space");
    assert.deepEqual(await texts("#play"), ["Pause"], control);
    await page.keyboard.press("Space");
    assert.deepEqual(await texts("#play"), ["Play"], control);
  }
  assert.equal(await page.isChecked("#zoom"), false);
});

const santas = Array.from({ length: 30 }, (_, i) => `${i + 1} ${20 + i} ${50 - i}`);
santas[29] = "30 50 50";
pageTest(
  "a move that one game lacks",
  {
    args: ["trace", "rudolph", "--mutant", "santa-30-never-moves"],
    input: `50 2 30 1 1  1 1  ${santas.join(" ")}`,
  },
  async (page, texts) => {
    const keys = [
      { key: "d", code: "KeyD" },
      { key: "D", code: "KeyD" },
      { key: "ㅇ", code: "KeyD" },
    ];
    for (const key of keys) {
      await page.keyboard.press("Home");
      await page.dispatchEvent("body", "keydown", key);
      const [right, wrong] = await texts(".sentence");
      assert.match(right, /^Santa 30 /);
      assert.equal(wrong, "It has no such move.");
    }
    for (let move = 0; move < 6; move++) {
      await page.keyboard.press("ArrowRight");
      const [right, wrong] = await texts(".sentence");
      assert.equal(right, wrong);
      assert.deepEqual(
        (await texts(".facts .differs")).map((text) => text.split(":")[0]),
        ["Santa 30", "Santa 30"],
      );
    }
  },
);

pageTest(
  "off the board",
  { args: ["trace", "rudolph"], input: "3 1 1 3 1  1 1  1 1 2" },
  async (page, texts) => {
    assert.doesNotMatch(await page.locator("#player").innerText(), /turn 0/i);
    while (!/off the board/.test((await texts(".sentence"))[0])) {
      assert.ok(await page.locator("#slider").evaluate((slider) => slider.value !== slider.max));
      await page.click("#forward");
    }
    assert.deepEqual(await texts(".figure title"), ["Rudolph on (1, 2)"]);
  },
);

pageTest(
  "stacks on a phone",
  { args: ["trace", "new-game"], input: RED, viewport: PHONE },
  async (page, texts) => {
    for (const key of ["ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
    assert.deepEqual(await texts(".stack"), ["(1, 3), from the bottom: 2↑ 1→"]);
    assert.match((await texts("#legend"))[0], /striped.*crossed.*arrow.*stack.*outline/);
    const fills = await page
      .locator("svg .active")
      .evaluateAll((marks) => marks.map((mark) => getComputedStyle(mark).fill));
    assert.deepEqual([...new Set(fills)], ["none"]);
  },
);

const checking = (/** @type {string} */ file) => ["check", "rudolph", file, "--seed", "1"];
const STUN_ADDS_UP = resolve("examples/solutions/rudolph/stun_adds_up.py");

pageTest("diagnosis", { args: checking(STUN_ADDS_UP) }, async (page, texts) => {
  assert.deepEqual(await texts("#verdict"), ["wrong-answer"]);
  assert.deepEqual(await texts(".leader .label"), ["R", "R"]);
  assert.match((await texts("#diagnosis"))[0], /stun/);
  await page.click("#jump");
  const [, wrong, right] = (await texts("#difference"))[0].match(/stun (\d+), not (\d+)/);
  assert.deepEqual(
    (await texts("article .facts .differs")).map((text) => text.match(/stun (\d+)/)[1]),
    [right, wrong],
  );
  await page.click("#copy");
  assert.equal(
    await page.evaluate(() => getSelection().toString().trim()),
    (await texts("#input"))[0].trim(),
  );
});

pageTest(
  "diagnosis on a phone",
  { args: checking(STUN_ADDS_UP), viewport: PHONE },
  async (page) => {
    const { y, height } = await page.locator("article svg").first().boundingBox();
    assert.ok(y + height <= PHONE.height, `the board ends at ${y + height}`);
  },
);

const SLIP = "score[santa] = power";
writeFileSync(
  join(folder, "slip.py"),
  readFileSync("examples/solutions/rudolph/right.py", "utf8").replace(
    "score[santa] += power",
    `${SLIP} + score[santa] // 2`,
  ),
);
pageTest("a slip", { args: checking("slip.py") }, async (page, texts) => {
  assert.ok((await texts("#source .suspect")).some((text) => text.includes(SLIP)));
  assert.deepEqual(await texts("article h2"), ["By the rules", "Your program, by its variables"]);
  await page.click("#jump");
  assert.match((await texts("#variables .differs")).join("\n"), /^score = .*$/);
  assert.doesNotMatch((await texts("#difference"))[0], /stun/);
  assert.equal(await page.locator("article .facts .differs").count(), 2);
  await page.getByText("Suspect move").click();
  assert.match((await texts(".sentence"))[0], /is hit by Rudolph, gains/);
});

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

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

pageTest("x and y", { args: ["trace", "microbes"], input: "4 1  2 0 3 1" }, async (page, texts) => {
  await page.click("#forward");
  assert.deepEqual(await texts(".figure title"), ["group 1 on (2, 0)"]);
  assert.equal((await texts(".axis")).join(" "), "3 2 1 0 0 1 2 3 x y");
  const group = await middleOf(page.locator(".figure"));
  const [yIsZero, xIsTwo] = [3, 6].map((i) => page.locator(".axis").nth(i));
  assert.ok(Math.abs(group.y - (await middleOf(yIsZero)).y) < 3);
  assert.ok(Math.abs(group.x - (await middleOf(xIsTwo)).x) < 3);
});

const FLOOR = "1 1 1 1 0  1 3 3 1 0  1 3 3 0 0  1 1 1 1 0  0 0 0 0 4";
const CUBE = `5 2 1  ${FLOOR}  ${"0 0 0 0  ".repeat(4)} 0 2 0 0  4 0 0 5`;
pageTest(
  "panels",
  { args: ["trace", "escape-unknown-space"], input: CUBE },
  async (page, texts) => {
    assert.equal((await texts("svg .panel")).length, 6);
    assert.deepEqual([...new Set(await texts(".axis"))].sort(), ["0", "1", "2", "3", "4"]);
    assert.deepEqual(await texts(".figure title"), [
      "anomaly 1 on floor (4, 0)",
      "the time machine on top face (0, 1)",
    ]);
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

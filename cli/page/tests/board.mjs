// What is drawn of a game.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { LONGEST, pageTest, PHONE, RED } from "./browser.mjs";

pageTest(
  "jump",
  { args: ["trace", "new-game-2", "--mutant", "red-keeps-order"], input: RED, colorScheme: "dark" },
  async (page, texts) => {
    await page.click("#jump");
    const [right, wrong] = await texts(".sentence");
    assert.match(right, /now 2, 1$/);
    assert.match(wrong, /now 1, 2$/);
    assert.equal(await page.locator("svg .differs").count(), 2);
    assert.deepEqual(await texts(".stack.differs"), [
      "(1, 3), from the bottom: 2↑ 1→",
      "(1, 3), from the bottom: 1→ 2↑",
    ]);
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

pageTest(
  "a shared cell is no stack",
  { args: ["trace", "rudolph"], input: "3 1 1 3 1  1 1  1 1 2" },
  async (page, texts) => {
    await page.click("#forward");
    assert.deepEqual(await texts(".shared"), ["(1, 2) is shared by R, 1"]);
    assert.doesNotMatch(await page.locator("#player").innerText(), /bottom/);
    const [rudolph, santa] = await Promise.all(
      (await page.locator(".figure .body").all()).map((disc) => disc.boundingBox()),
    );
    assert.ok(Math.abs(rudolph.width - rudolph.height) < 1 && rudolph.x < santa.x);
  },
);

pageTest(
  "an area, and its entry in the key",
  { args: ["trace", "ancient-ruins", resolve("corpus/ancient-ruins/busy-5x5-5-turns.in")] },
  async (page, texts) => {
    assert.equal(await page.locator("svg .area").count(), 0);
    await page.click("#forward");
    assert.equal(await page.locator("svg .area").count(), 1);
    assert.match((await texts("#legend"))[0], /a thick outline/);
  },
);

pageTest(
  "paints of one tint",
  { args: ["trace", "medusa", resolve("corpus/medusa/busy-9x9-30-warriors-11-turns.in")] },
  async (page, texts) => {
    const tiles = (await texts("#legend"))[0].match(/a [a-z ]*tile[a-z ]*?(?= is )/g);
    assert.equal(new Set(tiles).size, 5);
  },
);

/** A shark on every cell. The first, on (1, 2), swims to the edge and back. The others stay. */
const FULL_SEA = Array.from({ length: 10000 }, (_, i) => {
  const cell = (i + 1) % 10000;
  return `${Math.floor(cell / 100) + 1} ${(cell % 100) + 1} ${i === 0 ? 150 : 0} 3 ${10000 - i}`;
});
pageTest(
  "a crowd",
  {
    args: ["trace", "fishing-king", "--mutant", "turning-costs-a-step"],
    input: `100 100 10000\n${FULL_SEA.join("\n")}`,
  },
  async (page, texts) => {
    await page.click("#jump");
    for (const isCloseUp of [true, false]) {
      await page.setChecked("#zoom", isCloseUp);
      assert.ok((await page.locator("#games *").count()) < (isCloseUp ? 2000 : 400));
      assert.deepEqual(await texts(".named title"), ["shark 1 on (1, 48)", "shark 1 on (1, 49)"]);
    }
    assert.equal(await page.locator("svg.distant rect.differs").count(), 2);
    const length = await page
      .locator("svg .crowd")
      .first()
      .evaluate((crowd) => crowd.getTotalLength());
    assert.equal(length / 10, 9998, "shark 1 has left a cell, and the angler has emptied one");
    const facts = await texts("article:first-child .facts li");
    assert.ok(facts.length < 40);
    assert.match(facts[1], /^shark 1:/);
    assert.equal(facts.at(-1), "and 9987 more");
    assert.match((await texts("#legend"))[0], /a small square/);
  },
);

// Which cells a board shows, and what stands around them.
/* global Replay */
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { pageTest, PHONE } from "./browser.mjs";

/** For each board, the titles of the figures that a user can point at. */
const figuresInSight = (page) =>
  page.locator("article svg").evaluateAll((boards) =>
    boards.map((board) => {
      board.scrollIntoView({ block: "end" });
      return [...board.querySelectorAll(".figure")]
        .filter((figure) => {
          const { x, y, width, height } = figure.querySelector(".body").getBoundingClientRect();
          const hits = document.elementsFromPoint(x + width / 2, y + height / 2);
          return hits.some((hit) => figure.contains(hit));
        })
        .map((figure) => figure.querySelector("title").textContent);
    }),
  );

/** The numbers of rows and columns that lie over the grid, a paint or a figure. */
const numbersOverTheBoard = (page) =>
  page.locator("article .axis").evaluateAll((numbers) =>
    numbers
      .filter((number) => {
        const board = number.closest("svg");
        board.scrollIntoView({ block: "end" });
        const { x, y, width, height } = number.getBoundingClientRect();
        const [across, down] = [x + width / 2, y + height / 2];
        const grid = board.querySelector(".grid").getBoundingClientRect();
        return (
          (across > grid.left && across < grid.right && down > grid.top && down < grid.bottom) ||
          document
            .elementsFromPoint(across, down)
            .some((hit) => hit !== number && hit !== board && board.contains(hit))
        );
      })
      .map((number) => number.textContent),
  );

const SHARKS = resolve("corpus/fishing-king/busy-20x22-22-turns.in");
pageTest(
  "the close-up holds the differing figure",
  { args: ["trace", "fishing-king", SHARKS, "--mutant", "turning-costs-a-step"], viewport: PHONE },
  async (page, texts) => {
    await page.check("#zoom");
    await page.click("#jump");
    const places = (await texts(".sentence")).map((text) =>
      text.replace(/^(shark \d+) .*(\(.*\)).*/, "$1 on $2"),
    );
    assert.notEqual(places[0], places[1]);
    for (const viewport of [PHONE, { width: 1400, height: 500 }]) {
      await page.setViewportSize(viewport);
      const [right, wrong] = await figuresInSight(page);
      assert.ok(right.includes(places[0]), `${places[0]} is not among ${right}`);
      assert.ok(wrong.includes(places[1]), `${places[1]} is not among ${wrong}`);
      assert.deepEqual(await numbersOverTheBoard(page), []);
    }
  },
);

pageTest(
  "the close-up grows to hold both the move and the difference",
  {
    args: ["trace", "rudolph", "--mutant", "santa-30-never-moves"],
    input: `50 2 30 1 1  1 1  ${Array.from({ length: 30 }, (_, i) => `${i + 1} ${i + 5} 9`).join(" ")}`,
  },
  async (page, texts) => {
    await page.check("#zoom");
    await page.click("#jump");
    while (!(await texts(".sentence"))[0].startsWith("Rudolph")) await page.click("#forward");
    for (const titles of await figuresInSight(page))
      assert.match(titles.join(), /Rudolph on.*Santa 30 on/);
  },
);

const KNIGHTS = resolve("corpus/royal-knights/auto-kills-edge-by-top-left.in");
pageTest(
  "a body that sticks out of the board",
  { args: ["trace", "royal-knights", KNIGHTS, "--mutant", "edge-by-top-left"] },
  async (page) => {
    await page.click("#jump");
    const isWhole = await page.locator("article:last-child svg").evaluate((board) => {
      const [frame, grid] = [board.viewBox.baseVal, board.querySelector(".grid").getBBox()];
      const ends = [...board.querySelectorAll(".solid")].map((body) => body.getBBox());
      /** @param {DOMRect} box */
      const holds = (box) =>
        ends.every(
          (end) => end.x + end.width < box.x + box.width && end.y + end.height < box.y + box.height,
        );
      return holds(frame) && !holds(grid);
    });
    assert.ok(isWhole);
    assert.deepEqual(await numbersOverTheBoard(page), []);
  },
);

pageTest(
  "a figure a million cells away",
  { args: ["trace", "rudolph"], input: "50 1 1 1 1  25 25  1 1 2" },
  async (page, texts) => {
    // A user's variable may hold any number, and no built-in mistake goes so far.
    await page.evaluate(() => {
      const { at } = Replay.prototype;
      Replay.prototype.at = function (moment) {
        const view = at.call(this, moment);
        const far = { ...view.scene.figures.get("Rudolph"), cells: [[1e6, -7]], look: "far" };
        const figures = new Map(view.scene.figures).set("Rudolph", far);
        return { ...view, scene: { ...view.scene, figures } };
      };
    });
    await page.click("#forward");
    for (const isCloseUp of [false, true]) {
      await page.setChecked("#zoom", isCloseUp);
      assert.ok((await figuresInSight(page))[0].includes("Rudolph on (1000000, -7)"));
      assert.deepEqual(await numbersOverTheBoard(page), []);
    }
    assert.ok((await texts(".facts li")).includes("Rudolph is off the board, on (1000000, -7)"));
  },
);

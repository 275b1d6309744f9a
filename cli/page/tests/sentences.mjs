// Each move's sentence, against what the page draws for it. games/sentences_test.cpp holds the
// sentences to the scenes in more detail; this shows that the scenes reach the screen in step.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { folder, pageTest } from "./browser.mjs";

const MOVES = 30;
const CELL = String.raw`(?:\w+ face |floor )?\(-?\d+, -?\d+\)`;
const ARRIVAL = new RegExp(
  `(?:(?<!from ${CELL} |leads )to|red at|(?:ends|now|is|camp) on|reach|between) (${CELL})`,
);
const DEPARTURE = /(?:catches|eats) (shark \d+)|is caught|vanishes$|escapes$|off the board$|dies,/;
const STEP = /steps? (up|down|left|right)$/;
const NEW_NUMBERS = /^spares \d|the relics vanish|is boosted|\) loses|woods (grow|seed)/;

const tracing = (game, name) => ["trace", game, resolve("corpus", game, name)];

/** The case of middling size: the shortest ones have hardly a move. */
function shortCaseOf(game) {
  const sizeOf = (name) => statSync(join("corpus", game, name)).size;
  const names = readdirSync(join("corpus", game)).filter((name) => name.endsWith(".in"));
  return names.sort().sort((a, b) => sizeOf(a) - sizeOf(b))[names.length >> 1];
}

/** Runs in the page, and gives what the start and each of the first moves show. */
function watchMoves(moves) {
  const textsOf = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  const slider = document.querySelector("#slider");
  document.querySelector("#zoom:checked")?.click();
  return Array.from({ length: Math.min(moves, Number(slider.max)) + 1 }, () => {
    const shown = {
      sentence: textsOf(".sentence")[0].replace(/\.$/, "").toLowerCase(),
      titles: textsOf(".figure title").map((title) => title.toLowerCase()),
      numbers: textsOf("svg .number").join(),
    };
    document.querySelector("#forward").click();
    return shown;
  });
}

/** Holds one move to its sentence, and says whether the sentence told of anything to be seen. */
function checkMove(before, { sentence, titles, numbers }) {
  const nameIn = (title) => title.split(" on ")[0];
  const subject = [...before.titles, ...titles]
    .map(nameIn)
    .find((name) => sentence.startsWith(`${name} `));
  const arrival = sentence.match(ARRIVAL);
  const departure = sentence.match(DEPARTURE);
  const failure = `"${sentence}" is shown over: ${titles.join("; ")}`;
  if (arrival) {
    // A sentence about "it" or "the head" names nobody, so anyone on that cell will do.
    const isThere = (title) => title === `${subject ?? nameIn(title)} on ${arrival[1]}`;
    assert.ok(titles.some(isThere), failure);
  } else if (departure) {
    const name = departure[1] ?? subject;
    assert.ok(before.titles.map(nameIn).includes(name), failure);
    assert.ok(!titles.map(nameIn).includes(name), failure);
  } else if (STEP.test(sentence)) {
    assert.notDeepEqual(titles.toSorted(), before.titles.toSorted(), failure);
  } else if (NEW_NUMBERS.test(sentence)) {
    assert.notEqual(numbers, before.numbers, sentence);
  } else {
    return false;
  }
  return true;
}

const GAMES = readdirSync("corpus").filter((name) => statSync(join("corpus", name)).isDirectory());

// One tab visits all the pages, as a tab for each game would take several times as long.
pageTest(
  "every game's sentences",
  { args: tracing("snake", shortCaseOf("snake")) },
  async (page) => {
    for (const game of GAMES) {
      const file = join(folder, `${game}.html`);
      const args = [...tracing(game, shortCaseOf(game)), "--lang", "en", "--html", file];
      execFileSync(resolve("build/lockstep"), args, { stdio: "ignore" });
      await page.goto(pathToFileURL(file).href);
      const shown = await page.evaluate(watchMoves, MOVES);
      const checked = shown.slice(1).filter((move, i) => checkMove(shown[i], move));
      assert.ok(checked.length > 0, `no sentence of ${game} tells of anything to be seen`);
    }
  },
);

pageTest(
  "one shark of 600",
  { args: tracing("fishing-king", "full-board-size-with-600-sharks.in") },
  async (page, texts) => {
    for (let move = 0; move < 4; move++) await page.click("#forward");
    assert.match((await texts(".sentence"))[0], /^shark 3 bounces, and ends on \(86, 89\)/i);
    assert.deepEqual(
      (await texts(".figure title")).filter((title) => title.startsWith("shark 3 ")),
      ["shark 3 on (86, 89)"],
    );
  },
);

pageTest(
  "the first difference among many fireballs",
  { args: [...tracing("fireballs", "busy-9x9-16-turns.in"), "--mutant", "mass-1-burns-out"] },
  async (page, texts) => {
    await page.click("#jump");
    const [rightly, wrongly] = await texts(".sentence");
    const [, cell, first] = rightly.match(/merge on (\(.*?\)) into (\d+) to/);
    assert.match(wrongly, /burn out/);
    const [right, wrong] = await Promise.all(
      [0, 1].map((i) => page.locator("article").nth(i).locator(".figure title").allTextContents()),
    );
    assert.ok(right.includes(`fireball ${first} on ${cell}`), right.join("; "));
    assert.deepEqual(
      wrong.filter((title) => title.endsWith(cell)),
      [],
    );
  },
);

pageTest(
  "the block that turns",
  { args: tracing("ancient-ruins", shortCaseOf("ancient-ruins")) },
  async (page, texts) => {
    await page.click("#forward");
    const [, row, column] = (await texts(".sentence"))[0].match(/block around \((\d), (\d)\)/);
    // A cell is 10 units wide, and cell (1, 1) starts at (10, 10).
    const outline = await page.locator("svg .area").evaluate((area) => {
      const { x, y, width, height } = area.getBBox();
      return [y, x, height, width].map((units) => Math.round(units / 10));
    });
    assert.deepEqual(outline, [row - 1, column - 1, 3, 3]);
    await page.click("#forward");
    assert.equal(await page.locator("svg .area").count(), 0);
  },
);

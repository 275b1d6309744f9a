// Moving through a game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { LONGEST, pageTest, PHONE, RED } from "./browser.mjs";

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

const LONG_GAME = { args: ["trace", "rudolph", LONGEST] };
const turnOf = async (page) => Number((await page.textContent("#position")).match(/\d+/));
const untilAddressIs = (page, hash) => page.waitForFunction((it) => location.hash === it, hash);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Opens the page anew, as a link to it does. */
async function follow(page, hash) {
  const [file] = page.url().split("#");
  await page.goto("about:blank");
  await page.goto(file + hash);
}

pageTest(
  "a key that is held",
  { args: ["trace", "new-game", resolve("corpus/new-game/ends-in-turn-1000.in")] },
  async (page, texts) => {
    const { draws, hash } = await page.evaluate(() => {
      const observer = new MutationObserver(() => {});
      observer.observe(document.getElementById("position"), { childList: true });
      const send = (type, repeat) =>
        document.body.dispatchEvent(
          new KeyboardEvent(type, { key: "ArrowDown", repeat, bubbles: true }),
        );
      for (let i = 0; i < 250; i++) send("keydown", i > 0);
      send("keyup", false);
      return { draws: observer.takeRecords().length, hash: location.hash };
    });
    assert.match(hash, /^#250\./);
    assert.equal(draws, 1, "the repeats wait for a frame");
    await page.getByText("Turn 250 of 1000").waitFor();
    const place = await texts("#position");
    await page.reload();
    assert.deepEqual(await texts("#position"), place);

    await page.locator("#slider").evaluate((slider) => {
      for (let index = 250; index > 0; index--) {
        slider.value = index;
        slider.dispatchEvent(new Event("input"));
      }
    });
    await untilAddressIs(page, "#1.1");
  },
);

pageTest("the address", LONG_GAME, async (page, texts) => {
  await follow(page, "#700.2");
  assert.deepEqual(await texts("#position"), ["Turn 700 of 1000, move 2"]);
  const frame = () => page.getAttribute("article svg", "viewBox");
  for (const [isOn, ending] of [
    [false, "whole"],
    [true, "close-up"],
  ]) {
    await page.setChecked("#zoom", isOn);
    const before = await frame();
    await untilAddressIs(page, `#700.2/${ending}`);
    await page.reload();
    assert.deepEqual([await page.isChecked("#zoom"), await frame()], [isOn, before]);
  }
  await page.evaluate(() => (location.hash = "#12"));
  await page.getByText("Turn 12 of 1000").waitFor();
  await follow(page, "#nonsense");
  assert.deepEqual(await texts("#position"), ["Start"]);
});

pageTest(
  "the close-up follows the window",
  { args: ["trace", "fishing-king", resolve("corpus/fishing-king/busy-20x22-22-turns.in")] },
  async (page) => {
    const untilWidthInCells = (least, most) =>
      page.waitForFunction(
        ([low, high]) => {
          const cells = document.querySelector("article svg").viewBox.baseVal.width / 10;
          return cells >= low && cells < high;
        },
        [least, most],
      );
    await untilWidthInCells(22, 26);
    await page.check("#zoom");
    await untilWidthInCells(13, 16);
    await page.setViewportSize(PHONE);
    await untilWidthInCells(5, 11);
    await follow(page, "");
    assert.ok(await page.isChecked("#zoom"), "on a phone it is too large to read whole");
  },
);

pageTest("the turn box", LONG_GAME, async (page, texts) => {
  const turnAfter = async (text, ...keys) => {
    await page.focus("#turn");
    await press(page, ...text, ...keys);
    assert.equal(await page.locator("#turn:focus").count(), 0, `${text} ${keys}`);
    assert.equal(await page.inputValue("#turn"), String(await turnOf(page)));
    return turnOf(page);
  };
  assert.equal(await turnAfter("700", "Enter", "ArrowDown"), 701);
  assert.equal(await turnAfter("50", "ArrowUp"), 49);
  assert.equal(await turnAfter("60", "ArrowDown"), 61);
  assert.equal(await turnAfter("9", "Escape"), 61);
  assert.equal(await turnAfter("", "Backspace", "Enter"), 61);
  assert.equal(await turnAfter("5000", "Enter"), 1000);
  assert.equal(await turnAfter("3", "ArrowLeft", "2", "Enter"), 23);
  await page.focus("#turn");
  await press(page, "Space");
  assert.deepEqual(await texts("#play"), ["Pause"]);

  await page.focus("#turn");
  await press(page, "4");
  await page
    .getByText((await texts("#position"))[0], { exact: true })
    .waitFor({ state: "detached" });
  await press(page, "2", "Enter");
  assert.equal(await turnOf(page), 42, "playback leaves what is typed alone");
});

pageTest("the space bar", LONG_GAME, async (page, texts) => {
  const spaceOn = async (control) => {
    await page.focus(control);
    await press(page, "Space");
    return (await texts("#play"))[0];
  };
  assert.equal(await spaceOn("#copy"), "Play");
  await page.locator("#copy", { hasNotText: "Copy" }).waitFor();
  const wasCloseUp = await page.isChecked("#zoom");
  assert.equal(await spaceOn("#zoom"), "Play");
  assert.equal(await page.isChecked("#zoom"), !wasCloseUp);
  assert.equal(await spaceOn("#turn-forward"), "Play");
  await press(page, "Space");
  assert.equal(await turnOf(page), 2);
  assert.equal(await spaceOn("#slider"), "Pause");
  assert.equal(await spaceOn("#play"), "Play");

  await page.click("#forward");
  await page.keyboard.down("Space");
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  assert.deepEqual(
    await texts("#play"),
    ["Pause"],
    "after a click it plays, however long it is held",
  );
});

const STUN_ADDS_UP = resolve("examples/solutions/rudolph/stun_adds_up.py");
pageTest(
  "a check opens at the first difference",
  { args: ["check", "rudolph", STUN_ADDS_UP, "--seed", "1"] },
  async (page, texts) => {
    const opening = await texts("#position");
    assert.equal(await page.evaluate(() => location.hash), "");
    await press(page, "Home", "d");
    assert.deepEqual(await texts("#position"), opening);
    await follow(page, "#0.0");
    assert.deepEqual(await texts("#position"), ["Start"]);
  },
);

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

// They all fly the same way and never meet, so their 1,000 turns are too many for one page.
const fireballs = Array.from(
  { length: 400 },
  (_, i) => `${Math.floor(i / 20) + 1} ${(i % 20) + 1} 5 1 3`,
);
pageTest(
  "only some turns",
  {
    args: ["trace", "fireballs", "--mutant", "up-is-down", "--turns", "7-9"],
    input: `20 400 1000  ${fireballs.join(" ")}`,
  },
  async (page, texts) => {
    assert.deepEqual(await texts("#position"), ["Before turn 7 of 1000"]);
    assert.match(await page.innerText("#held-turns:visible"), /7.*9/);
    assert.match((await texts("#difference"))[0], /^They part in turn 1:/);
    assert.ok(await page.isHidden("#jump"));
    for (const [typed, turn] of [
      ["2", 7],
      ["8", 8],
      ["900", 9],
    ]) {
      await page.fill("#turn", typed);
      await press(page, "Enter");
      assert.match((await texts("#position"))[0], new RegExp(`^Turn ${turn} of 1000`));
    }
    await follow(page, "#2.5");
    assert.deepEqual(await texts("#position"), ["Before turn 7 of 1000"]);
    await press(page, "ArrowRight");
    assert.deepEqual(await texts("#position"), ["Turn 7 of 1000, move 1"]);
  },
);

pageTest(
  "a game that ends early",
  {
    args: ["trace", "fishing-king", "--mutant", "last-column-is-missed"],
    input: "2 3 1  1 3 0 1 5",
  },
  async (page, texts) => {
    await page.click("#jump");
    assert.deepEqual(await texts(".sentence"), [
      "the angler catches shark 1 on (1, 3), of size 5",
      "This game is over.",
    ]);
  },
);

// What the page says of a person's solution.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { folder, pageTest, PHONE } from "./browser.mjs";

const LAPTOP = { width: 1280, height: 800 };
const STUN_ADDS_UP = resolve("examples/solutions/rudolph/stun_adds_up.py");
const checking = (file) => ["check", "rudolph", file, "--seed", "1"];

/** Writes the right solution of Rudolph with one change, and gives the file's name. */
function rightBut(name, from, to) {
  const right = readFileSync("examples/solutions/rudolph/right.py", "utf8");
  writeFileSync(join(folder, name), right.replace(from, to));
  return name;
}

/** Each selector has elements, and all of them are wholly in view without scrolling. */
async function assertOnFirstScreen(page, ...selectors) {
  for (const selector of selectors) {
    const areInView = await page.locator(selector).evaluateAll((all) =>
      all.map((element) => {
        const { top, bottom, height } = element.getBoundingClientRect();
        return height > 0 && top + scrollY >= 0 && bottom + scrollY <= innerHeight;
      }),
    );
    assert.ok(areInView.length > 0 && areInView.every(Boolean), `${selector} is out of view`);
  }
}

/** No text is clipped by its element, and no label is wider than its button. */
async function assertNothingIsCut(page) {
  const cut = await page.locator("body :not(svg, svg *, input)").evaluateAll((all) =>
    all
      .filter((element) => {
        const { scrollWidth, clientWidth, scrollHeight, clientHeight } = element;
        const mayClip = getComputedStyle(element).overflow !== "visible";
        if (!mayClip && element.localName !== "button") return false;
        return scrollWidth > clientWidth || scrollHeight > clientHeight;
      })
      .map((element) => element.id || element.className),
  );
  assert.deepEqual(cut, []);
}

// With SCREENSHOTS set, this one also takes docs/page.png.
pageTest("one screen", { args: checking(STUN_ADDS_UP), viewport: LAPTOP }, async (page, texts) => {
  const story = {
    "#verdict": /^wrong-answer$/,
    "#gist": /^Your mistake: A second hit adds to a stun.* Line 22 is the cause\.$/,
    "#difference": /turn 2: Santa 1 has stun 3, not 2/,
    ".move": /^stun Santa 1 is hit by Rudolph.*\nstun Santa 1 is hit by Rudolph/,
    "article .facts .differs": /stun 2\n.*stun 3$/,
    "#variables-title": /after turn 2$/,
    "#value": /^wakes\[1\] is 5 .* would store as 4\.$/,
    "#variables .differs": /^wakes = \{1: 5, 2: 4\}$/,
    "#rules": /^stun After a collision/,
    "#excerpt": /score\[santa\] \+= power.*del santa_on/,
    "#excerpt .removed mark": /^max\(wakes\[santa\], turn\)$/,
    "#excerpt .added": /^ *wakes\[santa\] = turn \+ 2$/,
    "#actual": /^8 6$/,
  };
  for (const [selector, text] of Object.entries(story))
    assert.match((await texts(selector)).join("\n"), text);
  await assertOnFirstScreen(page, ...Object.keys(story), "article", "#variables");
  if (process.env.SCREENSHOTS && page.context().browser().browserType().name() === "chromium")
    await page.screenshot({ path: join(process.env.SCREENSHOTS, "page.png") });

  assert.match((await texts("#diagnosis"))[0], /answers as if/);
  assert.match((await texts("#source"))[0], /import sys.*main\(\)$/);
  await page.click("#copy");
  assert.equal(
    await page.evaluate(() => getSelection().toString().trim()),
    (await texts("#input"))[0].trim(),
  );

  await page.click("#back");
  await page.getByText("Your variables after turn 1").waitFor();
  assert.deepEqual(await texts("#value, #variables .differs"), [""]);
});

pageTest(
  "korean on a phone",
  { args: [...checking(STUN_ADDS_UP), "--lang", "ko"], viewport: PHONE },
  async (page, texts) => {
    assert.equal(await page.getAttribute("html", "lang"), "ko");
    assert.match((await texts(".sentence"))[0], /번 산타/);
    assert.match((await texts("#verdict"))[0], /^틀렸습니다/);
    assert.match((await texts("#gist"))[0], /원인은 22번째 줄입니다\.$/);
    await assertOnFirstScreen(page, "#gist", "#difference", "article:first-child svg");
    const labels = await page
      .locator("[aria-label]")
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
    const words = await texts("h2, button, #position, #legend, #difference, article .facts li");
    assert.ok(labels.length > 8 && words.length > 15);
    assert.deepEqual(
      [...labels, ...words].filter((text) =>
        /[a-z]{3}|[{}]/.test(text.replace("stun-adds-up", "")),
      ),
      [],
    );
    await assertNothingIsCut(page);
    await page.click("#copy");
    await page.click("#play");
    assert.deepEqual(await texts("#play"), ["일시 정지"]);
    await assertNothingIsCut(page);
  },
);

const CRASH = rightBut("crash.py", "score[santa] += power", "score[santa + 1] += power");
pageTest("a crash on a phone", { args: checking(CRASH), viewport: PHONE }, async (page, texts) => {
  assert.match((await texts("#detail"))[0], /^it ended with exit status 1\nKeyError: .*$/);
  assert.match((await texts("#gist"))[0], /^Line 21 is the cause/);
  await assertOnFirstScreen(page, "#detail", "header .fold", "#gist", "article svg");
  await assertNothingIsCut(page);
  await page.click("header .fold");
  assert.match((await texts("#detail"))[0], /Traceback.*in collide.*KeyError/s);
  await assertNothingIsCut(page);
});

const SLIP = "score[santa] = power + score[santa] // 2";
pageTest(
  "a slip",
  { args: checking(rightBut("slip.py", "score[santa] += power", SLIP)) },
  async (page, texts) => {
    assert.ok((await texts("#source .suspect")).some((text) => text.includes(SLIP)));
    assert.deepEqual(await texts("article h2"), ["By the rules", "Your program, by its variables"]);
    assert.doesNotMatch((await texts("#difference"))[0], /stun/);
    assert.equal(await page.locator("article .facts .differs").count(), 2);
    await page.getByText("Suspect move").click();
    await page
      .getByText(/is hit by Rudolph, gains/)
      .and(page.locator(".sentence"))
      .waitFor();
    assert.match((await texts("#variables .differs")).join("\n"), /^score = .*$/);
  },
);

// A "<" takes six bytes in the page's data, and an empty line is as dear to a browser as any.
const PADDING = `#${"<".repeat(999)}\n`.repeat(1000) + "\n".repeat(20_000);
const HUGE = {
  "arrows.format": '# Arrows\nn 1..500\ngrid n n: "<>"\n',
  "arrows.in": `500\n${`${"<".repeat(500)}\n`.repeat(500)}`,
  "right.py": "print(int(input()))\n",
  "huge.py": `${PADDING}print(int(input()) // 0)\n`,
};
for (const [name, text] of Object.entries(HUGE)) writeFileSync(join(folder, name), text);
pageTest(
  "a huge source and input",
  { args: "check huge.py --against right.py --format arrows.format --input arrows.in".split(" ") },
  async (page, texts) => {
    assert.ok(statSync(new URL(page.url())).size < 2_000_000);
    assert.ok((await page.locator("*").count()) < 1000);
    assert.match((await texts("#excerpt"))[0], /print\(int\(input\(\)\) \/\/ 0\)/);
    assert.match((await texts("#source .gap")).join(), /^\(lines left out: 20\d{3}\)$/);
    assert.match((await texts("#input-note"))[0], /only its start/);
    assert.ok(await page.isHidden("#copy"));
    assert.match((await texts("#input"))[0], /^500\n[<\n]{1,1200}…$/);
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

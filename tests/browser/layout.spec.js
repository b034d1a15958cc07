// Measures each kind of screen at each size.
import { expect, test } from "./lab.js";

const SIZES = [[320, 640], [390, 844], [844, 390], [1024, 768], [1280, 720], [1920, 1080]];
const LEAVES_27 = "shape=3x3&seed=7";
const SCREENS = [
  "",
  "step=33",
  "step=end",
  `${LEAVES_27}&step=60`,
  "shape=3x8&step=900",
  "game=tic-tac-toe&position=X.O.X....&step=495",
  "game=connect-four&depth=4&step=300",
  "game=nim&position=1,2,3&step=60",
  "example=mcts&algorithm=mcts&iterations=50&step=75",
  "game=connect-four&algorithm=mcts&step=end",
  `tree=[[{"payoffs":[1,2]},{"payoffs":[3,0]}],[{"payoffs":[2,2]},{"payoffs":[0,5]}]]&step=end`,
  "example=bounded-chance&bounds=0..10&step=34",
  "example=deepening&deepen=reorder&step=20",
  "example=table&algorithm=minimax&table=on&step=26",
  "example=mtdf&algorithm=mtdf&step=42",
  "view=present&step=16",
  `${LEAVES_27}&view=present&step=60`,
  "view=embed&step=16",
];
const OTHER_VIEWS = [
  "view=practice",
  "view=practice&mode=exam",
  `${LEAVES_27}&view=practice&mode=exam`,
  "example=bounded-chance&view=practice&mode=exam&ask=value",
  "view=compare",
  `${LEAVES_27}&view=compare&left=algorithm:pvs`,
  "game=tic-tac-toe&position=X...O....&view=play",
  "game=connect-four&depth=4&view=play",
  "game=nim&view=play",
  "game=chess&depth=2&view=play",
];
const TRANSPORT = ["Restart", "Step back", "Play", "Step forward", "Skip to end"];

/** Runs in the page. Gives a sentence for each label that is too small, cropped at the side, or over another. */
function labelFaults(scene) {
  const stage = scene.getBoundingClientRect();
  const labels = [...scene.querySelectorAll("text:not(.travel *)")].map(text => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(text).fontSize);
    // A line's box is taller than its letters.
    return { text: text.textContent, size, left, right, top: (top + bottom) / 2 - size * 0.35, bottom: (top + bottom) / 2 + size * 0.35 };
  });
  const overlap = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 0.5 && one.top < other.bottom && other.top < one.bottom;
  const isShown = label => label.bottom > stage.top && label.top < stage.bottom;
  // An exam never folds its tree, so one that is too wide runs off the side, to be dragged into view.
  const runsOff = scene.matches(".practice .movable > *");
  const isCropped = label => label.left < stage.left - 1 || label.right > stage.right + 1 || label.top < stage.top - 1 || label.bottom > stage.bottom + 1;
  return labels.filter(isShown).flatMap((label, place, shown) => [
    ...(label.size < 12 ? [`${label.text} is ${label.size} px`] : []),
    ...(isCropped(label) && !runsOff ? [`${label.text} is cropped`] : []),
    ...shown.slice(0, place).filter(other => overlap(label, other)).map(other => `${label.text} overlaps ${other.text}`),
  ]);
}

/** Runs in the page. Gives a sentence for each control, card or move's value that lies over another of its kind. */
function boxFaults() {
  return ["main :is(button:not(.spot), select, a)", "main .card", ".board > .worth"].flatMap(selector => {
    const parts = [...document.querySelectorAll(selector)].filter(part => part.checkVisibility());
    const overlap = (...pair) => {
      const [one, other] = pair.map(part => part.getBoundingClientRect());
      return Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    };
    // What has scrolled out of its own box is not on top anywhere.
    const shown = parts.filter(part => {
      for (let box = part.parentElement; box; box = box.parentElement) {
        if (getComputedStyle(box).overflowY === "auto" && part.getBoundingClientRect().bottom > box.getBoundingClientRect().bottom + 1) return false;
      }
      return true;
    });
    return shown.flatMap((part, place) => shown.slice(0, place).filter(other => overlap(part, other)).map(other => `${part.textContent} overlaps ${other.textContent}`));
  });
}

/** Runs in the page. Whether the element is on the screen, and on top at its centre and near its corners. */
function isUncovered(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const points = [[0.5, 0.5], [0.2, 0.2], [0.8, 0.2], [0.2, 0.8], [0.8, 0.8]];
  return points.every(([across, down]) => element.contains(document.elementFromPoint(left + width * across, top + height * down)));
}

async function expectTransportFree(lab, state) {
  for (const name of TRANSPORT) expect.soft(await lab.button(name).evaluate(isUncovered), `${name} in “${state}”`).toBe(true);
}

for (const [width, height] of SIZES) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: Math.min(width, height) < 500, contextOptions: { reducedMotion: "reduce" } });

    test("no label is cropped or overlaps another, and the transport is free", async ({ lab, page }) => {
      test.slow();
      for (const link of SCREENS) {
        await lab.open(link);
        await lab.nodes.first().waitFor();
        await page.evaluate(() => document.fonts.ready);
        await expect.soft.poll(() => page.locator("svg[role=tree]").evaluate(labelFaults), { message: link, timeout: 1_000 }).toEqual([]);
        await expectTransportFree(lab, link);
        expect.soft(await lab.narration.evaluate(text => text.scrollHeight - text.clientHeight), `the sentence in “${link}”`).toBeLessThanOrEqual(1);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), link).toBeLessThanOrEqual(0);
      }
    });

    test("nothing overlaps in Practice, Compare or Play", async ({ lab, page }) => {
      test.slow();
      for (const link of OTHER_VIEWS) {
        await lab.open(link);
        const pictures = page.locator(link.includes("view=play") ? ".worth" : ".scene");
        await pictures.first().waitFor();
        await page.evaluate(() => document.fonts.ready);
        for (const scene of await page.locator(".scene").all()) {
          await expect.soft.poll(() => scene.evaluate(labelFaults), { message: link, timeout: 1_000 }).toEqual([]);
        }
        expect.soft(await page.evaluate(boxFaults), link).toEqual([]);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), link).toBeLessThanOrEqual(0);
      }
    });

    test("the inspector covers neither the transport, nor its node, nor the result", async ({ lab }) => {
      await lab.open("step=end");
      await lab.node("F").click();
      await expect(lab.inspector).toBeVisible();
      await expect.poll(() => lab.inspector.getByRole("button", { name: "Edit" }).evaluate(isUncovered)).toBe(true);
      await expectTransportFree(lab, "the inspector");
      await expect(lab.node("F")).toBeInViewport();
      await expect(lab.result).toBeVisible();
      await expect(lab.result).toContainText("A → B → C → E");
    });
  });
}

for (const [width, height] of [[1920, 1080], [1280, 720], [1024, 768]]) {
  test(`Present shows 27 leaves whole, in large type, at ${width}×${height}`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    await lab.open(`${LEAVES_27}&view=present&step=end`);
    await expect(lab.nodes).toHaveCount(40);
    const sizes = await lab.nodes.locator("text").evaluateAll(texts => texts.map(text => parseFloat(getComputedStyle(text).fontSize)));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(12, (22 * width) / 1920));
  });
}

test("the words on the window's rays show whole, or not at all", async ({ lab, page }) => {
  await lab.open("view=present&step=16");
  const words = page.locator(".allows > span:visible, .accepts > span:visible");
  await expect(words).toHaveText(["MIN allows", "MAX accepts"]);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(words).toHaveText(["MIN allows"]);
});

import { readFile } from "node:fs/promises";

import { PHONE, expect, test } from "./lab.js";

const standing = page => page.getByRole("status", { name: "Game status" });

test("tic-tac-toe is played by keys, undone, explained and lost", async ({ lab, page }) => {
  await lab.open("example=tie");
  await lab.show("Play");
  await expect(page.getByRole("region", { name: "Moves" })).toContainText("549,945");
  await lab.button("a1, empty").press("ArrowRight");
  await lab.press("Enter");
  await expect(standing(page)).toHaveText("The computer played a1. Your move, as X.");
  await lab.press("ArrowDown", "Enter");
  await expect(standing(page)).toContainText("played b3");
  await lab.click("Undo");
  await expect(lab.button("b2, empty")).toBeVisible();

  await lab.click("Why this move?");
  await expect(lab.result).toContainText("Best move");
  expect(page.url()).toContain("position=OX.......&scoring=quick");
  await page.goBack();
  for (const cell of ["c1", "b3"]) {
    await lab.click(`${cell}, empty`);
    await expect(standing(page)).toContainText("The computer played");
  }
  await expect(standing(page)).toContainText("The computer wins");
  await lab.show("Explore");
  await lab.expectLeaves("3 5 3 2 4 3 1");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("Nim is won by following Bouton's rule", async ({ lab, page }) => {
    await lab.open("game=nim&position=1,2,4&view=play");
    await lab.button("Take 1 from heap C").tap();
    await expect(standing(page)).toContainText("The computer played 1 from A");
    await lab.button("Take 1 from heap C").tap();
    await expect(standing(page)).toContainText("The computer played 1 from B");
    await lab.button("Take 1 from heap C").tap();
    await expect(standing(page)).toContainText("The computer played 1 from B");
    await lab.button("Take 1 from heap C").tap();
    await expect(standing(page)).toContainText("You win");
  });

  test("Learn's Connect Four position hides a threat until the depth is raised", async ({ lab, page }) => {
    await lab.open("view=learn");
    await page.getByRole("link", { name: "in this position" }).tap();
    await expect(page.getByRole("row", { name: /col 3 ✓/ })).toContainText("Estimate");
    await lab.choose("Depth", "4 moves");
    await expect(page.getByRole("row", { name: /col 3/ })).toContainText(/You lose in \d+ moves/);
    await lab.button(/^Column 3/).tap();
    await expect(standing(page)).toContainText("The computer played col 2");
    await lab.button(/^Column 5/).tap();
    await expect(standing(page)).toContainText("The computer wins");
  });
});

test("the whole tic-tac-toe tree is stepped at both ends", async ({ lab }) => {
  await lab.open("game=tic-tac-toe&algorithm=minimax");
  await lab.click("Step forward");
  await lab.click("Step forward");
  await expect(lab.node("B")).toHaveAttribute("data-state", "active");
  await lab.click("Skip to end");
  await expect(lab.result).toContainText("255,168 of 255,168");
  await lab.click("Step back");
  await expect(lab.timeline).toHaveValue(String(3 * 549_946 - 255_168 - 2));
  await expect(lab.node("A")).toHaveAttribute("data-state", "active");
});

test("heavy work shows its progress and can be cancelled", async ({ lab, page }) => {
  await lab.open("example=tie");
  // A worker that never gets its job stands in for a slow one.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await page.evaluate(() => (location.hash = "shape=2x19&seed=1&algorithm=minimax"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await lab.click("Cancel");
  await lab.expectLeaves("3 5 3 2 4 3 1");
  await expect.poll(() => page.url()).toContain("example=tie");
});

test("a large export can be cancelled, and tried again", async ({ lab, page }) => {
  await lab.open("shape=3x8&seed=1&algorithm=minimax");
  await lab.click("Export");
  await lab.click("Other formats");
  await lab.button("Download DOT").waitFor();
  await page.evaluate(() => ([window.post, Worker.prototype.postMessage] = [Worker.prototype.postMessage, () => {}]));
  await lab.click("Outline");
  await expect(lab.dialog.getByRole("progressbar")).toBeVisible();
  await lab.click("Cancel");
  await page.evaluate(() => (Worker.prototype.postMessage = window.post));
  await lab.click("Try again");
  const outline = await readFile(await lab.download("Download Outline"), "utf8");
  expect(outline.trimEnd().split("\n")).toHaveLength(9_841);
});

test("a long row of scores is arranged while the page stays alive", async ({ lab }) => {
  await lab.open("algorithm=minimax");
  await lab.paste("1 2 3 4 5 6 7 8 9 10 ".repeat(10_000));
  await lab.click("Branching factor 10");
  await lab.click("Use this tree");
  await lab.click("Skip to end");
  await expect(lab.result).toContainText("100,000 of 100,000");
});

test("where workers are forbidden, the page does the work itself", async ({ lab, page }) => {
  await page.addInitScript(() => delete window.Worker);
  await lab.open("shape=2x17&seed=1&algorithm=minimax&step=end");
  await expect(lab.result).toContainText("of 131,072 leaves");
});

test("a game that is too large offers the depth that fits, and Compare takes it", async ({ lab, page }) => {
  await lab.open("game=connect-four&view=compare");
  await expect(lab.alert).toContainText("The greatest depth that fits is 7");
  await lab.click("Use that depth");
  await expect(page.getByRole("region", { name: "First search" })).toContainText("823,536 of 823,536");
});

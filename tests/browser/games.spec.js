import { readFile } from "node:fs/promises";

import { expect, test } from "./lab.js";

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

test("a mate in two opens as a tree of boards, with its moves in SAN", async ({ lab }) => {
  await lab.open();
  await lab.paste("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
  await expect(lab.button("Tree: Chess")).toBeVisible();
  await lab.click("Skip to end");
  await expect(lab.result).toContainText("start → Ra6 → bxa6 → b7#");
});

test("the inspector writes out an estimate, and quiescence mends the horizon", async ({ lab, page }) => {
  await lab.open("example=horizon&step=end");
  await expect(lab.result).toContainText("Best move: Qxd5");
  await lab.node("B").click();
  await expect(lab.inspector.getByRole("row", { name: /^Queens/ })).toHaveText("Queens9 × 19");
  await lab.click(/^Search/);
  await page.getByRole("switch", { name: "Quiescence" }).click();
  await expect(lab.result).not.toContainText("Best move: Qxd5");
  await lab.click("Evaluation");
  await lab.field("Queens").fill("0");
  await lab.press("Enter");
  await expect(lab.result).toContainText("under the weights that were chosen");
  await expect.poll(() => page.url()).toMatch(/weights=queens:0.*quiescence=on/);
});

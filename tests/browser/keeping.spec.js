// Nothing is lost, and nothing changes in silence: the parts of that which need a real address, storage or screen.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Lab, expect, test } from "./lab.js";

const standing = page => page.getByRole("status", { name: "Game status" });

/** A new tab with no link, which is also what a restart gives. */
async function reopen(lab) {
  const again = new Lab(await lab.page.context().newPage(), lab.url);
  await again.open();
  return again;
}

async function manageTrees(lab) {
  await lab.click(/^Tree/);
  await lab.click("Manage saved trees…");
}

test("a game outlasts a reload in Why, its own button, and closing on another view", async ({ lab, page }) => {
  await lab.open("game=tic-tac-toe&view=play");
  await lab.click("b2, empty");
  await expect(standing(page)).toContainText("The computer played a1");
  await lab.click(/^Why did the computer play/);
  await expect(lab.result).toBeVisible();
  await lab.reload();
  await lab.click("Back to the game");
  await lab.click("Tic-tac-toe");
  await expect(standing(page)).toHaveText("The computer played a1. Your move, as X.");
  await lab.show("Learn");

  const again = await reopen(lab);
  await again.show("Play");
  await again.click("Undo");
  await expect(again.button("b2, empty")).toBeVisible();
});

test("a pasted tree outlasts many links, and is named, pinned, deleted and put back", async ({ lab, page }) => {
  await lab.open();
  await lab.paste("[[1,2],[3,4]]");
  for (let seed = 0; seed < 12; seed++) {
    await page.goto(`${lab.url}#shape=2x1&range=${seed}..${seed}`);
    await lab.expectLeaves(`${seed} ${seed}`);
  }
  await manageTrees(lab);
  await lab.field("Name of My tree").fill("Week <4>");
  await lab.press("Enter");
  const row = lab.dialog.getByRole("listitem").filter({ has: lab.field("Name of Week <4>") });
  await row.getByRole("button", { name: "Pin" }).click();
  await expect(lab.dialog.getByRole("listitem").first()).toContainText("1, 2, 3, 4");
  await row.getByRole("button", { name: "Delete" }).click();
  await expect(row).toHaveCount(0);
  await lab.click("Put it back");
  await row.getByRole("button", { name: "Open" }).click();
  await lab.expectLeaves("1 2 3 4");
});

test("one file carries the work to another browser", async ({ lab, browser }) => {
  await lab.open();
  await lab.paste("[[1,2],[3,4]]");
  await manageTrees(lab);
  const file = await lab.download("Save all my work as a file");

  const other = new Lab(await browser.newPage(), lab.url);
  await other.open();
  await other.click(/^Tree/);
  await other.page.getByLabel("Open a file…").setInputFiles(file);
  await expect(other.page.getByText("Added 1 tree")).toBeVisible();
  await other.page.close();
});

test("with storage denied, a tree too large for the address is not said to be in it", async ({ lab, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await lab.open();
  await lab.paste(JSON.stringify(Array.from({ length: 30_000 }, (_, index) => (index * index * 7919) % 999_983)));
  await expect(lab.alert).toContainText("not in the address either");
  expect(page.url()).not.toContain("saved=");
  expect(JSON.parse(readFileSync(await lab.download("Save my work as a file"), "utf8")).format).toBe("minimax-lab-backup");
});

test("an exam keeps a half-typed value over a reload, and its answers over two taps on Start again", async ({ lab }) => {
  await lab.open("tree=[[3,5],[2,9]]&view=practice&mode=exam");
  await lab.node("B").click();
  await lab.type("3\t<=");
  await lab.reload();
  await expect(lab.field("Value of E")).toHaveValue("<=");
  await lab.field("Value of E").fill("<=2");
  await lab.press("Enter");
  await lab.button("Start again").dblclick();
  await lab.click(/^Bring/);
  await expect(lab.node("B")).toHaveText("3");
});

test("an edit in mid-search keeps the step, and a paste keeps MIN at the root", async ({ lab }) => {
  await lab.open("root=min&step=6");
  await lab.setLeaf("O", "7");
  await expect(lab.timeline).toHaveValue("6");
  await lab.paste("[4,9]");
  await lab.click("Skip to end");
  await expect(lab.narration).toContainText("A is worth 4");
});

test("What if starts again from the leaf's score after an edit", async ({ lab, page }) => {
  await lab.open("step=end");
  await lab.node("L").click();
  await lab.click("What if?");
  const slider = page.getByRole("slider", { name: "x, the score of L" });
  await slider.press("End");
  await expect(lab.button("Set L to 2")).toHaveCount(0);
  await lab.node("L").click();
  await lab.field("Score of L").fill("3");
  await slider.focus();
  await expect(lab.button("Set L to 3")).toBeVisible();
});

test("a lecture outlasts a reload and the end of full screen, and leaves to where it began", async ({ lab, page }) => {
  await lab.open("view=compare");
  await lab.click("Present");
  await lab.press("h", "Home");
  await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  await expect(lab.button("Leave the presentation")).toBeVisible();
  await lab.reload();
  await expect(lab.node("K")).toHaveText("?");
  await lab.click("Leave the presentation");
  await expect(page.getByRole("region", { name: "First search" })).toBeVisible();
});

test("Compare keeps its sides over Watch it, and exports the side that is chosen", async ({ lab, page }) => {
  await lab.open("view=compare&left=pvs&right=minimax");
  await lab.button("Watch it").first().click();
  await lab.compare();
  expect(page.url()).toContain("left=algorithm:pvs&right=algorithm:minimax");
  await lab.click("Export");
  await lab.click("SVG");
  const showsCuts = async () => readFileSync(await lab.download("Download SVG"), "utf8").includes("stroke-dasharray");
  expect(await showsCuts()).toBe(true);
  await lab.click("Second search: Minimax");
  expect(await showsCuts()).toBe(false);
});

test("a key made later, from a file, has the worksheet's set code and no path of the teacher's", async ({ lab, page }) => {
  const paper = async name => readFileSync(await lab.download(name), "utf8");
  await page.goto(`${pathToFileURL(resolve("dist/minimax-lab.html"))}#view=practice`);
  await lab.teach("Make a worksheet");
  await lab.click("Give out");
  const [code] = (await paper("Download")).match(/of set \w{5}/);
  await lab.reload();
  const key = await paper("Download the key");
  expect(key).toContain(code);
  expect(key).not.toContain("file:");
});

test("Back from a link in Learn returns to the same place, under the course's rules", async ({ lab, page }) => {
  await lab.open("prune=strict");
  await lab.show("Learn");
  const link = page.locator("article a[href*='example=']").last();
  await link.scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(500);
  await link.click({ delay: 100 });
  await expect(lab.button("Back to Learn")).toBeVisible();
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeCloseTo(place, -1);
  await lab.show("Explore");
  expect(page.url()).toContain("prune=strict");
});

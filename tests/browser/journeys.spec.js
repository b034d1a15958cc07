// Five people, each from their first click to what they came for.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { COMMAND, PHONE, expect, test } from "./lab.js";

/** Runs the command line, which scripts/test has built. */
const minimaxLab = (args, input) => execFileSync(COMMAND, args, { input, encoding: "utf8", stdio: "pipe" });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first-time student works out why H is pruned", async ({ lab, page }) => {
    await lab.open();
    await expect(lab.narration).toContainText("play button");
    await lab.button("Skip to end").tap();
    await lab.button("Watch again with pruning on").tap();
    await lab.choose("Speed", "10×");
    await expect(lab.result).toContainText("5 of 8");
    await lab.node("H").tap();
    await expect(page.getByText("MIN already has 5 at B, thanks to leaf E")).toBeInViewport();
    await expect(lab.node("H")).toBeInViewport();
    await lab.button("Go to step 16").tap();
    await expect(lab.timeline).toHaveValue("16");
  });
});

test("a student pastes homework, matches the course's rules, and finds their own mistake", async ({ lab }) => {
  await lab.open();
  await lab.paste("Exercise 3\nA -> B, C\nB -> 3, 5\nC -> 3, 2");
  await expect(lab.dialog).toContainText("“Exercise 3” on line 1 was skipped");
  await lab.click("Use this tree");
  await lab.expectLeaves("3 5 3 2");
  await lab.pruning.click();
  await lab.click(/^Search/);
  await lab.click(/^Berkeley Pacman/);
  await lab.show("Practice");
  await lab.click("Exam");
  await expect(lab.question).toContainText("only when β < α");
  await lab.nodes.last().click();
  await lab.node("B").click();
  await lab.type("3\t3\t3\n");
  await lab.click("Check");
  await expect(lab.question).toContainText("You pruned on a tie. Some courses would accept that");
  await lab.button("Show me").first().click();
  await expect(lab.node("C")).toHaveAttribute("data-state", "active");
  await lab.click("Back to the exercise");
  await lab.click("Practise this mistake");
  await expect(lab.nodes).toHaveCount(15);
});

test("a lecturer prepares a tree, presents it with a clicker and no network, and puts it in slides", async ({ lab, page, context }) => {
  await lab.open();
  await lab.click(/^Tree/);
  await lab.click("New tree…");
  await lab.field("Depth").fill("2");
  await lab.field("Scores, left to right").fill("4 6 2 9");
  await lab.click("Create");
  await lab.pruning.click();
  await lab.click("Share");
  const { hash } = new URL(await lab.field("Link to this tree, its rules and this step").inputValue());

  await context.setOffline(true);
  await page.goto(`${pathToFileURL(resolve("dist/minimax-lab.html"))}${hash}`);
  await lab.click("Present");
  await lab.press(...Array(15).fill("PageDown"));
  await expect(lab.narration).toContainText("G is pruned");
  await lab.click("Leave the presentation");
  await lab.click("Export");
  await lab.click("LaTeX");
  await lab.click("Beamer");
  expect(readFileSync(await lab.download("Download Beamer"), "utf8")).toMatch(/\\only<16>\{[^\n]*G is pruned/);
});

test("a teaching assistant makes 30 variants with keys, and marks an answer", async ({ lab, page }) => {
  const flags = "worksheet --shape 2x4 --seed 7 --count 30 --require deep-cutoff,no-ties --to html".split(" ");
  for (const extra of [[], ["--key", "--site", lab.url]]) {
    await page.setContent(minimaxLab([...flags, ...extra]));
    for (const format of ["A4", "Letter"]) {
      expect((await page.pdf({ format, landscape: true })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(30);
    }
  }
  const last = page.locator("section").last();
  const link = await last.getByRole("link").getAttribute("href");
  const pruned = (await last.getByText("Pruned:").locator("..").textContent()).replace(/Pruned:|\(.*?\)/g, "").match(/[A-Z]+/g);
  const grade = answer => JSON.parse(minimaxLab(["grade", link, "--answer", "-", "--json"], JSON.stringify(answer)));
  expect([grade({ pruned }).correct, grade({ pruned: [] }).diagnosis]).toEqual([true, "no-pruning"]);
  await page.goto(link);
  await expect(lab.node(pruned[0])).toHaveAttribute("data-state", "pruned");
});

test("a student with a keyboard and a screen reader steps through the tree and edits a leaf", async ({ lab, page }) => {
  await lab.open();
  const focused = page.locator(":focus");
  for (let tabs = 0; tabs < 20 && !(await lab.node("A").and(focused).count()); tabs++) await lab.press("Tab");
  await expect(focused).toHaveAccessibleName("A, MAX, nothing known, waiting");
  await expect(page.getByRole("tree", { name: "Game tree" }).getByRole("treeitem")).toHaveCount(15);

  await lab.press(...Array(4).fill("ArrowRight"));
  await expect(lab.narration).toHaveAttribute("aria-live", "polite");
  await expect(lab.narration).toContainText("D");
  await lab.press("Space");
  await expect(lab.narration).toHaveAttribute("aria-live", "off");
  await lab.press("End", ...Array(4).fill("ArrowDown"));
  await expect(focused).toHaveAccessibleName("E, Leaf, score 5, done");
  await expect(focused).toHaveAttribute("aria-level", "4");

  await lab.press("Enter");
  await expect(lab.field("Score of E")).toBeFocused();
  await lab.type("7\n");
  await expect(focused).toHaveAccessibleName("E, Leaf, score 7, done");
  await expect(lab.narration).toContainText("A is worth 7");
});

// The searches beyond alpha-beta, each from its example.
import { expect, test } from "./lab.js";

async function openExample(lab, title) {
  await lab.open();
  await lab.example(title);
}

test("pasted pairs are offered as payoffs, and a tuple is edited in place", async ({ lab }) => {
  await lab.open();
  await lab.paste("[[(1, 2), (3, 0)], [(2, 2), (0, 5)]]");
  await lab.dialog.getByRole("button", { name: /payoffs/i }).click();
  await lab.dialog.getByRole("button", { name: /^Use/ }).click();
  await lab.press("End");
  await expect(lab.result).toContainText("A → B → C");
  await lab.node("G").click();
  await lab.root.getByRole("textbox", { name: /of G$/ }).fill("4, 5");
  await lab.press("Enter");
  await lab.reload();
  await lab.press("End");
  await expect(lab.result).toContainText("A → E → G");
});

test("bounds on the scores prune under a chance node, and Why gives the sum", async ({ lab, page }) => {
  await openExample(lab, "Pruning under chance");
  await lab.press("End");
  await page.locator("[data-node][data-state=pruned]").first().click();
  await lab.click("Why was this pruned?");
  await expect(lab.inspector).toContainText("only a value above 4 could make the sum at I matter");
});

test("a table searches tic-tac-toe's 5,478 positions, or 765 by symmetry", async ({ lab, page }) => {
  test.slow();
  await lab.open("game=tic-tac-toe&algorithm=minimax&table=on&step=end");
  await expect(page.getByRole("main")).toContainText("5,478", { timeout: 60_000 });
  await lab.click(/^Search/);
  await page.getByRole("combobox", { name: /table/i }).selectOption({ index: 2 });
  await expect(page.getByRole("main")).toContainText("765", { timeout: 60_000 });
});

test("a shallow pass's value is told as an estimate", async ({ lab }) => {
  await lab.open("example=deepening&deepen=reorder&step=10");
  await expect(lab.result).toContainText(/estimate/i);
  await lab.press("End");
  await expect(lab.result).toContainText("7");
});

test("Monte Carlo grows its tree both ways, and takes a homework's rollouts", async ({ lab, page }) => {
  await openExample(lab, "Monte Carlo");
  await expect(lab.nodes).toHaveCount(1);
  await lab.press(...Array(8).fill("ArrowRight"));
  await expect(lab.nodes).toHaveCount(3);
  await lab.press(...Array(4).fill("ArrowLeft"));
  await expect(lab.nodes).toHaveCount(2);

  await lab.open("algorithm=mcts&iterations=2&step=end");
  await lab.click(/^Search/);
  await lab.field("Rollout results").fill("-1, 1");
  await lab.press("Enter");
  await expect.poll(() => page.url()).toContain("rollouts=");
  await lab.reload();
  await expect(lab.node("B")).toContainText("0/1");
  await expect(lab.node("I")).toContainText("1/1");
});

test("a long Monte Carlo search shows its progress, and can be cancelled", async ({ lab, page }) => {
  await lab.open("game=connect-four&algorithm=mcts");
  await page.route(/worker.*\.wasm/, () => {});
  await lab.click(/^Search/);
  await lab.field("Iterations").fill("200000");
  await lab.press("Enter");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await lab.click("Cancel");
  await expect(lab.timeline).toHaveAttribute("max", "400");
});

test("What if gives the condition on two unknowns", async ({ lab }) => {
  await openExample(lab, "Unknown leaves");
  await lab.node("E").click();
  await lab.click("What if?");
  await expect(lab.inspector).toContainText("max(x, 3) ≤ y");
});

test("a rule that cannot apply is refused by name, with the nearest that works", async ({ lab }) => {
  await lab.open("example=payoffs&algorithm=alpha-beta");
  await expect(lab.alert).toContainText("cannot search a tree of payoffs");
  await lab.click(/^Use /);
  await expect(lab.button(/^Search: Max-n/)).toBeVisible();
});

test("Compare shows what assuming a random opponent costs", async ({ lab, page }) => {
  await lab.open("example=opponent&view=compare&left=algorithm:minimax&right=algorithm:minimax,opponent:random");
  await expect(page.getByRole("region", { name: "What each assumption costs" })).toContainText("6.5");
});

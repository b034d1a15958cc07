// The page says nothing surer than the search has shown.
import { expect, test } from "./lab.js";

const tree = json => `tree=${encodeURIComponent(JSON.stringify(json))}`;

test("an average is not called sure", async ({ lab }) => {
  await lab.open("example=expectimax&step=end");
  await expect(lab.result).toContainText("Expected value");
  await expect(lab.result).toContainText("6 on average");
  await expect(lab.result).not.toContainText("sure");
  await expect(lab.narration).toContainText("6 on average");
});

test("under a depth limit, labels, sentences and cards are all estimates", async ({ lab, page }) => {
  await lab.open("view=learn&chapter=depth");
  await page.locator("[data-chapter=depth]").getByRole("link", { name: /^Step through/ }).click();
  await lab.press("End");
  await lab.nodes.first().click();
  await expect(lab.nodes.first()).toContainText("≈");
  await expect(lab.inspector).toContainText("an estimated");
  await expect(lab.inspector).toContainText("By the estimates");
  await expect(page.locator("main")).not.toContainText(/\bsure\b|exactly|proved/i);
});

test("a chance node's range takes no child's upper bound for a lower one", async ({ lab, page }) => {
  await lab.open("example=bounded-chance&bounds=0..10&step=32");
  const card = page.getByRole("region", { name: "Range" });
  await expect(card).toContainText("At least 0 + 0.5 × 0 = 0");
  await expect(card).toContainText("At most 1.5 + 0.5 × 10 = 6.5");
});

test("Monte Carlo counts the visits that a figure gives, and names unused rollouts", async ({ lab, page }) => {
  const counted = [[60, 79], [1, 10], [2, 11]].map(([total, visits]) => ({ total, visits, value: 1 }));
  await lab.open(`${tree(counted)}&algorithm=mcts&iterations=2&rollouts=1,0`);
  await expect(page.getByRole("region", { name: "UCB1" })).toContainText("N = 100 visits");
  await lab.press("End");
  await expect(lab.result).toContainText("The rollout results were not used");
});

test("Result lists every cutoff, or says how many more there are", async ({ lab }) => {
  await lab.open("tree=[[3,[8,1,5]],[[2,9],4,[7,[6,-2]]],[0,11]]&step=end");
  await expect(lab.result.getByText(/cutoff at/)).toHaveCount(3);
  await lab.open("tree=[5,[1,9],[1,9],[1,9],[1,9],[1,9]]&step=end");
  await expect(lab.result.getByText(/cutoff at/)).toHaveCount(3);
  await expect(lab.result).toContainText("2 earlier cutoffs");
});

test("the picker names the search that runs", async ({ lab }) => {
  await lab.open();
  await expect(lab.button("Search: Minimax")).toBeVisible();
  await lab.pruning.click();
  await lab.click("Search: Alpha-beta");
  await expect(lab.button(/^Alpha-beta\s*One short listing/)).toHaveAttribute("aria-pressed", "true");
});

test("each node of a payoff tree lights its own mover's payoff", async ({ lab }) => {
  await lab.open("example=payoffs&algorithm=maxn&step=end");
  const litPayoff = name => lab.node(name).locator("text.bold").last();
  await expect(litPayoff("A")).toHaveText("4");
  await expect(litPayoff("B")).toHaveText("5");
});

test("Ask the class asks at every test, and the timeline shows no cutoff to come", async ({ lab, page }) => {
  await lab.open("view=present");
  await lab.press("a", "t");
  const asked = [];
  for (let question = 0; question < 6; question++) {
    await lab.press("n");
    await expect(lab.narration).toContainText("Is there a cutoff here?");
    const ticks = await page.locator(".track .marks path").getAttribute("d");
    asked.push([Number(await lab.timeline.inputValue()), ticks.split("M").length - 1]);
    await lab.press("n");
  }
  expect(asked).toEqual([[5, 0], [11, 0], [15, 0], [21, 1], [26, 1], [32, 1]]);
});

import { readFileSync } from "node:fs";

import { LAPTOP, PHONE, expect, test } from "./lab.js";

// A secures 5. That bound cuts I below G, three levels down.
const DEEP = "tree=[[5,6],[[[1,9],[8,2]],[3,4]]]&view=practice&mode=exam";

for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("a guided exercise is finished, with a slip, hints and a reload", async ({ lab, page }) => {
      await lab.open("tree=[[3,5],[2,9]]&view=practice");
      const feedback = page.getByRole("status", { name: "Feedback" });
      await lab.field("Value").fill("4");
      await lab.press("Enter");
      await expect(feedback).toContainText("Not that");
      for (const help of ["Hint", "Hint", "Show the answer"]) await lab.click(help);
      await expect(lab.question).toContainText("first result at B");
      await lab.click("Go on");
      await lab.click("Keep going");
      await expect(lab.field("Value")).toBeFocused();
      await lab.type(">=3\n");
      await expect(lab.question).toContainText("A has 3, and β is +∞. Can we prune E?");
      await lab.reload();
      await expect(page.getByText("Question 4 of 6")).toBeVisible();
      await lab.click("Keep going");
      await lab.type("2\n");
      await expect(lab.node("G")).not.toHaveAttribute("data-state", "pruned");
      await lab.click("Prune G");
      await expect(feedback).toContainText("G is pruned");
      await expect(lab.question).toContainText("you got 5 of 6 right");
    });

    test("an exam is failed by missing a deep cutoff, and then passed", async ({ lab }) => {
      await lab.open(DEEP);
      await lab.click("Check");
      await expect(lab.alert).toContainText("Still blank");
      await lab.chooseEdge("M");
      await lab.node("B").click();
      await lab.type("5\t1\t2\t2\t2\t5\n");
      await lab.reload();
      await expect(lab.node("F")).toHaveText("2");
      await lab.click("Check");
      await expect(lab.question).toContainText("You compared G only with its parent. The α that A secured still applies there.");
      await expect(lab.node("I")).toHaveAccessibleName(/marked wrong/);
      await lab.button("Show me").first().click();
      await expect(lab.narration).toContainText("I is pruned");
      await lab.click("Back to the exercise");

      await lab.node("I").press("x");
      await lab.click("Check");
      await expect(lab.question).toContainText("Correct");
    });
  });
}

test("the ladder keeps its progress, and an unfinished level is taken up again", async ({ lab, page }) => {
  await lab.open("view=practice&mode=exam");
  await lab.click("Level 1: Minimax");
  const leaves = (await page.locator("[data-node]:not([aria-expanded])").allTextContents()).map(Number);
  const [c, f, j, m] = [0, 2, 4, 6].map(at => Math.max(leaves[at], leaves[at + 1]));
  const [b, i] = [Math.min(c, f), Math.min(j, m)];
  await lab.node("C").press("Enter");
  await lab.type(`${c}\t${f}\t${b}\n`);
  await lab.click("Level 4: Deep cutoffs");
  await expect(lab.question).toContainText("with alpha-beta");
  await lab.click("Level 1: Minimax");
  await lab.node("J").press("Enter");
  await lab.type(`${j}\t${m}\t${i}\t${Math.max(b, i)}\n`);
  await lab.click("Check");
  await lab.open("view=practice");
  await expect(lab.button(/^Level 1: Minimax.*passed/)).toBeVisible();
});

test("a teacher sets an exercise, shares it and prints variants", async ({ lab }) => {
  await lab.open("view=practice&mode=exam");
  await lab.click("New exercise");
  await lab.click("A deep cutoff");
  await expect(lab.alert).toContainText("at least 4 plies");
  await lab.field("Depth").fill("4");
  await lab.field("Seed").fill("7");
  await lab.click("Use this tree");
  await lab.click("Share");
  await expect(lab.dialog).toContainText("not a secure exam");
  await expect(lab.field("Link to this exercise")).toHaveValue(/shape=2x4&seed=7&require=deep-cutoff&view=practice&mode=exam/);
  await lab.press("Escape");
  await lab.teach("Make a worksheet");
  await lab.click("Give out");
  const sheet = readFileSync(await lab.download("Download"), "utf8");
  const key = readFileSync(await lab.download("Download the key"), "utf8");
  expect([sheet, key].map(text => text.match(/<section/g).length)).toEqual([30, 30]);
  expect([sheet, key].map(text => text.includes("Pruned: "))).toEqual([false, true]);
});

for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${screen}, each kind of question is answered on the picture`, () => {
    test.use(options);
    const tap = (...names) => async lab => {
      for (const name of names) await lab.node(name).click();
    };
    const write = (name, keys) => lab => lab.node(name).click().then(() => lab.type(keys));
    const ANSWERS = {
      value: write("A", "3\n"),
      "best-move": tap("E"),
      "leaf-order": tap("C", "D", "F", "G"),
      reorder: async lab => {
        const [from, to] = await Promise.all(["B", "E"].map(name => lab.node(name).boundingBox()));
        await lab.page.mouse.move(from.x + from.width / 2, from.y + from.height / 2);
        await lab.page.mouse.down();
        await lab.page.mouse.move(to.x + to.width, to.y + to.height / 2, { steps: 6 });
        await lab.page.mouse.up();
      },
    };
    for (const [ask, answer] of Object.entries(ANSWERS)) {
      test(ask, async ({ lab }) => {
        await lab.open(`tree=[[2,9],[3,5]]&view=practice&ask=${ask}`);
        await answer(lab);
        await lab.reload();
        await lab.click("Check");
        await expect(lab.question).toContainText("Correct");
      });
    }

    test("choose-scores and next-iteration", async ({ lab }) => {
      await lab.open("tree=[[3,5],[2,9]]&view=practice&ask=choose-scores");
      await write("C", "7\t8\t7\n")(lab);
      await lab.click("Check");
      await expect(lab.question).toContainText("Correct");
      await lab.open("tree=[[1,0],[1,0]]&algorithm=mcts&iterations=2&rollouts=1,1&view=practice&ask=next-iteration");
      await tap("E")(lab);
      await lab.field("E afterwards").fill("1/1");
      await lab.field("A afterwards").fill("0/2");
      await lab.click("Check");
      await expect(lab.question).toContainText("Correct");
    });
  });
}

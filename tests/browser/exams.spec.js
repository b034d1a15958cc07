// Matrix games, and the algebra that exams ask.
import { readFileSync } from "node:fs";

import { LAPTOP, PHONE, expect, person, test } from "./lab.js";

for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("a table is solved, its mixture is dragged, and it outlasts a reload", async ({ lab, page }) => {
      await lab.open();
      await lab.click(/^Search/);
      await lab.click("More");
      await lab.click(/^Both choose at once/);
      await lab.click("Skip to end");
      await expect(lab.result).toContainText("One 7/12");
      await page.getByRole("slider", { name: /^p, the chance/ }).fill("60");
      await expect(lab.narration).toContainText("At p = 1, MIN would pick Two, and MAX gets −3");
      await lab.paste("L R\nUp 3 2\nDown 0 4");
      await expect(lab.result).toContainText("12/5");
      await lab.field("Up against L").fill("1");
      await lab.press("Enter");
      await lab.reload();
      await expect(lab.narration).toContainText("The value is 1. MAX is sure of it with Up");
      await lab.click("Undo");
      await expect(lab.result).toContainText("12/5");
      await lab.paste("(3,3) (0,5)\n(5,0) (1,1)");
      await expect(lab.alert).toContainText("not zero-sum");
      await lab.click("Cancel");
      await lab.fromHeader("Export");
      expect(readFileSync(await lab.download("CSV table"), "utf8")).toContain("Up,3,2,'4/5");
    });
  });
}

test("What if follows a probability, and gives conditions for a set of branches", async ({ lab }) => {
  await lab.open();
  await lab.paste("max(chance((p,8),(1-p,0)),3)");
  await lab.click("Letters are unknowns");
  await lab.click("Use this tree");
  await lab.click("Skip to end");
  await lab.click("Try every value");
  await expect(lab.inspector).toContainText("3/8 ≤ p ≤ 1");
  await lab.field("Try p =").fill("1/4");
  await lab.press("Enter");
  await expect(lab.node("B")).toHaveText("2");

  await lab.open("tree=[5,[x,y,7],[z,1]]&unknowns=x,y,z&step=end");
  await lab.click("Try every value");
  await lab.inspector.getByRole("button", { name: "I", exact: true }).click();
  await expect(lab.inspector).toContainText("E and I are both pruned exactly when x ≤ 5 and z ≤ 5.");

  await lab.open("example=table&table=on&step=end");
  await lab.click("Show the whole table");
  await expect(lab.page.getByRole("group", { name: "The whole table" })).toContainText("lower bound");
});

test("a wrong condition gets numbers for which it fails, and they play", async ({ lab }) => {
  await lab.open("example=unknowns&view=practice&ask=condition");
  await lab.field("Your answer").fill("x <= y");
  await lab.click("Check");
  await expect(lab.question).toContainText("Your condition holds for x = 2, y = 2");
  await lab.click("Show me");
  await expect(lab.node("G")).not.toHaveAttribute("data-state", "pruned");
  await expect(lab.result).toContainText("x = 2, y = 2");
});

test("Explore's tab leads back to the table, also after a reload", async ({ lab }) => {
  await lab.open("view=matrix");
  await lab.click("Skip to end");
  await lab.show("Learn");
  await expect(lab.page).toHaveURL(/view=learn/);
  await lab.reload();
  await lab.show("Explore");
  await expect(lab.result).toContainText("One 7/12");
});

test("a table that follows a tree fills its card, and takes a percentage", async ({ lab, page }) => {
  await lab.open("example=unknowns&view=practice&ask=condition");
  await lab.page.evaluate(() => (location.hash = "tree=[[1,0],[0,1]]&view=practice&ask=mixture"));
  await filling({ Value: "1/2", "Chance of Top": "50%", "Chance of Bottom": "0.5" })(lab);
  await lab.click("Check");
  await expect(lab.question).toContainText("✓ Correct.");
  expect((await page.locator(".tree-card .viewport svg").boundingBox()).width).toBeGreaterThan(600);
});

const filling = texts => async lab => {
  for (const [name, text] of Object.entries(texts)) await lab.field(name).fill(text);
};
const choosing = (...ids) => async lab => {
  for (const id of ids) await lab.root.locator(`[data-node][data-id="${id}"]`).click();
};
const KINDS = [
  ["example=unknowns", "A condition for pruning", filling({ "Your answer": "y >= x, 3 <= y" })],
  ["example=unknown-probability", "When a move is best", filling({ "Your answer": "3/8 <= p" })],
  ["tree=[[3,5],[2,9]]&table=on", "What the table holds", filling({ "Entry for B": "3", "Entry for E": "<=2", "Entry for A": "3" })],
  ["tree=[4,[3,9],7]&algorithm=pvs", "What is searched again", choosing(5)],
  ["game=tic-tac-toe&position=....X....&depth=1&table=symmetry", "Which positions are the same", choosing(3, 4, 5, 6, 7, 8)],
  ["tree=[[2,-3],[-3,4]]&view=matrix", "Both choose at once", filling({ Value: "-1/12", "Chance of Top": "0.58", "Chance of Bottom": "5/12" })],
];

for (const [link, kind, answer] of KINDS) {
  test(`“${kind}” is set in a lesson and marked`, async ({ lab, page, browser, site }) => {
    await lab.open(link);
    await lab.teach("Add this to a lesson");
    await lab.choose("Question", kind);
    await expect(page.getByRole("region", { name: "Preview" }).locator(".prompt")).toBeVisible();
    await lab.click("Give out");
    const student = await person(browser, site, LAPTOP);
    await student.open((await lab.field("Link to this lesson").inputValue()).split("#")[1]);
    await student.field("Your student id").fill("ada");
    await student.press("Enter");
    await answer(student);
    await student.click("Check");
    await expect(student.question).toContainText("This earns 1 of 1");
  });
}

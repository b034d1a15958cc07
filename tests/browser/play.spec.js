import { PHONE, expect, test } from "./lab.js";

const standing = page => page.getByRole("status", { name: "Game status" });
const advice = page => page.getByRole("region", { name: "What the search sees" });
const moves = page => page.getByRole("region", { name: "Moves" }).locator("tbody button");
const cell = (lab, name) => lab.button(new RegExp(`^${name},`));

/** Each word is a cell's name. */
async function visit(lab, cells, gesture = "click") {
  for (const name of cells.split(" ")) await cell(lab, name)[gesture]();
}

test("tic-tac-toe is played by keys, undone, explained and lost", async ({ lab, page }) => {
  await lab.open("example=tie");
  await lab.show("Play");
  await lab.click("All moves");
  await expect(advice(page)).toContainText("549,945");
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
  for (const name of ["c1", "b3"]) {
    await lab.click(`${name}, empty`);
    await expect(standing(page)).toContainText("The computer played");
  }
  await expect(standing(page)).toContainText("The computer wins");
  await lab.show("Explore");
  await lab.expectLeaves("3 5 3 2 4 3 1");
});

test("a mate in two is pasted, guessed with the values hidden, and played by dragging", async ({ lab, page }) => {
  await lab.open("view=play");
  await lab.paste("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1");
  await expect(advice(page)).toContainText("Ra6 forces a win");
  await expect(page.getByRole("group", { name: "Board" })).toContainText("Win in 2 moves");
  await page.getByRole("switch", { name: "Show values" }).click();
  await expect(page.getByRole("main")).not.toContainText(/Ra6|Win in/);

  await cell(lab, "a1").dragTo(cell(lab, "c3"), { steps: 4 });
  await expect(moves(page)).toHaveCount(0);
  await cell(lab, "a1").dragTo(cell(lab, "a6"), { steps: 4 });
  await expect(standing(page)).toHaveText("The computer played bxa6. Your move, as White.");
  await lab.reload();
  await cell(lab, "b6").dragTo(cell(lab, "b7"), { steps: 4 });
  await expect(standing(page)).toHaveText("Checkmate. You win.");
  await expect(moves(page)).toHaveText(["Ra6", "bxa6", "b7#"]);
});

test("a weight changes the move, and a link carries it", async ({ lab, page }) => {
  await lab.open("game=chess&position=6k1/8/8/r2n4/1P2P3/8/8/6K1&depth=1&view=play");
  await expect(advice(page)).toContainText("bxa5 looks best");
  await lab.click("Evaluation");
  await lab.field("Knights").fill("many");
  await lab.press("Enter");
  await expect(lab.alert).toContainText("“many” is not a weight");
  await lab.field("Knights").fill("6");
  await lab.press("Enter");
  await expect(advice(page)).toContainText("exd5 looks best");
  await lab.click("Why this move?");
  await expect(lab.result).toContainText("Best move: exd5");
  expect(page.url()).toContain("weights=knights:6");
});

test("a position is set up on the board, and refused while it is impossible", async ({ lab, page }) => {
  await lab.open("game=chess&view=play");
  await lab.click("Set up a position…");
  const inDialog = name => lab.dialog.getByRole("button", { name, exact: true }).click();
  for (const name of ["Clear", "g6, empty", "White rook", "a1, empty"]) await inDialog(name);
  await expect(lab.alert).toContainText("Black has no king");
  await lab.reload();
  await lab.click("Set up a position…");
  for (const name of ["Black king", "g8, empty"]) await inDialog(name);
  await expect(lab.field("Position")).toHaveValue("6k1/8/6K1/8/8/8/8/R7 w - - 0 1");
  await lab.click("Play from here");
  await expect(advice(page)).toContainText("Ra8# wins at once");
});

test("a seeded match gives a score, and a game to replay", async ({ lab, page }) => {
  await lab.open("game=connect-four&depth=2&view=play");
  await lab.click("Run a match…");
  await lab.field("Games").fill("2");
  await lab.dialog.getByRole("combobox", { name: "Depth" }).selectOption({ label: "5 plies" });
  await lab.click("Run the match");
  await expect(lab.dialog.getByRole("status")).toHaveText("Setting A won 2, Setting B won 0, and 0 were drawn");
  await lab.reload();
  await lab.click("Run a match…");
  await lab.click("Replay game 2");
  await lab.click("Later move");
  await expect(standing(page)).toHaveText(/^Blue played column \d\. Orange is to move\.$/);
  await lab.click("Back to the last move");
  await expect(standing(page)).toContainText("Orange wins");
});

test("Present shows the board alone, and the game goes on against Monte Carlo", async ({ lab, page }) => {
  await lab.open("game=connect-four&view=play");
  await page.getByRole("radio", { name: "Monte Carlo" }).check();
  await lab.click("Present");
  await expect(page.getByRole("navigation")).toBeHidden();
  await lab.button(/^Column 4/).click();
  await expect(standing(page)).toContainText("The computer played column");
  await lab.press("Escape");
  await lab.click(/^Why did the computer play/);
  await expect(lab.button(/^Search: Monte Carlo/)).toBeVisible();
});

test("checkers is played by keys, against random moves", async ({ lab, page }) => {
  await lab.open("game=checkers&against=random&view=play");
  await cell(lab, "11").focus();
  await lab.press("Enter", "ArrowUp", "Enter");
  await expect(moves(page).first()).toHaveText(/^11-1[56]$/);
  await expect(standing(page)).toContainText("Your move, as Black.");
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("Nim is won by following Bouton's rule", async ({ lab, page }) => {
    await lab.open("game=nim&position=1,2,4&view=play");
    for (const heap of "abb") {
      await lab.button("Take 1 from heap c").tap();
      await expect(standing(page)).toContainText(`The computer played 1 from heap ${heap}`);
    }
    await lab.button("Take 1 from heap c").tap();
    await expect(standing(page)).toContainText("You win");
  });

  test("Learn's Connect Four position hides a threat until the depth is raised", async ({ lab, page }) => {
    await lab.open("view=learn");
    await page.getByRole("link", { name: "in this position" }).tap();
    await expect(advice(page)).toContainText("Column 3 looks best");
    await lab.choose("Depth", "4 plies");
    await expect(page.getByRole("group", { name: "Board" })).toContainText("column 3: Lose in 2 moves");
    await lab.button(/^Column 3/).tap();
    await expect(standing(page)).toContainText("The computer played column 2");
    await lab.button(/^Column 5/).tap();
    await expect(standing(page)).toContainText("The computer wins");
  });

  test("two friends castle, promote, and draw at chess", async ({ lab, page }) => {
    await lab.open("game=chess&position=k7/2P5/1K6/8/8/8/8/8&against=friend&view=play");
    await visit(lab, "c7 c8", "tap");
    await lab.button("Bishop").tap();
    await expect(standing(page)).toContainText("Neither side has enough pieces to mate. It is a draw.");
    await lab.open("game=chess&position=e4 e5 Nf3 Nc6 Bc4 Nf6&against=friend&view=play");
    await visit(lab, "e1 g1", "tap");
    await expect(lab.button("f1, White rook")).toBeVisible();
  });

  test("a chain of jumps ends a game of checkers", async ({ lab, page }) => {
    await lab.open("game=checkers&position=B:W6,15,24:B1&view=play");
    await visit(lab, "1 10 19 28", "tap");
    await expect(standing(page)).toHaveText("White has no piece left. You win.");
  });

  test("Othello has a pass, and is played to its end", async ({ lab, page }) => {
    await lab.open("game=othello&position=d3c3b3b2f5a3a1c1&against=friend&view=play");
    await lab.button("Pass").tap();
    await expect(standing(page)).toContainText("White is to move");
    await lab.open("game=othello&against=friend&view=play");
    await visit(lab, "d3 c3 b3 d2 e1 d6 d7 e3 f4", "tap");
    await expect(standing(page)).toContainText("Black has 13 discs and White 0. Black wins.");
  });
});

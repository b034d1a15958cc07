// Small games, solving backward, loops, a game in Python, and the questions about them.
import AxeBuilder from "@axe-core/playwright";

import { LAPTOP, PHONE, expect, person, test } from "./lab.js";

const status = lab => lab.page.getByRole("status", { name: "Game status" });

test("a Python game is dropped, played and shared, and opens where Python is never loaded", async ({ lab, browser, site }) => {
  test.slow();
  await lab.open("view=code");
  await lab.page.getByLabel("Open a file").setInputFiles("tests/fixtures/games/halving.py");
  await expect(lab.page.getByRole("region", { name: "Your game" })).toContainText("The game has 18 positions.", { timeout: 90_000 });
  await lab.click("Play this game");
  await lab.click("half");
  await expect(status(lab)).toContainText("The computer played less. Your move");
  await lab.click("Share");
  const link = await lab.dialog.getByRole("textbox").first().inputValue();

  const friend = await person(browser, site, PHONE);
  const fetched = [];
  friend.page.context().on("request", request => fetched.push(request.url()));
  await friend.open(link.split("#")[1]);
  await expect(friend.page.getByRole("group", { name: "Board" })).toContainText("(4, 'agent')");
  await friend.click("Why this move?");
  await expect(friend.result).toContainText("a loss for Player 1");
  expect(fetched.filter(url => /pyodide|python/i.test(url))).toEqual([]);
});

test("one heap is solved backward by keys, and stays at its step", async ({ lab }) => {
  await lab.open("game=nim&position=7 take 1,4,5");
  await lab.click(/^Search/);
  await lab.click("More");
  await lab.click(/^Solve backward/);
  await lab.field("Position").fill("16 take 1,4,5");
  await lab.press("Enter");
  await lab.page.getByRole("heading", { name: "Result" }).click();
  await lab.press(...Array(13).fill("ArrowRight"));
  await expect(lab.narration).toContainText("12 is a win: take 4 leaves 8");
  await expect(lab.page.locator('[data-line="3"]')).toHaveAttribute("aria-current", "step");
  await expect(lab.page).toHaveURL(/algorithm=retrograde&step=13/);
  await lab.reload();
  await expect(lab.timeline).toHaveValue("13");
  await lab.click("Skip to end");
  await expect(lab.result).toContainText("a loss for the player to move");
  await lab.click("Export");
  expect(await lab.download("CSV table")).toBeTruthy();
});

test("a large game is solved in the worker", async ({ lab }) => {
  await lab.open("game=nim&position=9,9,9,9,9&algorithm=retrograde&step=end");
  await expect(lab.result).toContainText("100,000 of 100,000 positions solved", { timeout: 60_000 });
});

test("a typed cycle is refused, and then drawn with its loop", async ({ lab }) => {
  await lab.open();
  await lab.paste("S -> A, -2\nA -> S, 5\n");
  await expect(lab.alert).toContainText("cycle");
  await lab.click(/Score of a loop/);
  await lab.timeline.fill("3");
  await expect(lab.narration).toContainText("repeats the position at");
});

test("each small game is set up by touch and played", async ({ browser, site }) => {
  const lab = await person(browser, site, PHONE);
  await lab.open("game=nim&position=3&view=play&against=retrograde");
  await lab.click("Set up a position…");
  for (const name of ["One more in heap 1", "One more in heap 1", "1", "2"]) await lab.dialog.getByRole("button", { name, exact: true }).tap();
  await lab.page.getByRole("switch", { name: "The last move loses" }).tap();
  await expect(lab.field("Position")).toHaveValue("5 take 1,2 misere");
  await lab.click("Play from here");
  await lab.button("Take 2").tap();
  await expect(status(lab)).toContainText("The computer played take 2.");
  for (const [game, taps] of [["Grundy's game", ["The split 5+2"]], ["Chomp", ["Take c2"]], ["Hexapawn", ["b1, White pawn", "b2, empty"]]]) {
    await lab.click(game);
    for (const name of taps) await lab.button(name).tap();
    await expect(status(lab)).toContainText("The computer played");
  }
});

test("Tab goes on to the fields that a list of children brings", async ({ lab }) => {
  await lab.open("game=nim&position=3 max 2&view=practice&ask=draw-tree");
  await lab.field("After the start").click();
  await lab.type("2;1\t1\t");
  await expect(lab.field("After 2 → 1")).toBeFocused();
});

test("a wrong outcome is shown by solving backward", async ({ lab }) => {
  await lab.open("game=nim&position=2 max 2&view=practice&ask=who-wins");
  for (const name of ["1", "2"]) await lab.question.getByRole("group", { name, exact: true }).getByRole("button", { name: "loss" }).click();
  await lab.question.getByRole("button", { name: "Check" }).click();
  await lab.button("Show me").first().click();
  await expect(lab.result).toContainText("3 of 3 positions solved");
});

test("a student draws a game's tree, and says who wins", async ({ lab }) => {
  await lab.open("game=nim&position=3 max 2&depth=2&view=practice&ask=draw-tree");
  await expect(lab.nodes).toHaveCount(1);
  for (const [field, children] of [["After the start", "take 2; 2"], ["After 2", "0"], ["After take 2", "0"]]) {
    await lab.field(field).fill(children);
    await lab.press("Enter");
  }
  await lab.question.getByRole("button", { name: "Check" }).click();
  await expect(lab.question).toContainText("“1” is missing below “2”.");
  await lab.reload();
  await lab.field("After 2").fill("0; 1");
  await lab.question.getByRole("button", { name: "Check" }).click();
  await expect(lab.question).toContainText("✓ Correct.");

  await lab.open("game=nim&position=4 max 2&view=practice&ask=who-wins");
  for (const [name, word] of Object.entries({ 1: "win", 2: "win", 3: "loss", 4: "win" })) {
    await lab.question.getByRole("group", { name, exact: true }).getByRole("button", { name: word }).click();
  }
  await lab.question.getByRole("button", { name: "take 1" }).click();
  await lab.question.getByRole("button", { name: "Check" }).click();
  await expect(lab.question).toContainText("✓ Correct.");
});

for (const [name, screen] of Object.entries({ laptop: LAPTOP, "dark phone": { ...PHONE, colorScheme: "dark" } })) {
  test(`the small games fit a ${name}, and axe finds nothing`, async ({ browser, site }) => {
    // Values fade in, and axe must not measure their contrast halfway.
    const lab = await person(browser, site, { ...screen, reducedMotion: "reduce" });
    for (const link of ["game=nim&position=16 take 1,4,5&algorithm=retrograde&step=13", "game=listed&view=play", "game=chomp&view=play", "game=grundy&view=practice&ask=who-wins"]) {
      await lab.open(link);
      if (link.includes("view=play")) await lab.page.locator(".worth").first().waitFor();
      expect(await lab.page.evaluate(() => document.documentElement.scrollWidth), link).toBe(screen.viewport.width);
      expect((await new AxeBuilder({ page: lab.page }).analyze()).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`), link).toEqual([]);
    }
  });
}

// Nothing is lost or changed without a word.
import { expect, Lab, PHONE, test } from "./lab.js";

test("Compare's link holds the second search, in a browser that never chose it", async ({ lab, browser }) => {
  await lab.open("shape=3x3&seed=7");
  await lab.click(/^Search/);
  await lab.click("More");
  await lab.click(/^PVS/);
  await lab.press("Escape");
  await lab.pruning.click();
  await lab.compare();
  await lab.click("Share");
  const link = await lab.dialog.getByRole("textbox").first().inputValue();
  const other = new Lab(await browser.newPage(), lab.url);
  await other.open(link.split("#")[1]);
  await expect(other.page.getByRole("region", { name: "Second search" }).getByRole("combobox", { name: "Search" }).locator(":checked")).toHaveText("PVS");
  await other.page.close();
});

test("a long slide starts with its title, in a hall too", async ({ lab, page }) => {
  await lab.open();
  await lab.paste(JSON.stringify({ format: "minimax-lab-lesson", version: 1, pages: [{ title: "Long", text: "A line.\n".repeat(60) }] }));
  await expect(page.getByRole("heading", { name: "Long" })).toBeInViewport({ ratio: 1 });
  await lab.click("Present");
  await expect(lab.button("Leave the presentation")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Long" })).toBeInViewport({ ratio: 1 });
});

test("turning pruning off and on keeps the bounds, across a reload", async ({ lab, page }) => {
  await lab.open("example=bounded-chance&bounds=0..10");
  await lab.pruning.click();
  await lab.reload();
  await lab.pruning.click();
  await expect(page).toHaveURL(/bounds=0\.\.10/);
});

test("a list of rollouts that is short sets the iterations, and a refused rule stays in its field", async ({ lab, page }) => {
  await lab.open("algorithm=mcts");
  await lab.click(/^Search/);
  await lab.field("Rollout results").fill("1, -1, 0");
  await lab.press("Enter");
  await expect(lab.field("Iterations")).toHaveValue("3");
  await expect(lab.field("Rollout results")).toHaveValue("1, -1, 0");
  await expect(page.locator(".notice")).toContainText("results for 3 iterations");
  await lab.field("Iterations").fill("30");
  await lab.press("Enter");
  await expect(lab.alert).toContainText("run out");
  await expect(lab.field("Iterations")).toHaveValue("30");
});

test("a reload keeps What if's branch", async ({ lab, page }) => {
  await lab.open("step=end");
  await lab.node("G").click();
  await lab.click("What if?");
  await lab.choose("Branch", "M");
  await lab.reload();
  await expect(page.getByRole("combobox", { name: "Branch" }).locator(":checked")).toHaveText("M");
});

test("Page Down takes a half-typed leaf first", async ({ lab }) => {
  await lab.open("step=3");
  await lab.node("D").click();
  await lab.type("8");
  await lab.press("PageDown");
  await expect(lab.narration).toContainText("its score is 8");
});

test("a second Enter does not answer whether to prune", async ({ lab }) => {
  await lab.open("view=practice&mode=guided");
  await lab.field("Value").fill("3");
  await lab.press("Enter", "Enter");
  await expect(lab.question).toContainText("Can we prune");
  await expect(lab.question).not.toContainText("Not that");
  await lab.press("Tab");
  await expect(lab.button("Prune E")).toBeFocused();
});

test("the inspector's steps stand in a row", async ({ lab }) => {
  await lab.open("step=end");
  await lab.node("F").click();
  const tops = await lab.inspector.getByRole("group", { name: "Steps at this node" }).getByRole("button").evaluateAll(all => all.map(one => one.offsetTop));
  expect([tops.length, new Set(tops).size]).toEqual([4, 1]);
});

test("a match takes up the weights that were changed in the game", async ({ lab, page }) => {
  await lab.open("view=play&game=chess&depth=1");
  await lab.click(/match/i);
  await lab.dialog.getByRole("combobox", { name: /Depth|Looks/ }).first().selectOption({ index: 1 });
  await lab.click("Close");
  await page.getByText("Evaluation", { exact: true }).click();
  await page.getByRole("group", { name: "Weights" }).getByRole("textbox").first().fill("7");
  await lab.click(/match/i);
  await lab.dialog.getByRole("button", { name: "Weights" }).first().click();
  await expect(lab.dialog.getByRole("group", { name: "Weights" }).first().getByRole("textbox").first()).toHaveValue("7");
});

for (const viewport of [PHONE.viewport, { width: 320, height: 568 }, { width: 844, height: 390 }, { width: 920, height: 700 }]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("every menu opens on the screen", async ({ lab, page }) => {
      const views = ["", "view=practice", "view=compare", "view=play", "view=present", "lesson=first-lecture&page=2", "lesson=first-lecture&view=present&page=2"];
      for (const view of views) {
        await lab.open(view);
        const menus = page.locator(".menu > button:visible");
        for (const menu of await menus.all()) {
          await menu.click();
          const { x, y, width, height } = await page.locator(".panel").boundingBox();
          const past = [-x, -y, x + width - viewport.width, y + height - viewport.height].map(Math.round);
          expect.soft(Math.max(...past), `${await menu.textContent()} in “${view}”: ${past}`).toBeLessThanOrEqual(0);
          await lab.press("Escape");
        }
      }
    });
  });
}

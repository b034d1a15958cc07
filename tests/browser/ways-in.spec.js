// A newcomer's three ways in, and the manual.
import AxeBuilder from "@axe-core/playwright";

import { LAPTOP, PHONE, expect, test } from "./lab.js";

const SCORES = "1 2 3 4 5 6 7 8 9 10 11 12";

async function expectUnevenTree(lab) {
  await lab.click("Skip to end");
  await expect(lab.result).toContainText("12 of 12 leaves");
  await lab.editAsText();
  expect((await lab.field("Tree as text").inputValue()).replace(/\s/g, "")).toBe("[[1,2,3],[4,[5,6],7],[8,9,10,11,12]]");
}

test("an uneven tree from paper takes one click, its shape and its scores", async ({ lab, page }) => {
  await lab.open();
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText(["Explore", "Practice", "Code", "Play", "Learn"]);
  await lab.click("check your homework's tree");
  await expect(lab.field("Children of each node, row by row")).toBeFocused();
  await lab.type("333500002");
  await lab.field("Scores, left to right").click();
  await lab.type(`${SCORES}\n`);
  await expectUnevenTree(lab);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a shape is drawn by touch, and outlasts a reload", async ({ lab }) => {
    await lab.open();
    await lab.click("check your homework's tree");
    for (const count of ["3", "3", "3", "4", "Take the last one back", "5", "Leaf", "Leaf", "Leaf", "Leaf", "2"]) await lab.button(count).tap();
    await lab.reload();
    await lab.click(/^Tree/);
    await lab.click("New tree…");
    await lab.field("Scores, left to right").fill(SCORES);
    await lab.click("Create");
    await expectUnevenTree(lab);
  });
});

test("pasted scores offer their shapes as pictures", async ({ lab }) => {
  await lab.open();
  await lab.paste("3 12 8 2 4 6 14 5 2");
  await expect(lab.dialog.locator(".tile")).toHaveText(["3×3"]);
  await lab.press("Escape");
  await lab.paste(SCORES);
  await lab.click("3×2×2");
  await lab.click("Use this tree");
  await expect(lab.nodes).toHaveCount(22);
});

test("Black sees the board from Black's side in Set up", async ({ lab }) => {
  await lab.open("game=chess&view=play&turn=computer");
  await lab.click("Set up a position…");
  const [first, last] = await Promise.all([/^a1/, /^h8/].map(name => lab.dialog.getByRole("button", { name }).boundingBox()));
  expect([first.x > last.x, first.y < last.y]).toEqual([true, true]);
});

test("a screen reader gets a figure in Learn node by node", async ({ lab, page }) => {
  await lab.open("view=learn&chapter=alpha-beta");
  const items = page.locator("[data-figure=worked-example]").getByRole("list", { name: "The figure in words" }).getByRole("listitem");
  await expect(items).toHaveCount(7);
});

for (const [colorScheme, screen] of Object.entries({ light: LAPTOP, dark: PHONE })) {
  test.describe(`in the ${colorScheme}`, () => {
    test.use({ ...screen, colorScheme });

    test("the manual is linked, has no axe violation, and every link in it leads somewhere", async ({ lab, page }) => {
      await lab.open();
      await page.getByRole("main").getByRole("link", { name: "Manual" }).click();
      await expect(page.getByRole("heading", { level: 2 })).toHaveText(["For a student", "For a teacher", "Reference"]);
      const links = () => page.locator("main a").evaluateAll(all => all.map(link => link.href).filter(href => href.startsWith(location.origin)));
      const [targets, wanted] = [new Set(), []];
      for (const address of new Set(await links())) {
        await page.goto(address);
        for (const id of ["", ...(await page.locator("[id]").evaluateAll(all => all.map(one => `#${one.id}`)))]) targets.add(address + id);
        wanted.push(...(await links()));
        expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), address).toBeLessThanOrEqual(0);
      }
      expect(wanted.filter(address => !targets.has(address))).toEqual([]);
      expect((await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze()).violations).toEqual([]);
    });
  });
}

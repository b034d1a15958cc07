import { expect, test } from "./lab.js";

test("a rule changed in mid-play keeps the place and pauses, under the listing that runs", async ({ lab, page }) => {
  await lab.open("example=tie&step=8");
  await lab.click("Play");
  await lab.click(/^Search/);
  await lab.click(/^Berkeley Pacman/);
  await expect(lab.button("Play")).toBeVisible();
  expect(Number(await lab.timeline.inputValue())).toBeGreaterThanOrEqual(8);
  await expect(page.locator("[data-line='8']")).toHaveText("if best > β: return best");
  await lab.press("Escape", "End");
  await expect(lab.result).toContainText("7 of 7");
  await lab.click("See that rule");
  await expect(lab.result).toContainText("5 of 7");
});

test("Why lights the cutoff, the bound and its source", async ({ lab, page }) => {
  await lab.open("step=end");
  await lab.node("H").click();
  await lab.click("Why was this pruned?");
  await expect(lab.inspector).toContainText("MIN already has 5 at B, thanks to leaf E");
  await expect(page.getByRole("tree")).toContainText(/bound.*source.*cutoff/);
  await lab.click("Go to step 16");
  await expect(lab.timeline).toHaveValue("16");
});

for (const [rule, sign] of [["equal", "≤"], ["strict", "<"]]) {
  test(`under ${rule}, with L as x, M is pruned exactly when x ${sign} 5`, async ({ lab, page }) => {
    await lab.open(`prune=${rule}&step=end`);
    await lab.node("L").click();
    await lab.click("What if?");
    await expect(lab.inspector).toContainText(`M is pruned exactly when x ${sign} 5.`);
    await page.getByRole("slider", { name: "x, the score of L" }).press("End");
    await lab.click(/^Set L to/);
    await expect(lab.node("M")).toHaveAttribute("data-state", "done");
  });
}

test("Compare opens on minimax against alpha-beta, and either side can change", async ({ lab, page }) => {
  await lab.open();
  await lab.compare();
  const [first, second] = ["First search", "Second search"].map(name => page.getByRole("region", { name }));
  await expect(first).toContainText("8 of 8");
  await expect(second).toContainText("5 of 8");
  await second.getByRole("combobox", { name: "Move order" }).selectOption("Right to left");
  await expect.poll(() => page.url()).toContain("right=");
  await lab.reload();
  await expect(second).toContainText("7 of 8");
  await expect(page.getByRole("row", { name: /Best order/ })).toContainText("161");
});

test("a row of the trace table goes to its step", async ({ lab, page }) => {
  await lab.open("step=0");
  await lab.click("Trace table");
  await page.getByRole("row", { name: /alpha cutoff/ }).click();
  await expect(lab.timeline).toHaveValue("33");
});

test("a search that cannot take a chance node says so, and offers one that can", async ({ lab }) => {
  await lab.open("algorithm=pvs&step=0");
  await lab.node("B").click();
  await lab.click("Edit");
  await lab.choose("Kind", "Chance");
  await expect(lab.alert).toContainText("PVS cannot search B");
  await lab.click("Use alpha-beta");
  await lab.node("B").click();
  await lab.field("Probabilities").fill("1/4 3/4");
  await lab.press("Enter");
  await lab.click("Skip to end");
  await expect(lab.node("B")).toHaveText("5.25");
});

test("a long trace table scrolls to its last row", async ({ lab, page }) => {
  await lab.open("shape=3x8&step=0");
  await lab.click("Trace table");
  await page.locator(".trace").evaluate(table => table.scrollTo(0, table.scrollHeight));
  const last = await lab.timeline.getAttribute("max");
  await lab.click(last);
  await expect(lab.timeline).toHaveValue(last);
});

test("the Search picker hides rules that do not apply, and draws a tree in the order of search", async ({ lab, page }) => {
  const rule = name => page.getByRole("combobox", { name, exact: true });
  await lab.open("step=0");
  await lab.click(/^Search/);
  await lab.click("More");
  await expect(rule("Listing")).toBeVisible();
  await expect(rule("Drawn")).toHaveCount(0);
  await lab.choose("Move order", "Right to left");
  await lab.choose("Drawn", "In the order of search");
  await expect.poll(async () => (await lab.node("O").boundingBox()).x < (await lab.node("D").boundingBox()).x).toBe(true);
  await lab.click(/^Negamax/);
  await expect(lab.button("Search: Negamax")).toBeVisible();
  await expect(rule("Move order")).toBeVisible();
  await expect(rule("Listing")).toHaveCount(0);
});

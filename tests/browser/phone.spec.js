import { PHONE, expect, test } from "./lab.js";

test.use(PHONE);

test("a tap on a pruned leaf gives its reason, and raises no keyboard", async ({ lab, page }) => {
  await lab.open("step=end");
  await lab.node("H").tap();
  await expect(lab.inspector).toContainText("Why was H pruned?");
  await expect(page.locator("input:focus")).toHaveCount(0);
  await lab.button("Edit").tap();
  await expect(lab.field("Score")).toHaveValue("9");
});

test("a 27-leaf exam stands whole on its side, and is answered with the keypad", async ({ lab, page }) => {
  await lab.open("shape=3x3&seed=7&view=practice&mode=exam");
  await expect(lab.nodes).toHaveCount(40);
  await expect(page.getByText("left to right means top to bottom")).toBeVisible();
  const edges = await lab.nodes.evaluateAll(nodes => nodes.map(node => node.getBoundingClientRect()).flatMap(box => [box.left, box.right]));
  expect(edges.every(x => x >= 0 && x <= PHONE.viewport.width)).toBe(true);

  const key = name => page.getByRole("group", { name: "Keypad" }).getByRole("button", { name, exact: true }).tap();
  await lab.node("O").tap();
  await expect(page.locator("input:focus")).toHaveAttribute("inputmode", "none");
  for (const name of ["≤", "−", "1", "3", "Delete a character", "2"]) await key(name);
  await lab.node("T").tap();
  await expect(lab.node("O")).toHaveText("≤−12");
  await key("Prune");
  await expect(lab.node("U")).toHaveAttribute("data-state", "pruned");
  await expect(lab.button("Check")).toBeInViewport();
});

test("no text says to press a key or to click", async ({ lab, page }) => {
  for (const link of ["", "step=end", "view=practice", "view=practice&mode=exam", "view=compare", "view=play", "view=present"]) {
    await lab.open(link);
    expect(await page.locator("main").innerText(), link).not.toMatch(/\b(press|click|Tab|Enter|Escape)\b/);
  }
});

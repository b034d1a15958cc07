import { PHONE, expect, test } from "./lab.js";

/** Everything that a step shows. */
const view = page =>
  page.evaluate(() => ({
    nodes: [...document.querySelectorAll("[data-node]")].map(node => `${node.dataset.node} ${node.dataset.state} ${node.textContent}`),
    lines: [...document.querySelectorAll("[data-line][aria-current=step]")].map(line => line.dataset.line).join(),
    sentence: document.querySelector(".narration").textContent,
  }));

for (const [fragment, last, read] of [["", 36, "8 of 8"], ["step=0", 37, "5 of 8"]]) {
  test(`the worked example plays forward and back in ${last} steps`, async ({ lab, page }) => {
    await lab.open(fragment);
    await expect(lab.pruning).toBeChecked({ checked: last === 37 });
    await expect(lab.result).not.toContainText("A → B");
    const seen = [];
    for (let step = 0; step <= last; step++) {
      await expect(lab.timeline).toHaveValue(`${step}`);
      seen.push(await view(page));
      await lab.click("Step forward");
    }
    await expect(lab.result).toContainText("A → B → C → E");
    await expect(lab.result).toContainText(read);
    await expect(lab.node("F")).toHaveText(last === 37 ? "≥6" : "9");
    expect(seen.some(step => step.lines === "6,7")).toBe(last === 37);
    for (let step = last; step >= 0; step--) {
      await expect(lab.timeline).toHaveValue(`${step}`);
      expect(await view(page)).toEqual(seen[step]);
      await lab.press("ArrowLeft");
    }
  });
}

test("Result offers the search again with pruning, and play keeps the chosen pace", async ({ lab, page }) => {
  await page.clock.install();
  await lab.open();
  await page.clock.pauseAt(Date.now() + 60_000);
  await lab.press("End");
  await lab.click("Watch again with pruning on");
  await expect(lab.pruning).toBeChecked();
  await page.clock.runFor(3_000);
  await expect(lab.timeline).toHaveValue("3");
  await lab.choose("Speed", "10×");
  await page.clock.runFor(1_300);
  await expect(lab.narration).toContainText("H is pruned: a beta cutoff");
  await expect(page.locator("[data-line='7']")).toContainText("5 ≤ 6 ✓");
  await page.clock.runFor(5_000);
  for (const name of "HMNO") await expect(lab.node(name)).toHaveAttribute("data-state", "pruned");
  await lab.click("Play");
  await expect(lab.timeline).toHaveValue("0");
  await expect(lab.button("Pause")).toBeVisible();
});

test("an edit in mid-play goes to the first step that differs, and one at the end gives the new answer", async ({ lab }) => {
  await lab.open("step=9");
  await lab.click("Play");
  await lab.setLeaf("E", "4,5");
  await expect(lab.timeline).toHaveValue("7");
  await expect(lab.button("Play")).toBeVisible();
  await lab.press("End");
  await lab.setLeaf("D", "∞");
  await expect(lab.result).toContainText("A → B → F → H");
  await lab.example("A–O");
  await lab.expectLeaves("3 5 6 9 1 2 0 −1");
  await lab.click("Skip to end");
  await expect(lab.result).toContainText("A → B → C → E");
});

test("a bad score gets a message and changes nothing", async ({ lab }) => {
  await lab.open("step=9");
  await lab.node("E").click();
  for (const [typed, reason] of [["five", "not a score"], ["1e99", "exactly"], ["1/0", "zero"], ["", "empty"]]) {
    await lab.field("Score of E").fill(typed);
    await lab.press("Enter");
    await expect(lab.alert).toContainText(reason);
  }
  await lab.field("Score of E").fill("8");
  await lab.press("Escape");
  await expect(lab.node("E")).toHaveText("5");
  await expect(lab.node("E")).toBeFocused();
  await expect(lab.timeline).toHaveValue("9");
});

test("each moment of Learn's story opens in Explore, and Back returns", async ({ lab, page }) => {
  await lab.open();
  await lab.show("Learn");
  await page.getByRole("link", { name: "See step 33" }).click();
  await expect(lab.narration).toContainText("M is pruned");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "A worked example" })).toBeVisible();
  await page.goBack();
  await expect(lab.pruning).not.toBeChecked();
});

for (const [name, screen] of [["laptop", {}], ["phone", PHONE]]) {
  test.describe(name, () => {
    test.use(screen);
    test("the first screen needs no scrolling", async ({ lab, page }) => {
      await lab.open("step=33");
      const parts = [lab.node("A"), lab.node("O"), lab.narration, lab.button("Skip to end"), page.getByLabel("Speed")];
      if (name === "laptop") parts.push(page.locator("[data-line='8']"), lab.result);
      for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
    });
  });
}

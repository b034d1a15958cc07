import { execFileSync } from "node:child_process";

import { LAPTOP, PHONE, expect, test } from "./lab.js";

// MAX never raises alpha.
const SEARCH = `
  let best = isMax ? -Infinity : Infinity;
  for (const child of node) {
    const value = search(child, alpha, beta, !isMax);
    best = isMax ? Math.max(best, value) : Math.min(best, value);
    if (isMax ? best >= beta : best <= alpha) break;
    if (!isMax) beta = Math.min(beta, best);
  }
  return best;`;

for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("a wrong program's output leads to the wrong step, and the mended one passes", async ({ lab, page }) => {
      await lab.open();
      await lab.show("Code");
      await lab.click("Other languages");
      await lab.click("Check alpha-beta instead");
      await lab.click("JavaScript");
      const harness = await page.getByRole("group", { name: "Harness" }).textContent();
      const printedBy = search => execFileSync("node", ["-"], { input: harness.replace(/ *\/\/ Your code goes here.*/, search) }).toString();
      const verdict = page.getByRole("status", { name: "Verdict" });

      await lab.paste(printedBy(SEARCH));
      await expect(verdict).toContainText("At line 3, yours has “leaf 9”, where the search has “value 5”");
      await expect(verdict).toContainText("alpha never rises");
      await lab.reload();
      await expect(page.locator(".outputs [aria-current]")).toHaveText("3leaf 9value 5");
      await expect(page.locator("[data-line='7']")).toHaveAttribute("aria-current", "step");
      await lab.click("Step through it");
      await expect(lab.narration).toContainText("E is pruned");
      await lab.click("Back to my code");

      await lab.field("What your program printed").fill(printedBy(SEARCH.replace("if (!isMax)", "if (isMax) alpha = Math.max(alpha, best); else")));
      await expect(verdict).toContainText("Correct on all 30 trees");
      await expect(verdict).toContainText("Not tested: the move");
    });
  });
}

const RIGHT_SEARCH = SEARCH.replace("if (!isMax)", "if (isMax) alpha = Math.max(alpha, best); else");
const DECIDE = `
  let best = -Infinity, move = null;
  root.forEach((child, place) => {
    const value = search(child, best, Infinity, false);
    if (value > best) [best, move] = [value, place];
  });
  return [best, move];`;

/** Runs the JavaScript harness that the page shows, with both gaps filled. */
async function harnessRunner(lab, page) {
  await lab.click("JavaScript");
  const harness = await page.getByRole("group", { name: "Harness" }).textContent();
  return (search, decide) => {
    const input = harness.replace(/ *\/\/ Your code goes here.*/, search).replace(/ *return \[search\(root.*/, decide);
    return execFileSync("node", ["-"], { input }).toString();
  };
}

test("the move is judged, and a program that reorders is told how to be checked", async ({ lab, page }) => {
  await lab.open("view=practice&mode=code");
  const printedBy = await harnessRunner(lab, page);
  const printed = lab.field("What your program printed");
  const verdict = page.getByRole("status", { name: "Verdict" });

  await printed.fill(printedBy(RIGHT_SEARCH, DECIDE.replace("value > best", "value >= best")));
  await expect(verdict).toContainText("yours has “move 1”, where the search has “move 0”");
  await expect(verdict).toContainText("only as a bound");

  await printed.fill(printedBy(RIGHT_SEARCH.replace("child of node", "child of [...node].sort()"), DECIDE));
  await expect(verdict).toContainText("turn on “Table or deepening”");
  await page.getByRole("switch", { name: "Table or deepening" }).click();
  await lab.reload();
  await expect(verdict).toContainText("Correct on all 30 trees");
  await expect(verdict).toContainText("Tested: the value and the move. Not tested: the leaves read");
});

for (const level of [7, 8]) {
  test(`code is checked after level ${level}, which is still there afterwards`, async ({ lab, page }) => {
    await lab.open("view=practice");
    const rung = page.getByRole("button", { name: new RegExp(`^Level ${level}:`) });
    await rung.click();
    await lab.show("Code");
    await lab.click("Other languages");
    const printedBy = await harnessRunner(lab, page);
    const printed = lab.field("What your program printed");
    const verdict = page.getByRole("status", { name: "Verdict" });
    await printed.fill(printedBy(RIGHT_SEARCH, DECIDE));
    await expect(verdict).toContainText("Correct on all 30 trees");
    await printed.fill("3 5 6 1 2\nvalue 5");
    await expect(verdict).toContainText("Correct, as far as this log shows");
    await lab.show("Practice");
    await expect(rung).toHaveAttribute("aria-current", "true");
  });
}

test("the Pacman autograder's report is held to Berkeley's tie rule", async ({ lab, page }) => {
  await lab.open("tree=[[6],[6,2]]&view=practice&mode=code");
  await lab.paste("*** FAIL: test_cases/q3/tie.test\n***     Student generated nodes: A B C D E\n");
  const verdict = page.getByRole("status", { name: "Verdict" });
  await expect(verdict).toContainText("Your program prunes on a tie");
  await expect(verdict).toContainText("This is from Berkeley's autograder");
});

test("a log of the open tree is read, or refused with its line", async ({ lab, page }) => {
  await lab.open("example=tie&view=practice&mode=code");
  const [printed, verdict] = [lab.field("What your program printed"), page.getByRole("status", { name: "Verdict" })];
  await printed.fill("3 5\n3 two");
  await expect(lab.alert).toContainText("Line 2: “two”");
  await printed.fill("3 5 3 2 4 3 1");
  await expect(verdict).toContainText("It would be right under other rules");
  await lab.click("My course uses those rules");
  await expect(verdict).toContainText("Correct");
});

test("the listing is shown as Python with the same step lit, and copied", async ({ lab, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await lab.open("step=16");
  await lab.click("Python");
  await lab.reload();
  await expect(page.locator("[data-line][aria-current] code")).toHaveText(["if is_max: alpha = max(alpha, best)", "if beta <= alpha: break"]);
  await lab.click("Copy");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("def search(node, alpha, beta, is_max):\n    if type");
});

import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./lab.js";

const clicks = (...names) => async lab => {
  for (const name of names) await lab.click(name);
};
const onLeaf = (...names) => async lab => {
  await lab.node("H").click();
  await clicks(...names)(lab);
};

/** Each link, and then what opens each further state from the one before. */
const TOURS = {
  explore: ["step=33", clicks("Trace table"), onLeaf("Why was this pruned?"), clicks("What if?"), clicks("Edit")],
  welcome: [""],
  menus: ["", clicks(/^Tree/), clicks("Examples and games…"), clicks("Close", /^Tree/, "New tree…"), clicks("Draw the shape", "3"), clicks("Close", /^Tree/, "Edit or paste as text…"), clicks("Close", /^Tree/, "Random tree…"), clicks("Close", /^Search/, "More")],
  saved: ["tree=[1,2]", clicks(/^Tree/, "Manage saved trees…"), clicks("Delete")],
  sharing: ["step=end", clicks("Share"), lab => lab.click("Close").then(() => lab.fromHeader("Export")), clicks("Slides"), clicks("LaTeX"), clicks("Other formats")],
  large: ["game=connect-four&depth=4&step=300"],
  "monte carlo": ["example=mcts&algorithm=mcts&step=75", clicks(/^Search/)],
  payoffs: ["example=payoffs&step=22"],
  options: ["game=nim&position=1,2,3&deepen=reorder&table=on&step=90"],
  bounds: ["example=bounded-chance&bounds=0..10&step=34"],
  guided: ["view=practice", clicks("Hint", "Hint", "Show the answer", "Go on")],
  shelf: ["view=teach", clicks("Teach"), clicks("Teach", "New lesson"), clicks(/^Multiple choice/), clicks("Add a page", /^Copy from/)],
  parts: ["view=teach", lab => lab.button("Open").last().click(), clicks(/^2c /), clicks("Edit the tree"), clicks("Preview as a student"), lab => lab.field("Your student id").fill("s1").then(() => lab.press("Enter"))],
  teach: ["view=teach", lab => lab.button("Open").nth(1).click(), clicks("Give out"), clicks("Marks"),
    lab => lab.page.getByLabel("Add hand-ins").first().setInputFiles(["tests/fixtures/v1/homework-hand-in.json", "README.md"]).then(() => lab.button("Download CSV").waitFor())],
  homework: ["lesson=homework", clicks("Go on"), lab => lab.field("Your student id").fill("s1").then(() => lab.press("Enter")), clicks(/^Page 2/), clicks("Hand in")],
  lecture: ["lesson=first-lecture&view=present", ...Array(8).fill(clicks("Next page"))],
  exam: ["tree=[1,[0,2]]&view=practice&mode=exam", async lab => {
    await lab.node("C").click();
    await lab.type("0\t1\n");
  }, clicks("Check")],
  code: ["view=practice&mode=code", clicks("A log of this tree"), lab => lab.field("What your program printed").fill("3 5 6 9 1 2").then(() => lab.button("Step through it").waitFor()), lab => clicks("Step through it", "Python")(lab).then(() => lab.page.evaluate(() => scrollTo(0, 0)))],
  python: ["view=code", clicks("Try an example", /^File/), lab => clicks(/^File/, "Check")(lab).then(() => lab.page.locator("[data-verdict]").waitFor({ timeout: 60_000 }))],
  compare: ["view=compare"],
  backward: ["game=nim&position=16 take 1,4,5&algorithm=retrograde&step=13", clicks("Trace table"), clicks(/^Game/, "Hexapawn", "Skip to end")],
  matrix: ["view=matrix", clicks("Skip to end"), clicks(/^Game/, /^A saddle point/), clicks(/^Game/, /^Dominated/), clicks("Edit as text")],
  unknowns: ["example=unknowns&step=end", clicks("Try every value")],
  play: ["game=tic-tac-toe&position=X...O....&view=play", clicks("All moves"), clicks("Connect Four"), clicks("Nim"), clicks("Othello"), clicks("Checkers")],
  chess: ["game=chess&view=play", clicks("e2, White pawn"), clicks("Evaluation"), clicks("Set up a position…"), clicks("Close", "Run a match…")],
  learn: ["view=learn", clicks("a3, empty", "Nothing", "The gamble", "With a table")],
  present: ["view=present&step=16", clicks("Options"), clicks("Show the timeline"), clicks("Keys")],
  embed: ["view=embed&step=16"],
  trouble: ["tree=[1,"],
};

const AXE = {
  runOnly: { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] },
  rules: { "label-content-name-mismatch": { enabled: true } },
};

const SETTINGS = {
  "light, on a laptop": { colorScheme: "light" },
  "dark, 320 px wide": { colorScheme: "dark", viewport: { width: 320, height: 640 } },
  "forced colours, at 200% zoom": { contextOptions: { forcedColors: "active", reducedMotion: "reduce" }, viewport: { width: 640, height: 360 } },
};

for (const [setting, options] of Object.entries(SETTINGS)) {
  test.describe(setting, () => {
    test.use({ contextOptions: { reducedMotion: "reduce" }, ...options });

    for (const [name, [link, ...steps]] of Object.entries(TOURS)) {
      test(`${name} has no axe violation, and needs no sideways scrolling`, async ({ lab, page }) => {
        await lab.open(link);
        for (const [place, step] of [async () => {}, ...steps].entries()) {
          await step(lab);
          await expect(page.getByRole("progressbar")).toHaveCount(0);
          const { violations } = await new AxeBuilder({ page }).options(AXE).analyze();
          const found = violations.flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.target} ${node.failureSummary}`));
          expect(found, `state ${place}`).toEqual([]);
          expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), `state ${place}`).toBeLessThanOrEqual(0);
        }
      });
    }
  });
}

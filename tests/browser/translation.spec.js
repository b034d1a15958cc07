// Every view while the browser translates it.

import { expect, test } from "./lab.js";

/** Does to the page what Chrome's translator does, into upper case: each text node gives way to two <font> elements. */
function startTranslator() {
  const translate = () => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, textarea, [translate=no]")) continue;
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      inner.textContent = text.data.toUpperCase();
      outer.append(inner);
      text.replaceWith(outer);
    }
  };
  new MutationObserver(translate).observe(document.getElementById("app"), { childList: true, characterData: true, subtree: true });
  translate();
}

const press = (...keys) => lab => lab.press(...keys);
const click = name => lab => lab.click(new RegExp(`^${name}`, "i"));
const choose = name => lab => lab.node(name).click();
const type = text => lab => lab.type(text);
const show = view => lab => lab.show(view);

const TOURS = {
  Explore: ["", ...Array(6).fill(press("ArrowRight")), press("End"), lab => lab.pruning.click(), press("Home"), press("n"), press("n"), click("Trace table"), press("ArrowLeft"), choose("H"), click("Why"), click("What if"), click("Edit$"), click("Add sibling"), type("7\n"), click("Search"), click("More"), click("Berkeley"), press("Escape")],
  dialogs: ["", click("Tree"), click("Edit or paste"), type("]"), press("Escape"), click("Export"), click("Other formats"), click("CSV"), click("Picture"), click("Blank"), click("SVG"), press("Escape"), click("Tree"), click("Examples"), click("A tie")],
  "guided Practice": ["tree=[[3,5],[2,9]]&view=practice", click("Hint"), click("Hint"), click("Show the"), click("Go on"), click("Prune"), click("Keep going"), type("4\n"), press("Backspace"), type("3\n"), click("Start again")],
  "an exam": ["tree=[1,[0,2]]&view=practice&mode=exam", click("Check$"), choose("C"), type("0\t1\n"), click("Check$"), click("Show me"), click("Back to")],
  "Compare and Learn": ["view=compare", lab => lab.page.getByRole("combobox", { name: "Move order" }).last().selectOption("1"), click("b = 2"), show("Learn"), show("Explore")],
  Play: ["game=nim&position=1,2&view=play", click("Take 1 from heap B"), lab => lab.button(/^Undo$/i).and(lab.page.locator(":enabled")).waitFor(), lab => expect(lab.page.getByText(/computer played/i).first()).toBeVisible(), click("Undo")],
  Present: ["view=present&step=13", press("a"), ...Array(5).fill(press("PageDown")), press("l")],
};

/** The page's words after each step of a tour. */
async function wordsAlong(lab, [link, ...steps], prepare) {
  await lab.open(link);
  await lab.page.evaluate(prepare);
  const words = [];
  for (const step of steps) {
    await step(lab);
    await expect(lab.page.getByRole("progressbar")).toHaveCount(0);
    words.push((await lab.page.locator("#app").textContent()).toUpperCase());
  }
  return words;
}

for (const [name, tour] of Object.entries(TOURS)) {
  test(`translated, ${name} shows just what it does untranslated`, async ({ lab, page }) => {
    await page.addInitScript(() => location.protocol === "http:" && [localStorage, sessionStorage].forEach(storage => storage.clear()));
    const expected = await wordsAlong(lab, tour, () => {});
    expect(await wordsAlong(lab, tour, startTranslator)).toEqual(expected);
    expect(await page.locator("font").count()).toBeGreaterThan(2);
  });
}

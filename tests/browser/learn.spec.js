import { LAPTOP, PHONE, expect, test } from "./lab.js";

const figure = (page, name) => page.locator(`[data-figure=${name}]`);
const heading = (page, name) => page.getByRole("heading", { name, exact: true });

for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("a newcomer goes from the first screen to chapter 1, plays its game and answers its question", async ({ lab, page }) => {
      await lab.open();
      await page.getByRole("link", { name: "Start at chapter 1" }).click();
      await expect(heading(page, "A game is a tree")).toBeInViewport();
      await lab.click("b1, empty");
      await lab.click("a3, empty");
      await expect(figure(page, "endgame")).toContainText("O has won");
      const question = page.getByRole("group", { name: "Question on A game is a tree" });
      await question.getByRole("button", { name: "4" }).click();
      await expect(question).toContainText("Not quite");
      await question.getByRole("button", { name: "6" }).click();
      await lab.reload();
      await expect(question).toContainText("Right");
    });

    test("a chapter has its own address, and its figure goes into Explore as the reader left it", async ({ lab, page }) => {
      await lab.open("view=learn&chapter=chance");
      await expect(heading(page, "Chance")).toBeInViewport();
      await expect(figure(page, "chance")).toContainText("MAX takes the sure 4");
      await figure(page, "chance").getByRole("slider").fill("7");
      await expect(figure(page, "chance")).toContainText("MAX gambles");
      await page.locator("[data-chapter=chance]").getByRole("link", { name: /in Explore/ }).click();
      await lab.click("Skip to end");
      await expect(lab.node("A")).toHaveText("7");
      await lab.click("Back to Learn");
      await page.getByRole("complementary", { name: "Chapters" }).getByRole("link", { name: "Glossary" }).click();
      await expect(heading(page, "Glossary")).toBeInViewport();
      await expect(page).toHaveURL(/chapter=glossary/);
      await page.goBack();
      await expect(figure(page, "chance")).toBeInViewport();
    });

    test("every figure changes when its control does", async ({ lab, page }) => {
      await lab.open("view=learn");
      const figures = await page.locator("[data-figure]").all();
      expect(figures).toHaveLength(12);
      for (const one of figures) {
        const picture = () => one.locator(".scene").first().innerHTML();
        const [before, slider] = [await picture(), one.getByRole("slider")];
        if (await slider.count()) await slider.press((await slider.inputValue()) === (await slider.getAttribute("max")) ? "Home" : "End");
        else await one.getByRole("button").last().click();
        await expect.poll(picture).not.toBe(before);
      }
    });
  });
}

test.describe("before the program", () => {
  test.use({ serviceWorkers: "block" });

  test("a chapter can be read, and the program opens at the same one", async ({ lab, page }) => {
    let release;
    const released = new Promise(resolve => (release = resolve));
    await page.route("**/page-*.wasm", route => released.then(() => route.continue()));
    await page.goto(lab.url);
    await page.getByRole("link", { name: "Start at chapter 1" }).click();
    await page.getByRole("link", { name: "Remembering positions" }).click();
    await expect(page.getByText("Why search it twice?")).toBeInViewport();
    release();
    await lab.ready();
    await expect(page.getByText("Why search it twice?")).toBeInViewport();
  });
});

// A student's own Python, run by the real Pyodide.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { LAPTOP, PHONE, expect, test } from "./lab.js";

const SLOW = { timeout: 60_000 };
test.describe.configure({ timeout: 180_000 });

const program = name => readFileSync(`tests/code/programs/${name}.py`, "utf8");
const PACMAN = program("pacman_textbook");
const part = (page, name) => page.locator(`[data-part="${name}"]`);
const litLine = page => page.locator(".editor [aria-current=step]");
const choose = (page, text, name = "multiAgents.py") => page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle(text => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "multiAgents.py"));
    return transfer;
  }, text);
  await page.getByRole("textbox", { name: "Your code" }).dispatchEvent("drop", { dataTransfer });
}

for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("a wrong file is dropped, stepped to its fault, mended and reloaded", async ({ lab, page }) => {
      await lab.open();
      await lab.show("Code");
      await drop(page, PACMAN.replace("beta = min(beta, low)", "beta = low"));
      await expect(part(page, "AlphaBetaAgent")).toHaveAttribute("data-verdict", "wrong", SLOW);
      await expect(part(page, "MinimaxAgent")).toHaveAttribute("data-verdict", "right");
      await expect(page.getByRole("region", { name: "Diagnosis" })).toContainText("A bound is loosened");
      const fault = Number(await lab.timeline.inputValue());

      await lab.click("Restart");
      await expect(litLine(page)).toContainText("def getAction");
      await lab.press(...Array(fault).fill("ArrowRight"));
      await lab.reload();
      await expect(litLine(page)).toContainText("beta = low");
      await expect(page.locator(".variables.lit")).toContainText(/beta = -?\d/);
      await expect(lab.narration).toContainText("this call loosens it");
      await lab.click("See the right search");
      await lab.click("Back to my code");

      await lab.click(/^Line \d+/);
      await lab.press("Backspace", "Backspace", "Backspace");
      await lab.type("min(beta, low)");
      await lab.reload();
      await expect(page.getByText("You have edited the file")).toBeVisible();
      await lab.click("Check again");
      await expect(page.locator("[data-verdict=right]")).toHaveCount(3, SLOW);
      await lab.reload();
      await expect(page.locator("[data-verdict=right]")).toHaveCount(3);
    });
  });
}

test("an endless loop is reported, and one that no tick can stop is cancelled", async ({ lab, page }) => {
  await lab.open("view=code");
  await choose(page, PACMAN.replace("return choice", "while True:\n            pass"));
  await expect(part(page, "MinimaxAgent")).toHaveAttribute("data-verdict", "wrong", SLOW);
  await expect(page.getByRole("region", { name: "Diagnosis" })).toContainText("It may loop for ever");
  await expect(page.locator("[data-verdict=right]")).toHaveCount(2);

  await choose(page, PACMAN.replace("return choice", "return all(iter(lambda: 1, 0))"));
  await expect(page.getByText("Checking your file")).toBeVisible();
  await lab.click("Cancel");
  await choose(page, PACMAN.replace("return choice", "return self.getAction(state)"));
  await expect(page.getByRole("region", { name: "Diagnosis" })).toContainText("RecursionError", SLOW);
});

test("Python is fetched only when a file is checked, under the content policy, and then works offline", async ({ lab, page, site }) => {
  site.headers = { "content-security-policy": "default-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'" };
  const fetched = [];
  page.on("request", request => request.url().includes("/code/") && fetched.push(request.url()));
  await lab.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  expect(fetched).toEqual([]);
  await lab.show("Code");
  await lab.click("Try an example");
  expect(fetched.filter(url => url.includes("pyodide"))).toEqual([]);
  await lab.click("Check");
  await expect(part(page, "search")).toHaveAttribute("data-verdict", "wrong", SLOW);

  site.close();
  await lab.open("view=code");
  await choose(page, program("aima_book"), "games.py");
  await expect(page.locator("[data-verdict=right]")).toHaveCount(3, SLOW);
});

test("a file that cannot be checked says why, and takes a call to try", async ({ lab, page }) => {
  await lab.open("view=code");
  await choose(page, "def search(n):\n    print 'at', n\n");
  await expect(lab.alert).toContainText("Line 2 is Python 2", SLOW);
  await expect(litLine(page)).toContainText("print 'at'");
  await choose(page, program("other_dice").replace("print(play(3, 3))", ""));
  await lab.field("A call to try").fill("play(2, 2)");
  await lab.press("Enter");
  await expect(part(page, "play")).toHaveAttribute("data-verdict", "no-fault-seen", SLOW);
});

test("Python that does not arrive can be tried again, with the file kept", async ({ lab, page }) => {
  await page.route(/pyodide-program/, route => route.abort(), { times: 1 });
  await page.route(/service-worker/, route => route.abort());
  await lab.open("view=code");
  await choose(page, program("other_cached"));
  await expect(lab.alert).toContainText("Python could not be loaded", SLOW);
  await lab.click("Check again");
  await expect(part(page, "outcome")).toHaveAttribute("data-verdict", "no-fault-seen", SLOW);
});

test("the one-file edition says that it has no Python", async ({ lab, page }) => {
  await page.goto(`${pathToFileURL(resolve("dist/minimax-lab.html"))}#view=code`);
  await expect(lab.alert).toContainText("has no Python");
  await lab.click("Other languages");
  await expect(page.getByRole("group", { name: "Harness" })).toBeVisible();
});

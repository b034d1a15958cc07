// The page before its program runs, and when a part of it does not arrive.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { expect, test } from "./lab.js";

const PAGE_PROGRAM = "**/page-*.wasm";
const WORKER_FILES = "**/worker-*";

// A service worker would answer in place of the routes below.
test.use({ serviceWorkers: "block" });

/** Holds back the matching requests, and gives the function that lets them go. */
async function holdBack(page, pattern) {
  let release;
  const released = new Promise(resolve => (release = resolve));
  await page.route(pattern, route => released.then(() => route.continue()));
  return release;
}

const places = page =>
  page.locator("[data-node] > path, .card, .dock, button, .scene text").evaluateAll(parts =>
    parts.flatMap(part => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return [left, top, right, bottom];
    }),
  );

for (const [width, height] of [[1280, 720], [390, 844], [320, 640], [1366, 657], [1920, 1080], [768, 1024], [844, 390], [430, 932], [540, 720], [940, 800]]) {
  test(`at ${width}×${height} the first screen is there before the program, and does not jump`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    const release = await holdBack(page, PAGE_PROGRAM);
    await page.goto(lab.url);
    await expect(lab.node("O")).toBeVisible();
    await expect(page.locator("#app")).toHaveAttribute("aria-busy", "true");
    await expect(page.getByRole("progressbar", { name: "Loading Minimax Lab" })).toBeVisible();
    await expect(lab.button("Step forward")).toBeDisabled();
    await page.evaluate(() => document.fonts.ready);
    const before = await places(page);
    release();
    await lab.ready();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    const after = await places(page);
    expect(after).toHaveLength(before.length);
    expect(Math.max(...after.map((edge, place) => Math.abs(edge - before[place])))).toBeLessThanOrEqual(2.5);
  });
}

test("the first screen takes at most 80 KB gzipped", async ({ lab, page }) => {
  const files = [];
  page.on("requestfinished", request => files.push(request.url().slice(lab.url.length) || "index.html"));
  await holdBack(page, PAGE_PROGRAM);
  await page.goto(lab.url);
  await expect(lab.node("O")).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  await expect.poll(() => files.some(file => /^page-.*js$/.test(file))).toBe(true);
  expect(files).toContain("index.html");
  expect(files.reduce((bytes, file) => bytes + gzipSync(readFileSync(`dist/${file}`)).length, 0)).toBeLessThanOrEqual(80_000);
});

test("a link or saved work gets a neutral shell, never the default tree", async ({ lab, page }) => {
  await lab.open("tree=[1,2]");
  await lab.setLeaf("B", "3");
  await holdBack(page, PAGE_PROGRAM);
  for (const address of [`${lab.url}#example=tie`, lab.url]) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(page.getByText("Loading…")).toBeVisible();
    await expect(lab.nodes).toHaveCount(0);
  }
});

test("if the page's program fails, the page says why and can try again", async ({ lab, page }) => {
  await page.route(PAGE_PROGRAM, route => route.fulfill({ status: 503 }));
  await page.goto(lab.url);
  await expect(lab.alert).toContainText("the server answered 503");
  await page.unrouteAll();
  await lab.click("Try again");
  await lab.ready();
});

test("stepping, editing, links, files, Practice and Learn need no worker", async ({ lab, page }) => {
  await page.route(WORKER_FILES, route => route.abort());
  await lab.open("tree=[[3,5],[2,9]]&step=end");
  await lab.setLeaf("F", "4");
  await lab.reload();
  await expect(lab.result).toContainText("A → E → F");
  await lab.editAsText();
  await lab.field("Tree as text").fill("[[1, 2], [7, 8]]");
  await lab.click("Use this tree");
  await lab.expectLeaves("1 2 7 8");
  await lab.paste(readFileSync("tests/fixtures/v1/file.json", "utf8"));
  await expect(lab.node("toss")).toBeVisible();
  await lab.show("Practice");
  await lab.click("Level 4: Deep cutoffs");
  await expect(lab.root.getByText(/^Question 1 of/)).toBeVisible();
  await lab.show("Learn");
  await expect(page.getByRole("heading", { name: "A worked example" })).toBeVisible();
  await expect(lab.alert).toHaveCount(0);
});

test("if the worker's file fails, the page keeps the input, says why and tries again", async ({ lab, page }) => {
  await page.route(WORKER_FILES, route => route.fulfill({ status: 404 }));
  await lab.open();
  await lab.paste("A -> 1, 2");
  await expect(lab.alert).toContainText("the server answered 404");
  await lab.click("Cancel");
  await lab.click("Step forward");
  await lab.editAsText();
  await expect(lab.field("Tree as text")).toHaveValue("A -> 1, 2");
  await expect(lab.alert).toContainText("could not be loaded");
  await page.unrouteAll();
  await lab.click("Try again");
  await lab.click("Use this tree");
  await lab.expectLeaves("1 2");
});

test("while the worker's file is late, the page stays alive", async ({ lab, page }) => {
  const release = await holdBack(page, WORKER_FILES);
  await lab.open();
  await lab.paste("A -> 1, 2");
  await expect(page.getByRole("progressbar", { name: "Reading the tree" })).toBeVisible();
  await lab.click(/^Tree/);
  await expect(lab.button("New tree…")).toBeVisible();
  release();
  await lab.expectLeaves("1 2");
});

const OLD_BROWSERS = {
  "has no WebAssembly": () => delete window.WebAssembly,
  "cannot compile the program": () => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("unknown opcode"))),
  "lacks the styles": () => (CSS.supports = () => false),
};

for (const [fault, age] of Object.entries(OLD_BROWSERS)) {
  test(`a browser that ${fault} is told which ones work`, async ({ lab, page }) => {
    await page.addInitScript(age);
    await page.goto(lab.url);
    await expect(lab.alert).toContainText("Chrome or Edge 111, Firefox 121, Safari 16.4");
  });
}

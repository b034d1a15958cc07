// Times the site in dist/, in Chromium. Each figure is the median of five fresh pages.

import { chromium } from "@playwright/test";

import { launchOptions } from "../playwright.config.js";
import { serve } from "../server.js";

/** @typedef {import("@playwright/test").Page} Page */

const RUNS = 5;
const MILLION = "shape=2x19&seed=1&algorithm=minimax";

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);

/**
 * Gives the milliseconds from setting the link to the painted tree, and the longest gap between frames.
 * @param {Page} page
 * @param {string} link
 * @param {number} step
 */
function open(page, link, step = 200) {
  return page.evaluate(async ({ link, step }) => {
    const start = performance.now();
    let [last, stall] = [start, 0];
    location.hash = `${link}&step=${step}`;
    for (let isDrawn = false; !isDrawn; ) {
      await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
      [last, stall] = [performance.now(), Math.max(stall, performance.now() - last)];
      isDrawn = /** @type {HTMLInputElement} */ (document.querySelector(".timeline")).value === String(step);
    }
    return { total: last - start, stall };
  }, { link, step });
}

/**
 * Gives the milliseconds from setting the link to the painted board.
 * @param {Page} page
 * @param {string} game
 */
function openPlay(page, game) {
  return page.evaluate(async game => {
    const start = performance.now();
    location.hash = `game=${game}&view=play`;
    do await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    while (!document.querySelector("[role=group][aria-label=Board]"));
    return { total: performance.now() - start };
  }, game);
}

/**
 * The main thread's milliseconds for one action, painting included.
 * @param {Page} page
 * @param {"step" | "seek" | "zoom"} kind
 */
async function cost(page, kind) {
  const count = 30;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => (await devtools.send("Performance.getMetrics")).metrics.find(metric => metric.name === "TaskDuration")?.value ?? NaN;
  const before = await busy();
  await page.evaluate(async ({ kind, count }) => {
    const timeline = /** @type {HTMLInputElement} */ (document.querySelector(".timeline"));
    for (let turn = 1; turn <= count; turn++) {
      if (kind === "zoom") {
        const turned = { deltaY: turn % 6 < 3 ? -60 : 40, clientX: 400, clientY: 300, bubbles: true };
        document.querySelector(".viewport")?.dispatchEvent(new WheelEvent("wheel", turned));
      } else {
        timeline.valueAsNumber = kind === "step" ? timeline.valueAsNumber + 1 : (turn * 1_046_527) % Number(timeline.max);
        timeline.dispatchEvent(new Event("input", { bubbles: true }));
      }
      await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    }
  }, { kind, count });
  return ((await busy()) - before) * 1000 / count;
}

/** @param {Page} page */
function megabytes(page) {
  return page.evaluate(async () => (await (await import(new URL(JSON.parse(document.getElementById("manifest")?.textContent ?? "").pageGlue, location.href).href)).default()).memory.buffer.byteLength / 1e6);
}

/** Runs in the page. Each reply says how large the worker's memory has grown. */
function watchWorkerMemory() {
  window.Worker = class extends Worker {
    /** @param {ConstructorParameters<typeof Worker>} parameters */
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => data.memoryBytes && (document.body.dataset.workerBytes = data.memoryBytes));
    }
  };
}

/**
 * @param {string} title
 * @param {(page: Page) => Promise<Record<string, number>>} run
 */
async function report(title, run, runs = RUNS) {
  /** @type {Record<string, number>[]} */
  const results = [];
  while (results.length < runs) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(watchWorkerMemory);
    await page.goto(site.url);
    await page.locator("#app[aria-busy=false] .timeline").waitFor();
    results.push(await run(page));
    await page.close();
  }
  const median = (/** @type {string} */ key) => results.map(result => result[key]).sort((a, b) => a - b)[runs >> 1];
  console.log(`${title}: ${Object.keys(results[0]).map(key => `${key} ${median(key).toFixed(1)}`).join(", ")}`);
}

for (const link of ["shape=3x8&seed=1", "shape=3x10&seed=1", "shape=2x19&seed=1", MILLION, "game=tic-tac-toe&algorithm=minimax", "game=connect-four&depth=7"]) {
  await report(`Open ${link}, in ms`, page => open(page, link));
}
await report("Open 27 leaves, in ms", page => open(page, "shape=3x3&seed=1", 20));
for (const game of ["tic-tac-toe", "connect-four", "othello", "checkers", "chess"]) {
  await report(`Play ${game}, in ms`, page => openPlay(page, game));
}
await report("Check three Pacman agents once Python has loaded, in ms", async page => {
  await page.getByRole("navigation").getByRole("link", { name: "Code" }).click();
  await page.getByLabel("Open a file").setInputFiles("tests/code/programs/pacman_textbook.py");
  await page.getByRole("button", { name: "Check again" }).click({ timeout: 120_000 });
  const start = performance.now();
  await page.locator("[data-verdict]").first().waitFor();
  return { total: performance.now() - start };
});
for (const [game, count] of [["tic-tac-toe", "5,478"], ["nim&position=9,9,9,9,9,9", "1,000,000"]]) {
  await report(`Solve ${count} positions backward, in ms`, async page => {
    const start = performance.now();
    await page.evaluate(game => (location.hash = `game=${game}&algorithm=retrograde`), game);
    await page.getByText(`0 of ${count} positions solved`).waitFor({ timeout: 120_000 });
    return { total: performance.now() - start };
  });
}
await report("Among a million nodes, in ms", async page => {
  await open(page, MILLION);
  return { step: await cost(page, "step"), seek: await cost(page, "seek"), zoom: await cost(page, "zoom") };
});
for (const iterations of [10_000, 100_000]) {
  await report(`Monte Carlo on Connect Four, ${iterations} iterations, in ms and MB`, async page => {
    const opening = await open(page, `game=connect-four&algorithm=mcts&iterations=${iterations}`);
    const memory = { page: await megabytes(page), worker: await page.evaluate(() => Number(document.body.dataset.workerBytes) / 1e6) };
    return { ...opening, step: await cost(page, "step"), seek: await cost(page, "seek"), ...memory };
  });
}
await report("WASM memory over 50 million-node trees, in MB", async page => {
  /** @type {Record<string, number>} */
  const after = {};
  for (let seed = 1; seed <= 50; seed++) {
    await open(page, MILLION.replace("seed=1", `seed=${seed}`), 200 + seed);
    if ([1, 2, 5, 50].includes(seed)) after[`tree ${seed}:`] = await megabytes(page);
  }
  return after;
}, 1);

await browser.close();
site.close();

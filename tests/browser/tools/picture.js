// Films the default search as an animated PNG, which keeps only what changes from frame to frame.
import { writeFileSync } from "node:fs";

import { chromium } from "@playwright/test";
import UPNG from "upng-js";

import { launchOptions } from "../playwright.config.js";
import { serve } from "../server.js";

const viewport = { width: 1280, height: 720 };
// The first is the one that a still viewer shows.
const STEPS = [33, 37, 0, 4, 7, 9, 14, 16, 21, 25, 28, 30];
const LONG_PAUSES = [16, 33, 37];

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport, reducedMotion: "reduce" });
await page.goto(`${site.url}#step=0`);
await page.locator("#app[aria-busy=false] .page").waitFor();
await page.evaluate(() => document.fonts.ready);
const frames = [];
for (const step of STEPS) {
  await page.getByRole("slider", { name: "Step", exact: true }).fill(String(step));
  await page.getByRole("slider", { name: "Step", exact: true }).blur();
  frames.push(UPNG.toRGBA8(UPNG.decode(new Uint8Array(await page.screenshot()).buffer))[0]);
}
const delays = STEPS.map(step => (LONG_PAUSES.includes(step) ? 2600 : 900));
writeFileSync("docs/explore.png", new Uint8Array(UPNG.encode(frames, viewport.width, viewport.height, 256, delays)));
await browser.close();
site.close();

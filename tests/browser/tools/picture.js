import { chromium } from "@playwright/test";

import { launchOptions } from "../playwright.config.js";
import { serve } from "../server.js";

const site = await serve("dist");
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" });
await page.goto(`${site.url}#step=33`);
await page.locator("[data-state=active]").waitFor();
await page.evaluate(() => document.fonts.ready);
await page.screenshot({ path: "docs/explore.png" });
await browser.close();
site.close();

// The views that arrive after the first screen, on a slow line and when one fails.

import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { expect, test } from "./lab.js";

test.use({ serviceWorkers: "block" });

const VIEWS = { Practice: "Question", Play: "Game" };

/** The test server does not compress, so this is about what 1.6 Mbit/s gives with gzip. */
async function throttle(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 500_000, uploadThroughput: -1 });
}

test("Explore steps and edits with one WASM file, within 600 KB", async ({ lab, page }) => {
  const files = [];
  page.on("requestfinished", request => files.push(request.url().slice(lab.url.length) || "index.html"));
  await page.route(url => /\.(wasm|css)$/.test(url.pathname) && !url.pathname.includes("/page-"), route => route.abort());
  await lab.open();
  await lab.pruning.click();
  await lab.click("Skip to end");
  await lab.setLeaf("E", "4");
  await lab.expectLeaves("3 4 6 9 1 2 0 −1");
  await lab.node("F").click();
  await lab.click("Edit");
  await lab.click("Undo");
  await lab.expectLeaves("3 5 6 9 1 2 0 −1");
  await expect(lab.alert).toHaveCount(0);
  expect(files.filter(file => file.endsWith(".wasm"))).toHaveLength(1);
  expect(files.reduce((bytes, file) => bytes + gzipSync(readFileSync(`dist/${file}`), { level: 9 }).length, 0)).toBeLessThanOrEqual(600_000);
});

test("on a slow line each view arrives when it is chosen, and one that fails is tried again", async ({ lab, page }) => {
  await throttle(page);
  await page.route("**/learn-*.wasm", route => route.fulfill({ status: 503 }));
  await lab.open();
  await lab.setLeaf("E", "4");
  for (const [view, region] of Object.entries(VIEWS)) {
    await lab.show(view);
    await expect(page.getByRole("region", { name: region, exact: true })).toBeVisible();
  }
  await lab.compare();
  await expect(page.getByRole("region", { name: "First search", exact: true })).toBeVisible();
  await lab.show("Explore");
  await lab.show("Learn");
  await expect(lab.alert).toContainText("could not be loaded. Its file did not arrive (the server answered 503)");
  await lab.click("Step forward");
  await expect(lab.timeline).toHaveValue("1");
  await page.unrouteAll();
  await lab.click("Try again");
  await expect(page.getByRole("heading", { name: "A worked example" })).toBeVisible();
  await lab.show("Explore");
  await lab.expectLeaves("3 4 6 9 1 2 0 −1");
});

test("an idle page fetches every part, so that no view needs the network", async ({ lab, page, context }) => {
  const waiting = new Set(readdirSync("dist").filter(file => /\.(wasm|css)$/.test(file) && !file.startsWith("teach-")));
  page.on("requestfinished", request => waiting.delete(request.url().slice(lab.url.length)));
  await lab.open();
  await expect.poll(() => [...waiting]).toEqual([]);
  await context.setOffline(true);
  await lab.show("Play");
  await expect(page.getByRole("region", { name: "Game", exact: true })).toBeVisible();
  await page.goto(`${lab.url}#lesson=homework`);
  await expect(page.getByRole("heading", { name: "Before you begin" })).toBeVisible();
});

test("a link to a view whose part fails says so, and opens on another try", async ({ lab, page }) => {
  await page.route("**/practice-*.wasm", route => route.fulfill({ status: 404 }));
  await page.goto(`${lab.url}#tree=[1,2]&view=practice`);
  await expect(lab.alert).toContainText("the server answered 404");
  await page.unrouteAll();
  await lab.click("Try again");
  await expect(lab.question).toBeVisible();
});

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./lab.js";

const fontSize = locator => locator.evaluate(element => parseFloat(getComputedStyle(element).fontSize));

test("a lecture is given with Page Down alone, in large type", async ({ lab, page }) => {
  await lab.open("view=present&prune=equal");
  await lab.press("a");
  await lab.press(...Array(18).fill("PageDown"));
  await expect(lab.narration).toContainText("Is there a cutoff here?");
  await expect(lab.node("H")).toHaveAttribute("data-state", "waiting");
  await lab.press("PageDown");
  await expect(lab.narration).toContainText("H is pruned");
  for (const name of "FHO") expect(await fontSize(lab.node(name).locator("text"))).toBeGreaterThanOrEqual(24);
  expect(await fontSize(lab.narration)).toBeGreaterThanOrEqual(24);
  expect(await fontSize(page.locator("[data-line='7']"))).toBeGreaterThanOrEqual(18);
  await lab.press("h", "l");
  await expect(lab.node("K")).toHaveText("?");
  await expect(page.locator("[data-line]")).toHaveCount(0);
  await lab.press("Escape");
  await expect(lab.timeline).toHaveValue("16");
  await lab.click("Present");
  await lab.setLeaf("E", "7");
  await lab.press(...Array(60).fill("PageDown"));
  await expect(lab.narration).toContainText("A is worth 7");
});

test("a PNG is sharp, and an SVG is of the chosen moment", async ({ lab }) => {
  await lab.open("step=16");
  await lab.click("Export");
  expect(await lab.dialog.locator(".exported svg").first().evaluate(svg => svg instanceof SVGSVGElement)).toBe(true);
  expect(readFileSync(await lab.download("Download PNG")).readUInt32BE(16)).toBeGreaterThan(1920);
  await lab.click("SVG");
  expect(readFileSync(await lab.download("Download SVG"), "utf8")).toContain("H is pruned");
  await lab.click("Blank tree");
  expect(readFileSync(await lab.download("Download SVG"), "utf8")).not.toContain("≥");
});

test("the one-file edition works on file:// with no network", async ({ lab, page, context }) => {
  await context.setOffline(true);
  const requests = [];
  page.on("request", request => /^(file|http)/.test(request.url()) && requests.push(request.url()));
  await page.goto(`${pathToFileURL(resolve("dist/minimax-lab.html"))}#step=end`);
  await expect(lab.result).toContainText("5 of 8");
  await lab.click("Export");
  await expect(lab.button("Download PNG")).toBeVisible();
  await lab.press("Escape");
  await lab.click("Share");
  await expect(lab.dialog).toContainText("needs that file too");
  expect(requests).toHaveLength(1);
});

test("the hosted site reloads offline, and a new release replaces the old one whole", async ({ lab, page, site }, info) => {
  const caches = () => page.evaluate(() => window.caches.keys());
  await lab.open("step=end");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [old] = await caches();

  const next = info.outputPath("next");
  cpSync("dist", next, { recursive: true });
  for (const file of [`${next}/index.html`, `${next}/service-worker.js`]) {
    writeFileSync(file, readFileSync(file, "utf8").replace(old.split(" ").pop(), "second").replace("<title>", "<title>New "));
  }
  site.folder = next;
  await lab.reload();
  const second = old.replace(/\w+$/, "second");
  await expect.poll(caches).toEqual([old, second]);
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing === null)).toBe(true);

  site.close();
  await lab.reload();
  await expect(page).toHaveTitle("New Minimax Lab");
  await expect.poll(caches).toEqual([second]);
  await expect(lab.result).toContainText("5 of 8");
  await lab.click("Export");
  await expect(lab.button("Download PNG")).toBeVisible();
});

test("a host that goes back to the release before is followed", async ({ lab, page, site }, info) => {
  await lab.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [old] = await page.evaluate(() => window.caches.keys());
  const first = site.folder;
  const next = info.outputPath("next");
  cpSync("dist", next, { recursive: true });
  for (const file of [`${next}/index.html`, `${next}/service-worker.js`]) {
    writeFileSync(file, readFileSync(file, "utf8").replace(old.split(" ").pop(), "second").replace("<title>", "<title>New "));
  }
  // No page is opened meanwhile, so the files of both releases stay.
  const keptPage = () => page.evaluate(async () => (await fetch("./")).text());
  const release = async folder => {
    site.folder = folder;
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).installing === null)).toBe(true);
  };
  await release(next);
  expect(await keptPage()).toContain("<title>New Minimax Lab");
  await release(first);
  expect(await keptPage()).toContain("<title>Minimax Lab");
});

test("a tab that is open across a release keeps its own release's worker", async ({ lab, page, site, context }, info) => {
  await lab.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const [old] = await page.evaluate(() => window.caches.keys());

  // The new release has another worker, and the host no longer has the old one.
  const next = info.outputPath("next");
  cpSync("dist", next, { recursive: true });
  const workerFile = readdirSync(next).find(name => /^worker.*\.wasm$/.test(name));
  const renamed = workerFile.replace(/[0-9a-f]{16}/, "0123456789abcdef");
  renameSync(`${next}/${workerFile}`, `${next}/${renamed}`);
  for (const file of [`${next}/index.html`, `${next}/service-worker.js`]) {
    writeFileSync(file, readFileSync(file, "utf8").replace(old.split(" ").pop(), "second").replaceAll(workerFile, renamed));
  }
  site.folder = next;
  const other = await context.newPage();
  await other.goto(site.url);
  await expect.poll(() => other.evaluate(() => window.caches.keys())).toHaveLength(2);
  await other.waitForFunction(async () => !(await navigator.serviceWorker.ready).installing);
  await other.reload();
  await other.locator("#app[aria-busy=false]").waitFor();

  expect(await page.evaluate(async name => (await fetch(name)).ok, workerFile)).toBe(true);
  await lab.paste("((7 5) (2 9))");
  await lab.expectLeaves("7 5 2 9");
});

test("the embed works in a sandbox, and leaves the host its scrolling and keys", async ({ lab, page, site }, info) => {
  await lab.open("example=pi");
  await lab.click("Share");
  const code = (await lab.field("Code for a course page").inputValue()).replace(/sandbox="[^"]*"/, 'sandbox="allow-scripts"');
  site.folder = info.outputPath("site");
  cpSync("dist", site.folder, { recursive: true });
  writeFileSync(`${site.folder}/host.html`, `${code}<p style="height:3000px">`);
  await page.goto(`${lab.url}host.html`);
  const frame = page.frameLocator("iframe");
  const timeline = frame.getByRole("slider", { name: "Step" });
  await expect(timeline).toHaveValue("0");
  await lab.press("ArrowRight");
  await frame.getByRole("button", { name: "Step forward" }).click();
  await expect(timeline).toHaveValue("1");
  await page.mouse.move(600, 200);
  await page.mouse.wheel(0, 200);
  await page.waitForFunction(() => scrollY > 0);
  await expect(frame.getByRole("link", { name: "Open in Minimax Lab" })).toHaveAttribute("href", /example=pi&step=1$/);
});

test("without pruning the class is asked for values, and a click can be a whole node", async ({ lab }) => {
  await lab.open("view=present&algorithm=minimax");
  await lab.press("a", "n");
  await expect(lab.narration).toContainText("What is this node worth?");
  await expect(lab.node("C")).not.toContainText("5");
  await lab.press("PageDown");
  await expect(lab.node("C")).toHaveText("5");
  await lab.press("a", "t", "o", "Home");
  await lab.press(...Array(15).fill("PageDown"));
  expect(Number(await lab.timeline.inputValue())).toBeGreaterThan(15);
});

test("the slides have a page for each step", async ({ lab, page }) => {
  await lab.open("step=16");
  await lab.click("Export");
  await lab.click("Slides");
  await lab.click("This step");
  await page.setContent(readFileSync(await lab.download("Download slides"), "utf8"));
  await expect(page.locator("svg").last()).toContainText("H is pruned");
  expect((await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(17);
});

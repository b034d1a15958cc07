// The places where courses put the page.

import { cpSync, readFileSync, writeFileSync } from "node:fs";

import { Lab, expect, test } from "./lab.js";

const STYLES = "style-src 'self' 'unsafe-inline'";

/** Serves a copy of the site with this page beside it, and opens that page. */
async function openHost({ page, site }, info, html) {
  site.folder = info.outputPath("site");
  cpSync("dist", site.folder, { recursive: true });
  writeFileSync(`${site.folder}/host.html`, `<!doctype html><meta charset="utf-8">${html}`);
  await page.goto(`${site.url}host.html`);
  return new Lab(page, site.url, page.frameLocator("iframe"));
}

test("the site runs whole under a content policy with no inline scripts", async ({ lab, page, site }) => {
  site.headers = { "content-security-policy": `default-src 'self' 'wasm-unsafe-eval'; ${STYLES}` };
  await page.addInitScript(() => addEventListener("securitypolicyviolation", event => (window.blocked = event.blockedURI)));
  const worker = page.waitForEvent("worker");
  await lab.open();
  await lab.paste("A -> 1, 2");
  await lab.expectLeaves("1 2");
  await worker;
  await lab.click("Export");
  await expect(lab.dialog.getByRole("img")).toBeVisible();
  expect(readFileSync(await lab.download("Download PNG")).toString("latin1", 1, 4)).toBe("PNG");
  expect(await page.evaluate(() => window.blocked)).toBeUndefined();
});

const STRICTER = {
  WebAssembly: `default-src 'self'; ${STYLES}`,
  "inline styles": "default-src 'self' 'wasm-unsafe-eval'",
  scripts: `default-src 'self'; script-src 'none'; ${STYLES}`,
  fetching: `default-src 'self' 'wasm-unsafe-eval'; connect-src 'none'; ${STYLES}`,
};

for (const [forbidden, policy] of Object.entries(STRICTER)) {
  test(`under a policy that forbids ${forbidden}, the page says why it cannot run`, async ({ lab, page, site }) => {
    site.headers = { "content-security-policy": policy };
    await page.goto(lab.url);
    await expect(lab.alert).toContainText("content security policy");
  });
}

test("under a policy that forbids workers, the page runs their program itself", async ({ lab, site }) => {
  site.headers = { "content-security-policy": `default-src 'self' 'wasm-unsafe-eval'; worker-src 'none'; ${STYLES}` };
  await lab.open("tree=(4 (1 2))");
  await lab.expectLeaves("4 1 2");
});

const FROM_MEMORY = {
  srcdoc: "frame.srcdoc = text",
  "blob:": "frame.src = URL.createObjectURL(new Blob([text], { type: 'text/html' }))",
};

for (const [way, show] of Object.entries(FROM_MEMORY)) {
  for (const sandbox of ["", 'sandbox="allow-scripts"']) {
    test(`the one-file edition runs under ${way} ${sandbox}`, async ({ lab, page, site }, info) => {
      const script = `fetch("minimax-lab.html").then(file => file.text()).then(text => { ${show} })`;
      const frame = await openHost({ page, site }, info, `<iframe id="frame" width="1200" height="680" ${sandbox}></iframe><script>${script}</script>`);
      await frame.click("Skip to end");
      await expect(frame.result).toContainText("8 of 8");
      await frame.click("Export");
      await frame.click("Other formats");
      await frame.click("Outline");
      await expect(frame.dialog).toContainText("A (max)");
      await frame.click("Close");
      await frame.click("Share");
      await expect(frame.dialog.getByRole("textbox").first()).toHaveValue(/^minimax-lab\.html#/);
      await frame.click("Close");
      await frame.show("Learn");
      await frame.root.getByRole("link", { name: "See step 33" }).click();
      await expect(frame.narration).toContainText("M is pruned");
      expect(page.url()).toBe(`${lab.url}host.html`);
    });
  }
}

async function practiceInFrame({ lab, page, site }, info, change) {
  await lab.open("tree=[[3,5],[2,9]]");
  await lab.click("Share");
  const code = (await lab.field("Code for a course page").inputValue()).replace("view=embed", "view=practice");
  const frame = await openHost({ page, site }, info, change(code));
  await frame.field("Value").fill("3");
  await frame.click("Answer");
  await frame.click("Keep going");
  await frame.field("Value").fill("2");
  await frame.field("Value").press("Enter");
  await expect(frame.root.getByRole("status", { name: "Feedback" })).toContainText("Not that");
  await frame.click("Export");
  return frame;
}

test("in our own iframe code, Practice takes answers and Export gives a file", async ({ lab, page, site }, info) => {
  const frame = await practiceInFrame({ lab, page, site }, info, code => code);
  expect(readFileSync(await frame.download("Download PNG")).toString("latin1", 1, 4)).toBe("PNG");
});

test("in a frame that forbids forms and downloads, Practice works and Export claims nothing", async ({ lab, page, site }, info) => {
  const frame = await practiceInFrame({ lab, page, site }, info, code => code.replace(/sandbox="[^"]*"/, 'sandbox="allow-scripts"'));
  await frame.click("Download PNG");
  await expect(frame.dialog.getByRole("status")).toContainText("If no file arrives");
});

test("a shared link is valid by RFC 3986, and opens", async ({ lab, page }) => {
  await lab.open('tree=[{"name":"a b|é","value":1},[2,3]]');
  await lab.click("Share");
  const link = await lab.field("Link to this tree, its rules and this step").inputValue();
  expect(link).toMatch(/^http:\/\/[\w.:/]+#([\w.~!$&'()*+,;=:@/?-]|%[0-9A-F]{2})+$/);
  await page.goto("about:blank");
  await page.goto(link);
  await expect(lab.node("a b|é")).toBeVisible();
});

test("a host with no index page for a folder still gives an offline copy, worker and all", async ({ lab, page, site }) => {
  site.indexPage = "missing";
  await page.goto(`${lab.url}index.html`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await lab.reload();
  await lab.paste("A -> 1, 2");
  await lab.expectLeaves("1 2");
});

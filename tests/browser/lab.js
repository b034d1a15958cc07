// The page under test, by the names that a user sees.
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

export class Lab {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.narration = page.getByRole("status", { name: "Narration" });
    this.result = page.getByRole("region", { name: "Result" });
    this.inspector = page.getByRole("region", { name: "Inspector" });
    this.question = page.getByRole("region", { name: "Question" });
    this.timeline = page.getByRole("slider", { name: "Step", exact: true });
    this.pruning = page.getByRole("switch", { name: "Alpha-beta pruning" });
    this.alert = page.getByRole("alert");
    this.dialog = page.getByRole("dialog");
    this.nodes = page.locator("[data-node]");
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + (fragment && `#${fragment}`));
    await this.page.locator(".page").waitFor();
  }

  node = name => this.page.locator(`[data-node=${JSON.stringify(name)}]`);
  button = name => this.page.getByRole("button", { name, exact: typeof name === "string" });
  field = name => this.page.getByRole("textbox", { name, exact: true });
  click = name => this.button(name).click();
  choose = (name, label) => this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
  show = view => this.page.getByRole("navigation").getByRole("link", { name: view }).click();

  /** Clicks the edge into a node. */
  async chooseEdge(name) {
    await this.page.locator(`.edge-handle[data-id="${await this.node(name).getAttribute("data-id")}"]`).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types key by key, with \t for Tab and \n for Enter. */
  type = text => this.press(...[...text].map(key => ({ "\t": "Tab", "\n": "Enter" })[key] ?? key));

  async setLeaf(name, score) {
    await this.node(name).click();
    await this.field(`Score of ${name}`).fill(score);
    await this.press("Enter");
  }

  paste(text) {
    return this.page.evaluate(text => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** The leaves' scores, left to right. */
  expectLeaves(scores) {
    return expect(this.page.locator("[data-node]:not([aria-expanded])")).toHaveText(scores.split(" "));
  }

  /** Clicks a button, and gives the path of the file that it downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return download.path();
  }
}

export const test = base.extend({
  // Playwright reads a fixture's needs from this pattern, and this one has none.
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await serve("dist");
    await use(site);
    site.close();
  },
  /** Also fails the test on any script error, and on any request to another host. */
  lab: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", error => faults.push(error.message));
    page.on("request", request => /^http/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()));
    await use(new Lab(page, site.url));
    expect(faults).toEqual([]);
  },
});

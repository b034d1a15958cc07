// The page under test, by the names that a user sees.
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** `cargo test` has built the command line here. */
export const COMMAND = "target/debug/minimax-lab";

export class Lab {
  /** `root` is where the app is: the page, or a frame in it. */
  constructor(page, url, root = page) {
    this.root = root;
    this.page = page;
    this.url = url;
    this.narration = root.getByRole("status", { name: "Narration" });
    this.result = root.getByRole("region", { name: "Result" });
    this.inspector = root.getByRole("region", { name: "Inspector" });
    this.question = root.getByRole("region", { name: "Question" });
    this.timeline = root.getByRole("slider", { name: "Step", exact: true });
    this.pruning = root.getByRole("switch", { name: "Alpha-beta pruning" });
    this.alert = root.getByRole("alert");
    this.dialog = root.getByRole("dialog");
    this.nodes = root.locator("[data-node]");
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + (fragment && `#${fragment}`));
    await this.ready();
  }

  ready = () => this.root.locator("#app[aria-busy=false] .page").waitFor();

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  node = name => this.root.locator(`[data-node=${JSON.stringify(name)}]`);
  button = name => this.root.getByRole("button", { name, exact: typeof name === "string" });
  field = name => this.root.getByRole("textbox", { name, exact: true });
  click = name => this.button(name).click();
  choose = (name, label) => this.root.getByRole("combobox", { name, exact: true }).selectOption({ label });
  show = view => this.root.getByRole("navigation").getByRole("link", { name: view }).click();

  async compare() {
    await this.show("Explore");
    await this.click(/^Search/);
    await this.click(/^Compare two searches/);
  }

  async example(title) {
    await this.click(/^Tree/);
    await this.click("Examples and games…");
    await this.click(new RegExp(`^${title}`));
  }

  async editAsText() {
    await this.click(/^Tree/);
    await this.click("Edit or paste as text…");
  }

  /** A narrow screen has Export and Present in the Teach menu. */
  async fromHeader(name) {
    if (!(await this.button(name).isVisible())) await this.click("Teach");
    await this.click(name);
  }

  async teach(item) {
    await this.click("Teach");
    await this.click(new RegExp(`^${item}`));
  }

  /** Clicks the edge into a node. */
  async chooseEdge(name) {
    await this.root.locator(`.edge-handle[data-id="${await this.node(name).getAttribute("data-id")}"]`).click();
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
    return expect(this.root.locator("[data-node]:not([aria-expanded])")).toHaveText(scores.split(" "));
  }

  /** Clicks a button, and gives the path of the file that it downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return download.path();
  }
}

/** Another person, with a browser of their own. */
export async function person(browser, site, screen) {
  return new Lab(await (await browser.newContext(screen)).newPage(), site.url);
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

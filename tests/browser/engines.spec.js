// The main journey, a game, a lesson, Code and Teach in Firefox and WebKit, through WebDriver. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";

import { Builder, By, Key, until } from "selenium-webdriver";

import { expect, test } from "./lab.js";

const QUIET_FIREFOX = { "network.captive-portal-service.enabled": false, "network.connectivity-service.enabled": false };

const ENGINES = {
  Firefox: {
    command: (port, spare) => ["geckodriver", "--port", port, "--websocket-port", spare],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"], prefs: QUIET_FIREFOX } },
  },
  WebKit: {
    command: port => ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: { browserName: "MiniBrowser" },
  },
};

async function freePort() {
  const server = createServer();
  await new Promise(listening => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise(closed => server.close(closed));
  return String(port);
}

function controls(driver) {
  const find = css => driver.wait(until.elementLocated(By.css(css)), 30_000);
  const click = async name => (await driver.wait(until.elementLocated(By.xpath(`//*[self::button or self::a][@aria-label="${name}" or normalize-space()="${name}"]`)), 30_000)).click();
  const text = css => expect.poll(() => driver.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", css), { timeout: 40_000 });
  const press = (...keys) => driver.actions().sendKeys(...keys).perform();
  // WebKit's driver cannot find the middle of an SVG group by itself.
  const choose = async name => {
    const { x, y, width, height } = await driver.executeScript("return arguments[0].getBoundingClientRect().toJSON()", await find(`[data-node=${name}]`));
    await driver.actions().move({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) }).click().perform();
  };
  return { find, click, text, press, choose };
}

async function mainJourney(driver, url) {
  const { find, click, text, press, choose } = controls(driver);
  await driver.get(url);
  await find("#app[aria-busy=false]");
  await click("Step forward");
  await press(Key.ARROW_RIGHT, Key.END);
  await text("[aria-label=Result]").toContain("8 of 8");
  await click("Watch again with pruning on");
  await click("Skip to end");
  await text("[aria-label=Result]").toContain("5 of 8");
  await text("[data-node=F]").toBe("≥6");

  await choose("H");
  await click("Why was this pruned?");
  await text("[aria-label=Inspector]").toContain("MIN already has 5 at B");
  await choose("E");
  await find("[aria-label='Score of E']");
  await press("7", Key.ENTER);
  await driver.navigate().refresh();
  await text("[data-node=A]").toBe("7");

  await click("Play");
  await text("[aria-label='What the search sees']").toContain("Every move draws");
  await click("b2, empty");
  await text("[aria-label='Game status']").toContain("The computer played a1");

  // The tree is made from the id, so it must be the very one that the command line marks.
  await driver.get(`${url}#lesson=homework&page=3`);
  await (await find(".id-form input")).sendKeys("s123");
  await click("Use this id");
  await choose("I");
  await (await find("button.check")).click();
  await text("[aria-label=Question]").toContain("Correct");
  await click("Hand in");
  expect(await (await find("dialog input")).getAttribute("value")).toContain('{"best_move":"I"}');

  // Safari gives no button the focus, and on a phone a tap on one does not even blur the field.
  await click("Close");
  await driver.get(`${url}#lesson=homework&page=7`);
  await (await find(".answer-parts input")).sendKeys("x <= 6");
  await (await find("button.check")).click();
  await text("[aria-label=Question]").toContain("Correct");
  await driver.get(`${url}#step=3`);
  await text("[aria-label=Narration]").toContain("Go down to C");
  await choose("D");
  await find("[aria-label='Score of D']");
  await press("8");
  await driver.executeScript("document.querySelector('[aria-label=\"Step forward\"]').click()");
  await text("[aria-label=Narration]").toContain("its score is 8");
}

async function codeJourney(driver, url) {
  const { find, click, text } = controls(driver);
  await driver.get(`${url}#view=code`);
  await click("Try an example");
  await click("Check");
  await driver.wait(until.elementLocated(By.css("[data-verdict=wrong]")), 120_000);
  await find(".editor [aria-current=step]");
  const atFault = await (await find("[aria-label=Narration]")).getText();
  await click("Restart");
  await text("[aria-label=Narration]").not.toBe(atFault);
  await driver.navigate().refresh();
  await text(".editor").toContain("def ");
}

async function teachJourney(driver, url) {
  const { find, click, text, press } = controls(driver);
  const starting = async words => (await driver.wait(until.elementLocated(By.xpath(`//button[starts-with(normalize-space(), "${words}")]`)), 30_000)).click();
  await driver.get("about:blank");
  await driver.get(`${url}#tree=[[3,5],[2,9]]&view=practice&ask=value`);
  await find("#app[aria-busy=false]");
  await click("Teach");
  await starting("Add this to a lesson");
  await (await find("textarea.words")).sendKeys("It takes $b^d$ steps.");
  await text("[aria-label=Preview] math msup").toBe("bd");
  await click("Give out");
  const link = await (await find(".copy-row input")).getAttribute("value");

  await driver.get(link);
  // The browser still has the id from the homework.
  await (await find(".answer-parts input")).sendKeys("3");
  await (await find("button.check")).click();
  await text("[aria-label=Question]").toContain("Correct");
  await click("Hand in");
  const handIn = await (await find("dialog input")).getAttribute("value");
  await press(Key.ESCAPE);

  await driver.get("about:blank");
  await driver.get(`${url}#view=teach`);
  await click("Marks");
  const file = test.info().outputPath("hand-in.json");
  writeFileSync(file, handIn);
  await (await find("main input[type=file]")).sendKeys(file);
  await text("main table").toContain("s123");
}

for (const [name, { command, capabilities }] of Object.entries(ENGINES)) {
  test(`the main journeys in ${name}`, async ({ site }) => {
    test.setTimeout(420_000);
    const port = await freePort();
    const [program, ...args] = command(port, await freePort());
    // Its own process group, so that the browser and the display stop with it.
    const server = spawn(program, args, { detached: true, stdio: "ignore" });
    const address = `http://127.0.0.1:${port}`;
    try {
      await expect.poll(() => fetch(`${address}/status`).then(answer => answer.ok, () => false), { timeout: 60_000 }).toBe(true);
      const driver = await new Builder().disableEnvironmentOverrides().usingServer(address).withCapabilities(capabilities).build();
      await driver.manage().window().setRect({ width: 1280, height: 900 }).catch(() => {});
      try {
        for (const journey of [mainJourney, codeJourney, teachJourney]) await journey(driver, site.url);
      } finally {
        await driver.quit();
      }
    } finally {
      process.kill(-server.pid);
    }
  });
}

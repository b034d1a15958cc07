// A SCORM package, run by scorm-again in a page that stands for the course system.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { unzipSync } from "fflate";

import { LAPTOP, Lab, expect, test } from "./lab.js";
import { serve } from "./server.js";

const LESSON = JSON.stringify({
  format: "minimax-lab-lesson",
  version: 2,
  title: "Week 4",
  feedback: "none",
  pages: [
    { id: "a", link: "tree=[[3,5],[2,9]]", ask: "value", points: 3 },
    { id: "b", ask: "choice", prompt: "What stays?", options: ["The cuts", "The value"], right: [1] },
    { id: "c", ask: "written", prompt: "Why?", points: 2 },
  ],
});
const PLAYER = `<!doctype html><title>Course</title><script src="scorm12.js"></script>
<script>window.API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(window.kept); window.change?.(API);</script>
<iframe src="index.html" style="width:100%;height:96vh;border:0"></iframe>`;

async function exportedCourse(lab, info) {
  await lab.open("view=teach");
  await lab.paste(LESSON);
  await lab.click("Give out");
  await expect(lab.page.getByRole("region", { name: "SCORM" })).toContainText(/holds the key.*leaves out page 3.*may not fit/);
  const folder = info.outputPath("course");
  mkdirSync(folder);
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(await lab.download("Download the SCORM package"))))) writeFileSync(`${folder}/${name}`, bytes);
  cpSync("tests/browser/node_modules/scorm-again/dist/scorm12.js", `${folder}/scorm12.js`);
  writeFileSync(`${folder}/player.html`, PLAYER);
  return serve(folder);
}

/** Opens the course in a new browser. `script` runs there first. */
async function attend(browser, course, suspended, script = "") {
  const page = await (await browser.newContext(LAPTOP)).newPage();
  await page.addInitScript(`window.kept = ${JSON.stringify({ cmi: { core: { student_id: "0042" }, suspend_data: suspended } })}; ${script}`);
  await page.goto(`${course.url}player.html`);
  const student = new Lab(page, course.url, page.frameLocator("iframe"));
  await expect(student.field("Your answer")).toBeVisible({ timeout: 40_000 });
  return student;
}

const kept = student => student.page.evaluate("API.renderCMIToJSONObject().cmi");

test("a package takes the student's id, resumes in a new browser and reports its mark", async ({ lab, browser }, info) => {
  test.slow();
  const course = await exportedCourse(lab, info);
  const first = await attend(browser, course, "");
  await expect(first.root.getByRole("banner")).toContainText("0042");
  await first.field("Your answer").fill("3");
  await first.click("Go on");
  await first.root.getByRole("radio", { name: /The cuts/ }).check();
  await first.click("Go on");
  let seed = 1;
  await first.field("Your answer").fill(Array.from({ length: 9000 }, () => String.fromCharCode(97 + ((seed = (seed * 48271) % 2147483647) % 26))).join(""));
  await expect(first.alert).toContainText("no room for what you wrote on page 3");
  expect((await kept(first)).suspend_data.length).toBeLessThanOrEqual(4096);
  await first.field("Your answer").fill("Because.");
  await first.page.evaluate("document.querySelector('iframe').src = 'about:blank'");
  await expect.poll(() => first.page.evaluate("API.isTerminated()")).toBe(true);

  const second = await attend(browser, course, (await kept(first)).suspend_data);
  await expect(second.field("Your answer")).toHaveValue("3");
  await second.click("Hand in");
  await expect(second.dialog).toContainText(/Every question is answered.*Your mark was sent.*leaves out your written answers/);
  expect((await kept(second)).core).toMatchObject({ score: { raw: "75", min: "0", max: "100" }, lesson_status: "completed" });
  course.close();
});

test("a course system that refuses or is missing is named, and the file is offered", async ({ lab, browser }, info) => {
  test.slow();
  const course = await exportedCourse(lab, info);
  const refused = await attend(browser, course, "", "window.change = api => (api.LMSCommit = () => 'false');");
  await refused.field("Your answer").fill("3");
  await expect(refused.alert).toContainText("only in this browser");
  await refused.click("Hand in");
  await expect(refused.dialog).toContainText("Your mark was not sent");
  expect(readFileSync(await refused.download("Download the file"), "utf8")).toContain('"student":"0042"');

  const alone = new Lab(await (await browser.newContext(LAPTOP)).newPage(), course.url);
  await alone.open();
  await expect(alone.alert).toContainText("No course system was found");
  await expect(alone.field("Your student id")).toBeVisible();
  course.close();
});

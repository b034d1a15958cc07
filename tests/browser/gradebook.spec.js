// From a course system's ZIP, through the teacher's marking, to the gradebook and the feedback.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

import AxeBuilder from "@axe-core/playwright";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { COMMAND, LAPTOP, PHONE, expect, person, test } from "./lab.js";

const LESSON = JSON.stringify({
  format: "minimax-lab-lesson",
  version: 2,
  title: "Week 4",
  due: "2027-02-05T17:00:00Z",
  feedback: "none",
  pages: [
    { id: "a", title: "Alpha-beta", link: "", ask: "search", points: 4 },
    { id: "b", title: "Own tree", link: "shape=2x2", vary: true, ask: "best-move", points: 0 },
    { id: "c", title: "Order", ask: "choice", prompt: "What stays?", options: ["The cuts", "The value"], right: [0] },
    { id: "d", title: "Explain", ask: "written", prompt: "Why?", points: 2 },
  ],
});

const id = number => String(number).padStart(5, "0");

function classZip(count) {
  const files = {};
  for (let number = 1; number <= count; number++) {
    const answers = { a: { pruned: [["H", "M"], ["H"], []][number % 3] }, b: { best_move: "B" }, c: { choice: [1] }, d: { text: number <= 3 ? `Because of $x^${number}$` : "" } };
    const time = `2027-02-05T${number % 50 ? "16" : "18"}:00:00Z`;
    const student = number === 7 ? "seven" : id(number);
    files[`Student ${number}_${number}_assignsubmission_file/answers.json`] = strToU8(JSON.stringify({ format: "minimax-lab-answers", version: 2, student, time, answers }));
  }
  return { name: "class.zip", mimeType: "application/zip", buffer: Buffer.from(zipSync(files)) };
}

const ROSTER = ["Student,ID,SIS User ID,SIS Login ID,Section,Current Score", "    Points Possible,,,,,(read only)"]
  .concat(Array.from({ length: 301 }, (_, place) => `"Student, ${place + 1}",${9000 + place},${id(place + 1)},u${place + 1},AI,`))
  .join("\n");

const row = (lab, student) => lab.page.getByRole("row", { name: new RegExp(`^${student}`) });
const cells = (lab, student) => row(lab, student).getByRole("cell");
const total = (lab, student) => cells(lab, student).last();

async function openClass(lab, count) {
  await lab.open("view=teach");
  await lab.paste(LESSON);
  await lab.click("Marks");
  await lab.page.getByLabel("Add hand-ins").setInputFiles(classZip(count));
  await expect(lab.page.getByRole("region", { name: "The class" })).toContainText(`${count.toLocaleString("en")} handed in`, { timeout: 60_000 });
}

test("a ZIP of 300 goes through an override, a comment and a mended key to a gradebook and feedback", async ({ lab, page, browser, site }, info) => {
  test.slow();
  await openClass(lab, 300);
  await lab.click("3 need your mark");
  await cells(lab, "00001").nth(3).getByRole("button").click();
  await expect(page.getByRole("region", { name: "Answer" }).locator("math")).toBeVisible();
  await lab.type("15\n");
  await expect(lab.alert).toContainText("worth 2 points");
  await lab.press("Backspace", "Backspace");
  await lab.type("1.5\n2\n0\n");
  await expect(lab.button(/your mark$/)).toHaveCount(0);
  await lab.click("Show all");

  await cells(lab, "00002").first().getByRole("button").click();
  await expect(page.getByRole("region", { name: "Answer" })).toContainText(/H should be pruned.*Habit: pruning nothing/);
  await lab.type("1");
  await lab.field("Comment").fill("You pruned <nothing>.");
  await lab.reload();
  await expect(lab.field("Comment")).toHaveValue("You pruned <nothing>.");
  await expect(total(lab, "00002")).toHaveText("3");

  await lab.click("Write");
  await lab.click(/^3 /);
  await page.getByRole("radio", { name: "Option B is right" }).check();
  await lab.click("Marks");
  await expect(total(lab, "00002")).toHaveText("4");

  await lab.click("Gradebook file");
  await page.getByLabel("Choose the exported file").setInputFiles({ name: "grades.csv", mimeType: "text/csv", buffer: Buffer.from(ROSTER) });
  await page.getByRole("group", { name: "seven" }).getByRole("combobox").selectOption({ label: "Student, 7 u7" });
  await lab.reload();
  const gradebook = readFileSync(await lab.download("Download the file to import"), "utf8");
  for (const line of ["Section,Week 4\n", "Possible,,,,,7\n", "00002,u2,AI,4\n", "00003,u3,AI,5\n", "00301,u301,AI,\n"]) expect(gradebook).toContain(line);
  expect(gradebook).toMatch(/00007,u7,AI,\d/);

  const feedback = unzipSync(readFileSync(await lab.download("Feedback for students")));
  expect(Object.keys(feedback)).toHaveLength(300);
  expect(strFromU8(feedback["00002.html"])).toContain("You pruned &lt;nothing&gt;.");
  expect(strFromU8(feedback["00005.html"])).not.toContain("&lt;nothing");

  await lab.click("Close this panel");
  const saved = await lab.download("Save the marking as a file");
  writeFileSync(info.outputPath("grades.csv"), ROSTER);
  expect(execFileSync(COMMAND, ["marks", saved, "--roster", info.outputPath("grades.csv")], { encoding: "utf8", stdio: "pipe" })).toBe(gradebook);
  const colleague = await person(browser, site, LAPTOP);
  await colleague.open("view=teach");
  await colleague.page.getByLabel("Open a file…").setInputFiles(saved);
  await expect(total(colleague, "00002")).toHaveText("4");

  expect(page.url()).toMatch(/#view=teach&step=0$/);
  await lab.click("Remove the students' data");
  await lab.reload();
  expect(await page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]))).not.toMatch(/marking\.|00002|seven/);
});

test("3,000 rows are searched, sorted, filtered and scrolled with few of them on the page", async ({ lab, page }) => {
  test.slow();
  await openClass(lab, 3000);
  expect(await page.getByRole("row").count()).toBeLessThan(80);
  await row(lab, "00003").hover();
  await page.mouse.wheel(0, 200_000);
  await expect(row(lab, "03000")).toBeInViewport();
  await page.getByRole("searchbox").fill("student 2718_");
  await expect(page.getByRole("rowheader")).toHaveText(["02718"]);
  await lab.click("Show all");
  await lab.click("60 late");
  await lab.click("Total");
  await lab.click("Total");
  await expect(page.getByRole("rowheader").first()).toHaveText("03000 late");
  await lab.click(/^Pruning nothing/);
  await expect(page.getByRole("region", { name: "Table of marks" })).toContainText("1,000 of 3,000");
  await page.getByRole("listitem").filter({ hasText: "Pruning nothing" }).getByRole("button", { name: "Show in class" }).click();
  await expect(page.getByRole("region", { name: "About this page" })).toContainText("You pruned nothing");
  await lab.press("Escape");
  await expect(page.getByRole("region", { name: "Table of marks" })).toContainText("1,000 of 3,000", { timeout: 60_000 });
});

test("a folder of hand-ins is taken", async ({ lab, page }, info) => {
  for (const [name, bytes] of Object.entries(unzipSync(classZip(2).buffer))) {
    mkdirSync(info.outputPath("class", name.split("/")[0]), { recursive: true });
    writeFileSync(info.outputPath("class", name), bytes);
  }
  await lab.open("view=teach");
  await lab.paste(LESSON);
  await lab.click("Marks");
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files: [info.outputPath("class")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await input.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  await expect(page.getByRole("rowheader").last()).toHaveAttribute("title", /^class\/Student 2_/);
});

for (const [name, screen] of Object.entries({ laptop: LAPTOP, "dark phone": { ...PHONE, colorScheme: "dark" } })) {
  test(`Marks fits a ${name}, and axe finds nothing`, async ({ browser, site }) => {
    const lab = await person(browser, site, screen);
    await openClass(lab, 12);
    await cells(lab, "00002").first().getByRole("button").click();
    await expect(lab.field("Score")).toBeFocused();
    expect(await lab.page.evaluate(() => document.documentElement.scrollWidth)).toBe(screen.viewport.width);
    expect((await new AxeBuilder({ page: lab.page }).analyze()).violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([]);
  });
}

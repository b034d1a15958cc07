import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { LAPTOP, PHONE, expect, person, test } from "./lab.js";


const scores = async lab => (await lab.root.locator("[data-node]:not([aria-expanded])").allTextContents()).map(text => Number(text.replace("−", "-")));

test("a teacher makes a lesson, two students do it, and both are marked", async ({ lab, page, browser, site }) => {
  await lab.open("tree=[[3,5],[2,9]]&view=practice&mode=exam");
  await lab.teach("Add this to a lesson");
  await lab.field("Title of the lesson").fill("Week <4>");
  await lab.field("Title of the page").fill("Cuts");
  await lab.field("Points").fill("4");
  await lab.press("Enter");
  await page.goto(`${site.url}#shape=2x2&seed=3&algorithm=minimax`);
  await expect(lab.pruning).not.toBeChecked();
  await lab.teach("Add this to a lesson");
  await lab.choose("Question", "The root's value");
  await page.getByRole("switch", { name: "A tree for each student" }).click();
  await lab.click("Move up");
  await lab.reload();
  await lab.click("Give out");
  await lab.choose("Feedback", "Not at all");
  await expect(page.getByRole("main")).toContainText("cannot keep an answer from a determined student");
  const fragment = (await lab.field("Link to this lesson").inputValue()).split("#")[1];

  const handIns = [];
  const trees = [];
  for (const [id, screen, prunes] of [["ada", LAPTOP, true], ["007", PHONE, false]]) {
    const student = await person(browser, site, screen);
    await student.open(fragment);
    await student.field("Your student id").fill(id);
    await student.press("Enter");
    await expect(student.question).toContainText("value of the root");
    await expect(student.button(/Export|Check|Search|Present/)).toHaveCount(0);
    const [c, d, f, g] = await scores(student);
    trees.push([c, d, f, g]);
    await student.field("Your answer").fill(String(Math.max(Math.min(c, d), Math.min(f, g))));
    await student.click("Go on");
    await expect(student.question).toContainText("with alpha-beta");
    if (prunes) await student.chooseEdge("G");
    await student.node("B").click();
    await student.type("3\t2\t3\n");
    await student.reload();
    await student.click("Hand in");
    await expect(student.dialog).toContainText("Every question is answered");
    handIns.push({ name: `${id}.json`, mimeType: "application/json", buffer: readFileSync(await student.download("Download the file")) });
  }
  expect(trees[0]).not.toEqual(trees[1]);

  await lab.click("Marks");
  await page.getByLabel("Add hand-ins").setInputFiles([...handIns, { ...handIns[0], name: "again.json" }, { name: "essay.txt", mimeType: "text/plain", buffer: Buffer.from("Sorry") }]);
  await expect(page.getByRole("main")).toContainText(/2 handed in.*2 files not marked/);
  await expect(page.getByRole("region", { name: "Not marked" })).toContainText(/essay\.txt.*again\.json: It is a second hand-in/);
  await expect(page.getByRole("group", { name: "Habits" })).toContainText(/Pruning nothing.*1/i);
  const csv = readFileSync(await lab.download("Download CSV"), "utf8");
  expect(csv.split("\r\n").slice(1)).toEqual(["007,4,1,3,", expect.stringMatching(/^ada,5,1,4,"Of 2 hand-ins/), ""]);
});

test("the first lecture is given with Page Down alone", async ({ lab, page }) => {
  await lab.open();
  await lab.teach("Lessons");
  await lab.button("Open").first().click();
  await lab.click("Present");
  const seen = [];
  while (!seen.at(-1)?.includes("What to remember")) {
    expect(seen.length).toBeLessThan(200);
    await expect(page.getByRole("main")).not.toBeEmpty();
    const text = await page.locator(".page").innerText();
    expect(await page.evaluate(() => [...document.querySelectorAll("html, main")].map(part => part.scrollHeight - part.clientHeight)), text).toEqual([0, 0]);
    seen.push(text);
    await lab.press("PageDown");
  }
  for (const words of ["The class against the computer", "An endgame", "8 of 8", "5 of 8", "The second reads 4 leaves fewer", "Knuth and Moore"]) {
    expect(seen.some(text => text.includes(words)), words).toBe(true);
  }
  await lab.press("Escape");
  await expect(lab.button("Give out")).toBeVisible();
});

test("with feedback, Check explains a wrong answer and makes it final", async ({ lab }) => {
  await lab.open("lesson=homework&page=7");
  await lab.field("Your student id").fill("s1");
  await lab.press("Enter");
  await lab.field("Your answer").fill("x < 6");
  await lab.click("Check");
  await expect(lab.question).toContainText("Not right");
  await expect(lab.field("Your answer")).toBeDisabled();
  await lab.click("Show me");
  await expect(lab.narration).toBeVisible();
  await lab.click("Back to the exercise");
  await lab.click("Leave the lesson");
  await lab.reload();
  await lab.click("Back to the lesson");
  await expect(lab.field("Your answer")).toHaveValue("x < 6");
});

test("a lesson travels inside the one-file edition, which can make another", async ({ lab, page, browser, site }, info) => {
  const edition = async (teacher, place, name) => {
    await teacher.teach("Lessons");
    await teacher.button("Open").nth(place).click();
    await teacher.click("Give out");
    writeFileSync(info.outputPath(name), readFileSync(await teacher.download("Download the app with the lesson inside")));
    const student = await person(browser, site, LAPTOP);
    await student.page.goto(pathToFileURL(info.outputPath(name)).href);
    return student;
  };
  await lab.open();
  const first = await edition(lab, 1, "homework.html");
  await page.close();
  await expect(first.page.getByRole("heading", { name: "Before you begin" })).toBeVisible();
  await first.click("Leave the lesson");
  const second = await edition(first, 0, "lecture.html");
  await expect(second.page.getByRole("heading", { name: "How does a computer choose a move?" })).toBeVisible();
});

test("the page exports a lesson for Moodle and Canvas, and prints its key", async ({ lab }) => {
  await lab.open();
  await lab.teach("Lessons");
  await lab.button("Open").nth(1).click();
  await lab.click("Give out");
  await lab.field("Variants").fill("2");
  expect(readFileSync(await lab.download("Download the key"), "utf8").match(/<section/g)).toHaveLength(18);
  await lab.choose("Form", "Moodle XML");
  expect(readFileSync(await lab.download("Download"), "utf8").match(/base64">iVBORw0KGgo/g)).toHaveLength(15);
  await expect(lab.page.getByRole("main")).toContainText("These are essay questions");
  await lab.choose("Form", "Canvas (QTI 1.2)");
  expect(readFileSync(await lab.download("Download"), "latin1").match(/IHDR/g)).toHaveLength(15);
});

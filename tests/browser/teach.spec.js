// Teach: writing a lesson in one's own words, giving it out, and changing it afterwards.
import { readFileSync } from "node:fs";

import { LAPTOP, PHONE, expect, person, test } from "./lab.js";

test.use(LAPTOP);

const preview = lab => lab.page.getByRole("region", { name: "Preview" });
const names = lab => lab.page.getByRole("list", { name: "Pages" }).locator(".name");
const leaves = async lab => (await lab.root.locator("[data-node]:not([aria-expanded])").allTextContents()).map(text => Number(text.replace("−", "-")));

async function addPage(lab, kind) {
  await lab.click("Add a page");
  await lab.click(new RegExp(`^${kind}`));
}

async function writeThreeParts(lab) {
  await lab.open("tree=[[3,5],[2,9]]&algorithm=minimax&view=practice&ask=value");
  await lab.teach("Add this to a lesson");
  await lab.field("Title of the lesson").fill("Week 4");
  await lab.field("Text").fill("Minimax takes $O(b^d)$ **time**. <b>Not bold</b>");
  await lab.page.getByRole("switch", { name: "A tree for each student" }).click();
  await expect(preview(lab).locator("math msup")).toHaveText("bd");
  await expect(preview(lab)).toContainText("<b>Not bold</b>");
  await expect(preview(lab)).toContainText("As student s1042 sees it");
  await addPage(lab, "Another part");
  await addPage(lab, "Another part");
  await lab.choose("Question", "Multiple choice");
  await lab.field("What is asked").fill("Does pruning change the value?");
  await lab.field("Option A").fill("If $\\alpha < \\beta$");
  await lab.field("Option B").fill("Never");
  await expect(lab.alert).toContainText("no “right” answer");
  await lab.page.getByRole("radio", { name: "Option B is right" }).check();
  await expect(preview(lab).getByRole("radio", { name: /Never/ })).toBeVisible();
  await addPage(lab, "A written answer");
  await lab.field("Text").fill("Why?");
}

test("a three-part question is written, given out, done by two students, and marked the same after a page has moved", async ({ lab, page, browser, site }) => {
  test.slow();
  await writeThreeParts(lab);
  await lab.reload();
  await expect(names(lab)).toHaveText(["1a The root's value", "1b The best move", "1c Multiple choice", "2 A written answer"]);
  await lab.click("Give out");
  await lab.choose("Feedback", "Not at all");
  await page.getByLabel("Due").fill("2020-02-05T17:00");
  await expect(page.getByRole("main")).toContainText("It is due");
  expect(readFileSync(await lab.download("Download the student's file"), "utf8")).not.toContain('"right"');
  expect(readFileSync(await lab.download("Download the teacher's file"), "utf8")).toContain('"right"');
  const fragment = (await lab.field("Link to this lesson").inputValue()).split("#")[1];

  const handIns = [];
  for (const [id, screen, option] of [["ada", LAPTOP, /Never/], ["bo", { ...PHONE, timezoneId: "Asia/Tokyo" }, /If/]]) {
    const student = await person(browser, site, screen);
    await student.open(fragment);
    await student.field("Your student id").fill(id);
    await student.press("Enter");
    await expect(student.question).toContainText("value of the root");
    if (id === "bo") await expect(student.page.locator(".due")).toContainText("GMT+9");
    const [c, d, f, g] = await leaves(student);
    await student.field("Your answer").fill(String(Math.max(Math.min(c, d), Math.min(f, g))));
    await student.click("Go on");
    await expect(student.question).toContainText("Which move is best");
    expect(await leaves(student)).toEqual([c, d, f, g]);
    await student.question.getByRole("button", { name: Math.min(c, d) >= Math.min(f, g) ? "B" : "E", exact: true }).click();
    await student.click("Go on");
    await student.page.getByRole("radio", { name: option }).check();
    await student.click("Go on");
    await student.field("Your answer").fill("Since $v \\le 3$.");
    await expect(student.question.locator("math")).toBeVisible();
    await student.reload();
    await student.click("Finish");
    await expect(student.dialog).toContainText(/Every question is answered.*marked late/);
    handIns.push({ name: `${id}.json`, mimeType: "application/json", buffer: readFileSync(await student.download("Download the file")) });
  }

  await lab.click("Marks");
  await page.getByLabel("Add hand-ins").setInputFiles(handIns);
  const cells = name => page.getByRole("row", { name }).getByRole("cell");
  await expect(cells(/^ada late/)).toHaveText(["1", "1", "1", "Mark", "3 + ?"]);
  await expect(cells(/^bo/)).toHaveText(["1", "1", "0", "Mark", "2 + ?"]);
  await lab.click("Write");
  await lab.button(/^1c /).dragTo(lab.button(/^1a /));
  await lab.button(/^2 /).press("Alt+ArrowUp");
  await expect(names(lab)).toHaveText(["1 A written answer", "2a Multiple choice", "2b The root's value", "2c The best move"]);
  await expect(lab.button(/^1 /)).toBeFocused();
  await lab.click("Marks");
  await expect(cells(/^ada/)).toHaveText(["Mark", "1", "1", "1", "3 + ?"]);
  await expect(cells(/^bo/)).toHaveText(["Mark", "0", "1", "1", "2 + ?"]);

  await lab.click("Write");
  await lab.click(/^2c /);
  await lab.choose("Question", "The best line");
  await expect(lab.dialog).toContainText("page 2c may no longer be marked");
  await lab.click("Keep it as it was");
  await expect(page.getByRole("combobox", { name: "Question" }).locator(":checked")).toHaveText("The best move");
});

test("a page's tree is edited in place, a page is copied from another lesson, and Undo takes each back", async ({ lab, page }) => {
  await lab.open("view=teach");
  await lab.click("New lesson");
  await lab.click(/^A question on a tree/);
  await lab.click("Edit the tree");
  await lab.editAsText();
  await lab.dialog.getByRole("textbox").fill("[[1,2],[3,4]]");
  await lab.dialog.locator(".primary").click();
  await lab.setLeaf("C", "7");
  await lab.click("Done");
  await expect(preview(lab).getByRole("img")).toHaveAccessibleName(/7/);
  await addPage(lab, "Copy from");
  await lab.dialog.getByText("Practice exam").click();
  await lab.click(/^2\. Minimax/);
  await expect(names(lab)).toHaveCount(4);
  await page.getByRole("main").getByRole("heading").click();
  await lab.press("Control+z", "Control+z");
  await expect(names(lab)).toHaveCount(1);
  await expect(preview(lab).getByRole("img")).not.toHaveAccessibleName(/7/);
  await lab.show("Explore");
  await lab.expectLeaves("3 5 6 9 1 2 0 −1");
});

test("a question is written by keys alone, and the view fits a laptop", async ({ lab, page }) => {
  const tabTo = async control => {
    for (let presses = 0; !(await control.evaluate(element => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(60);
      await lab.press("Tab");
    }
  };
  await lab.open("view=teach");
  for (const name of ["New lesson", "A number"]) {
    await tabTo(lab.button(name));
    await lab.press("Enter");
  }
  await tabTo(lab.field("Right answer"));
  await lab.type("5/8\t0.01\n");
  await tabTo(lab.button("Duplicate"));
  await lab.press("Enter");
  await expect(names(lab)).toHaveCount(2);
  await expect(lab.field("Right answer")).toHaveValue("0.625");
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});

test("the second lecture is given with Page Down alone, and shows each answer after its question", async ({ lab, page }) => {
  test.slow();
  await lab.open("lesson=second-lecture&view=present");
  const seen = [];
  while (!seen.at(-1)?.includes("What to remember")) {
    expect(seen.length).toBeLessThan(300);
    await expect(page.getByRole("main")).not.toBeEmpty();
    seen.push(await page.locator(".page").innerText());
    await lab.press("PageDown");
  }
  expect(seen.filter(text => text.includes("How deep does alpha-beta get")).map(text => text.includes("The answer is C"))).toEqual([false, true]);
});

test("Teach is fetched only when it is opened", async ({ lab, page }) => {
  const fetched = [];
  page.on("request", request => fetched.push(request.url()));
  await lab.open("lesson=homework");
  await expect.poll(() => fetched.some(url => url.includes("/worker-"))).toBe(true);
  expect(fetched.filter(url => url.includes("/teach-"))).toEqual([]);
  await lab.open("view=teach");
  expect(fetched.some(url => url.includes("/teach-"))).toBe(true);
});

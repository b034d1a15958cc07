// What a student sees is what is marked, and what a teacher mends counts.
import { readFile } from "node:fs/promises";

import { expect, Lab, test } from "./lab.js";

async function begin(lab, id, fragment = "lesson=homework&page=7") {
  await lab.open(fragment);
  await lab.field("Your student id").fill(id);
  await lab.click("Use this id");
}

async function handIn(lab) {
  await lab.click("Hand in");
  const text = await lab.dialog.getByRole("textbox").inputValue();
  await lab.click("Close");
  return text;
}

const stored = page => page.evaluate(() => ({ ...localStorage }));

test("a correction that was never entered is the answer that is handed in and checked", async ({ lab }) => {
  await begin(lab, "s1");
  await lab.field("Your answer").fill("x < 6");
  await lab.press("Enter");
  await lab.field("Your answer").fill("x <= 6");
  await lab.reload();
  const handedIn = JSON.parse(await handIn(lab));
  expect(handedIn.answers["page-7"]).toEqual({ range: "x <= 6" });
  expect(Math.abs(Date.parse(handedIn.time) - Date.now())).toBeLessThan(600_000);
  await lab.question.getByRole("button", { name: "Check", exact: true }).click();
  await expect(lab.question).toContainText("Correct");
});

test("a text that cannot be read is never checked as the answer before it", async ({ lab }) => {
  await begin(lab, "s1");
  await lab.field("Your answer").fill("x <= 6");
  await lab.press("Enter");
  await lab.field("Your answer").fill("x <=");
  await lab.reload();
  await lab.question.getByRole("button", { name: "Check", exact: true }).click();
  await expect(lab.alert).toContainText("Your answer");
  await expect(lab.question).not.toContainText("Correct");
  await expect(lab.field("Your answer")).toHaveValue("x <=");
});

test("the first click on Check counts, though the correction moves the button", async ({ lab, page }) => {
  await lab.open("tree=[[3,5],[2,9]]&view=practice&mode=exam&ask=value");
  const check = lab.question.getByRole("button", { name: "Check", exact: true });
  await lab.field("Your answer").fill("9");
  await check.click();
  await expect(lab.question).toContainText("Not yet");
  await lab.field("Your answer").fill("3");
  await check.hover();
  await page.mouse.down();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.mouse.up();
  await expect(lab.question).toContainText("Correct");
});

test("after a restart the id is asked for again, and each id keeps its answers", async ({ lab, context }) => {
  await begin(lab, "ada");
  await lab.field("Your answer").fill("x <= 6");
  await lab.press("Enter");
  const next = new Lab(await context.newPage(), lab.url);
  await next.open("lesson=homework&page=7");
  await expect(next.field("Your student id")).toHaveValue("");
  await expect(next.page.locator("body")).not.toContainText("ada");
  await begin(next, "bo");
  await expect(next.field("Your answer")).toHaveValue("");
  await expect(next.button(/^Copy those/)).toHaveCount(0);
  const last = new Lab(await context.newPage(), lab.url);
  await begin(last, "ada");
  await expect(last.field("Your answer")).toHaveValue("x <= 6");
});

test("homework offers a student neither the editor nor Present, even after a preview", async ({ lab, context }) => {
  const lesson = { format: "minimax-lab-lesson", version: 1, title: "Week 9", pages: [{ link: "", ask: "value" }] };
  await lab.open();
  await lab.paste(JSON.stringify(lesson));
  await lab.click("Leave the lesson");
  await lab.teach("Lessons");
  await expect(lab.button("Go on with it")).toBeVisible();
  await expect(lab.button("Edit a copy")).toHaveCount(0);

  await lab.page.getByRole("listitem").filter({ hasText: "Homework: minimax" }).getByRole("button", { name: "Open" }).click();
  await lab.click("Preview as a student");
  await lab.reload();
  await expect(lab.button("Present")).toBeVisible();
  for (const student of [new Lab(await context.newPage(), lab.url), lab]) {
    await student.open("lesson=homework&page=1");
    await expect(student.button("Leave the lesson")).toBeVisible();
    await expect(student.button("Present")).toHaveCount(0);
  }
});

test("mended points count at once, and an unreadable answer is named in its row", async ({ lab, page }) => {
  await begin(lab, "ada");
  await lab.field("Your answer").fill("x <= 6");
  const text = await handIn(lab);
  await lab.click("Leave the lesson");
  await lab.paste(text + text.replace("ada", "bob").replace("= 6", "= six"));
  const total = name => page.getByRole("row", { name }).getByRole("cell").last();
  await expect(total("ada")).toHaveText("1");
  await page.getByRole("row", { name: "bob" }).getByRole("button", { name: "Mark" }).click();
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("This answer is unreadable");
  await lab.click("Write");
  await lab.click(/^7 /);
  await lab.field("Points").fill("4");
  await lab.click("Marks");
  await expect(total("ada")).toHaveText("4");
});

for (const [kind, spoil] of [["damaged", sheet => sheet.slice(0, -9)], ["from a later release", sheet => sheet.replace('"version":1', '"version":7')]]) {
  test(`an answer sheet that is ${kind} is left as it is, and new answers are kept`, async ({ lab, page }) => {
    await begin(lab, "ada");
    await lab.field("Your answer").fill("x < 2");
    await lab.press("Enter");
    await lab.reload();
    const [key, sheet] = Object.entries(await stored(page)).find(([name]) => name.includes(".answers."));
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, spoil(sheet)]);
    await lab.reload();
    await expect(lab.alert).toContainText("left as they are");
    await lab.field("Your answer").fill("x <= 6");
    await lab.press("Enter");
    await lab.reload();
    await expect(lab.field("Your answer")).toHaveValue("x <= 6");
    expect((await stored(page))[key]).toBe(spoil(sheet));
  });
}

test("the editor says so when storage is full", async ({ lab, page }) => {
  await lab.open();
  await lab.teach("Add this to a lesson");
  await expect(lab.field("Title of the lesson")).toBeVisible();
  await expect(lab.alert).toHaveCount(0);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await lab.field("Title of the lesson").fill("Week 2");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("storage is full");
});

test("a large export shows its progress, can be cancelled, and comes out whole", async ({ lab }) => {
  await lab.open();
  await lab.teach("Lessons");
  await lab.page.getByRole("listitem").filter({ hasText: "Homework: minimax" }).getByRole("button", { name: "Open" }).click();
  await lab.click("Give out");
  await lab.choose("Form", "Moodle XML");
  await lab.field("Variants").fill("500");
  await lab.click("Download");
  await expect(lab.page.getByRole("progressbar", { name: "Making the file" })).toHaveAttribute("aria-valuenow", /^[1-9]/, { timeout: 60_000 });
  await lab.click("Cancel");
  await expect(lab.page.getByRole("main")).toContainText("no file was made");
  await lab.field("Variants").fill("15");
  const xml = await readFile(await lab.download("Download"), "utf8");
  expect([xml.match(/<file /g).length, xml.endsWith("</quiz>\n")]).toEqual([106, true]);
});

test("a Monte Carlo question that varies is made away from the page's own thread", async ({ lab, page }) => {
  const pages = [{ link: "shape=3x3&range=-1..1&algorithm=mcts&iterations=40", ask: "next-iteration", vary: true }];
  await lab.open();
  await lab.paste(JSON.stringify({ format: "minimax-lab-lesson", version: 1, pages }));
  await lab.field("Your student id").fill("ada");
  const worker = page.waitForEvent("worker");
  await lab.click("Use this id");
  await worker;
  await expect(lab.question).toContainText("next iteration");
});

test("a Monte Carlo question that varies is made by the worker, and keeps its answer", async ({ lab, page }) => {
  const lesson = { format: "minimax-lab-lesson", version: 1, pages: [{ link: "shape=2x3&algorithm=mcts&iterations=6", vary: true, ask: "next-iteration" }] };
  await lab.open();
  await lab.paste(JSON.stringify(lesson));
  await page.getByRole("textbox").fill("s1");
  await lab.press("Enter");
  await lab.node("B").click();
  await expect(lab.question).toContainText("Path: A → B");
  await lab.reload();
  await expect(lab.question).toContainText("Path: A → B");
});

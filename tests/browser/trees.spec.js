import { Lab, expect, test } from "./lab.js";

const UNEVEN = "[[1,2,3],[4,[5,6],7],[8,9,10,11,12]]";
const SCORES = "1 2 3 4 5 6 7 8 9 10 11 12";

test("a 12-leaf uneven tree is entered by keyboard alone", async ({ lab, page }) => {
  await lab.open();
  await lab.button(/^Tree/).press("Enter");
  await lab.press("Tab", "Tab", "Enter");
  await lab.dialog.waitFor();
  await lab.press("ControlOrMeta+a");
  await lab.press("3");
  await lab.press("Tab", "2", "Enter");
  for (const score of [1, 2, 3, 4, 5, 7, 8, 9, 10]) {
    await page.keyboard.type(`${score}`);
    await lab.press(score === 10 ? "Enter" : "Tab");
  }
  const add = async (key, score) => {
    await lab.press(key);
    await page.keyboard.type(`${score}\n`);
  };
  await add("s", 11);
  await add("s", 12);
  await lab.press(...Array(7).fill("ArrowUp"));
  await add("c", 5);
  await add("s", 6);
  await lab.expectLeaves(SCORES);
  await expect.poll(() => decodeURIComponent(page.url())).toContain(UNEVEN);
  await lab.press("ControlOrMeta+z", "ControlOrMeta+z");
  await lab.expectLeaves("1 2 3 4 5 7 8 9 10 11 12");
});

test("a pasted tree survives a reload, a restart, and the trip to a clean profile", async ({ lab, page, browser }) => {
  await lab.open();
  await lab.paste(`tree = ${UNEVEN}  # homework`);
  await expect(page.getByText("Read as Brackets: 12 leaves")).toBeVisible();
  await lab.reload();
  await lab.expectLeaves(SCORES);
  await lab.open();
  await lab.expectLeaves(SCORES);
  await lab.press("PageDown", "PageDown");
  await lab.click("Share");
  const friend = new Lab(await (await browser.newContext()).newPage(), lab.url);
  await friend.page.goto(await lab.field("Link to this tree, its rules and this step").inputValue());
  await friend.expectLeaves(SCORES);
  await expect(friend.timeline).toHaveValue("2");
});

test("another link or a broken one costs nothing", async ({ lab, page }) => {
  await lab.open(`tree=${UNEVEN}`);
  await page.evaluate(() => (location.hash = "tree=[[1,2],[3"));
  await expect(lab.alert).toContainText("Line 1");
  await lab.expectLeaves(SCORES);
  await lab.open("example=tie");
  await lab.click(/^Tree/);
  await lab.click(/My tree.*12 leaves/);
  await lab.expectLeaves(SCORES);
});

test("a broken link's error outlasts the opening of heavy saved work", async ({ lab, page }) => {
  await lab.open("shape=2x17&seed=1&algorithm=minimax&step=end");
  await lab.click("Step back");
  await expect.poll(() => page.url()).not.toContain("step=end");
  await lab.open("prun=strict");
  await expect(lab.result).toContainText("of 131,072");
  await expect(lab.alert).toContainText("“prun” is not one of its keys");
});

test("the text editor shows the tree as it is now, and keeps an unused text", async ({ lab }) => {
  await lab.open("tree=[1,2]");
  await lab.paste("[[7,8],[9");
  await lab.press("Escape");
  await lab.setLeaf("B", "3");
  await lab.reload();
  await lab.editAsText();
  await expect(lab.field("Tree as text")).toHaveValue("[3, 2]");
  await lab.click("Bring back my earlier text");
  await expect(lab.field("Tree as text")).toHaveValue("[[7,8],[9");
});

test("a field keeps the focus while a preview or an error comes and goes", async ({ lab }) => {
  await lab.open();
  await lab.click(/^Tree/);
  await lab.click("New tree…");
  await lab.field("Depth").click();
  await lab.press("End", "Backspace");
  await lab.type("2\t1 2 3 4\n");
  await lab.expectLeaves("1 2 3 4");
});

test("with storage denied the page works, and says that it cannot save", async ({ lab, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await lab.open();
  await lab.setLeaf("D", "8");
  await expect(lab.alert).toContainText("cannot save");
  await lab.reload();
  await expect(lab.node("D")).toHaveText("8");
});

test("the text editor names a fault's place, keeps the text, and arranges a row", async ({ lab }) => {
  await lab.open();
  await lab.editAsText();
  await lab.field("Tree as text").fill("[[3,5],\n[2,nine]]");
  await expect(lab.alert).toContainText("Line 2, column 4");
  await lab.press("Escape");
  await lab.expectLeaves("3 5 6 9 1 2 0 −1");
  await lab.editAsText();
  await expect(lab.field("Tree as text")).toHaveValue(/nine/);
  await lab.field("Tree as text").fill("4 3 2 1");
  await lab.click("2×2");
  await lab.click("Use this tree");
  await expect(lab.nodes).toHaveCount(7);
});

test("a name stays text, and a saved file opens again", async ({ lab, page }) => {
  await lab.open();
  await lab.node("B").click();
  await lab.click("Edit");
  await lab.field("Name").fill("<b>x</b>");
  await lab.press("Enter", "Escape");
  await lab.click("Skip to end");
  await expect(lab.result).toContainText("A → <b>x</b> → C → E");
  await lab.click(/^Tree/);
  const file = await lab.download("Save as a file");
  await lab.example("A–O");
  await lab.click(/^Tree/);
  await page.getByLabel("Open a file…").setInputFiles(file);
  await expect(lab.node("<b>x</b>")).toBeVisible();
});

test("a large tree folds, opens on a click, pans and zooms", async ({ lab, page }) => {
  await lab.open("example=pi&step=70");
  await expect(lab.node("CE")).toHaveCount(0);
  await page.locator(".wedge-handle").last().click();
  await expect(lab.node("CE")).toBeVisible();
  // The nodes glide to their new places.
  await lab.node("CD").evaluate(node => Promise.allSettled(node.getAnimations().map(glide => glide.finished)));
  const before = await lab.node("CD").boundingBox();
  await page.mouse.move(200, 160);
  await page.mouse.down();
  await page.mouse.move(120, 160, { steps: 4 });
  await page.mouse.up();
  expect((await lab.node("CD").boundingBox()).x).toBeCloseTo(before.x - 80, -1);
  await page.mouse.wheel(0, -200);
  await expect.poll(async () => (await lab.node("A").boundingBox()).x).not.toBe(before.x);
  await lab.click("Follow");
  await expect(page.locator("[data-state=active]")).toBeInViewport();
});

test("should the page ever panic, it says so and hands back the tree", async ({ page, site }) => {
  const lab = new Lab(page, site.url);
  await lab.open(`tree=${UNEVEN}`);
  // Yew panics when the browser will not make an element.
  await page.evaluate(() => (Document.prototype.createElementNS = Node.prototype.cloneNode = () => { throw new Error("refused"); }));
  await lab.click("Share");
  await expect(lab.alert).toContainText("has hit a fault of its own");
  const handedBack = await page.getByLabel(/^Your tree/).inputValue();
  await lab.open("example=tie");
  await lab.paste(handedBack);
  await lab.expectLeaves(SCORES);
});

test("a file with several trees offers the choice, with its notes, before it replaces anything", async ({ lab, page }) => {
  await lab.open();
  await lab.paste("import math\nDEPTH = 2\neasy = [[1, 2], 3]\nhard = [[4, 5], [6, 7]]");
  await expect(lab.alert).toContainText("Pick one of the text's 2 trees");
  await lab.click("“hard” on line 4");
  await expect(page.getByRole("dialog")).toContainText("Numbers that are not in the tree: 2 on line 2");
  await lab.click("Use this tree");
  await lab.expectLeaves("4 5 6 7");
});

test("a program gets lines that print its tree, and a board opens as a game", async ({ lab, page }) => {
  await lab.open();
  await lab.paste("Node r = new Node(0);\nr.addChild(new Node(4));");
  await expect(page.getByRole("group", { name: "Lines that print the tree" })).toContainText("System.out.println");
  await lab.press("Escape");
  await lab.paste("X | . | .\nO | X | .\nO | . | .");
  await expect(page.getByText("read as the tic-tac-toe position “X..OX.O..”")).toBeVisible();
  await lab.click("Skip to end");
  await expect(lab.result).toContainText("X can force one in 1 move with c3");
  await lab.click("Prefer fast wins");
  await expect(lab.result).toContainText("Best move: c3");
});

test("a file in another encoding is named in the preview", async ({ lab, page }) => {
  await lab.open();
  await lab.click(/^Tree/);
  const buffer = Buffer.from("D\xe9but\r\n  c\xf4t\xe9 gauche = 1\r\n  c\xf4t\xe9 droit = 2", "latin1");
  await page.getByLabel("Open a file…").setInputFiles({ name: "arbre.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("dialog")).toContainText("read as windows-1252");
  await lab.click("Use this tree");
  await expect(lab.node("côté droit")).toHaveText("2");
});

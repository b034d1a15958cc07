import { expect, test } from "./lab.js";

/** A key as a layout that Playwright does not have would send it. */
const send = (page, key) => page.evaluate(key => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, cancelable: true, ...key })), key);

test("N works with Caps Lock and on a Russian layout, and not with Alt", async ({ lab, page }) => {
  await lab.open("step=0");
  await send(page, { key: "n", code: "KeyN", altKey: true });
  await send(page, { key: "N", code: "KeyN" });
  await expect(lab.timeline).toHaveValue("16");
  await send(page, { key: "т", code: "KeyN" });
  await expect(lab.timeline).toHaveValue("33");
});

test("an input method keeps its Enter", async ({ lab, page }) => {
  await lab.open();
  await lab.node("E").click();
  await lab.field("Score of E").fill("7");
  await send(page, { key: "Enter", code: "Enter", isComposing: true });
  await expect(lab.field("Score of E")).toBeFocused();
  await lab.press("Enter");
  await expect(lab.node("E")).toHaveText("7");
});

test("Space plays after a click on the switch, and flips a switch that Tab reached", async ({ lab }) => {
  await lab.open();
  await lab.pruning.click();
  await lab.press("Space");
  await expect(lab.button("Pause")).toBeVisible();
  await expect(lab.pruning).toBeChecked();
  await lab.press("Space");
  await lab.button(/^Search/).focus();
  await lab.press("Tab", "Space");
  await expect(lab.pruning).not.toBeChecked();
  await expect(lab.button("Play")).toBeVisible();
});

test("a key that comes right after Escape has closed a dialog is not lost", async ({ lab }) => {
  await lab.open();
  await lab.editAsText();
  await lab.dialog.evaluate(async dialog => {
    // What Escape does. The browser tells of the closing only in a later task.
    dialog.requestClose();
    for (let turn = 0; turn < 10; turn++) await Promise.resolve();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
  });
  await expect(lab.timeline).toHaveValue("1");
});

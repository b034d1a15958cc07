// Makes a copy of the one-file edition that opens at a lesson.
/* global manifest */

/** A file cannot fetch itself, so the one-file edition copies its own page, as it was before the program ran. */
async function oneFilePage() {
  if (manifest.pageProgram.startsWith("data:")) return /** @type {Document} */ (document.cloneNode(true));
  const response = await fetch("minimax-lab.html");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

window.editionOpeningAt = async fragment => {
  const page = await oneFilePage();
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (page.getElementById(id));
  part("app").replaceChildren();
  part("app").setAttribute("aria-busy", "true");
  part("loading").hidden = part("no-scripts").hidden = false;
  page.documentElement.removeAttribute("data-first-screen");
  page.querySelectorAll("#opens-at").forEach(earlier => earlier.remove());
  page.head.append(Object.assign(page.createElement("meta"), { id: "opens-at", name: "opens-at", content: fragment }));
  return `<!doctype html>\n${page.documentElement.outerHTML}`;
};

// Starts the page's program, and later gets the rest of the site ready.
/* global element, whenParsed, showTrouble, explainFailure, manifest, compileProgram, addressOf, workerProgram */

/** Fetching and compiling any sooner would compete with drawing the first tree. */
const IDLE_MILLIS = 2000;

/** @param {number} bytes */
function showProgress(bytes) {
  const percent = Math.min(100, Math.round((100 * bytes) / manifest.pageBytes));
  element("loading").setAttribute("aria-valuenow", String(percent));
  element("loading").style.setProperty("--done", `${percent}%`);
}

/** Neither failure matters yet: a job tries the worker again, and without a service worker the page needs the network. */
function prepareTheRest() {
  workerProgram().catch(() => {});
  if (manifest.offlineRelease) Promise.resolve().then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => {});
}

async function start() {
  await whenParsed;
  if (typeof WebAssembly !== "object" || element("app").hidden) return;
  // A sandboxed frame, like a file, has no origin, and so may fetch nothing from most hosts.
  if (!manifest.pageProgram.startsWith("data:") && (origin === "null" || location.protocol === "file:")) {
    location.replace(`minimax-lab.html${location.hash}`);
    return;
  }
  try {
    // A neutral shell has no text, and the fonts would otherwise arrive after the first render.
    document.fonts.forEach(font => font.load().catch(() => {}));
    const [glue, program] = await Promise.all([import(addressOf(manifest.pageGlue)), compileProgram(manifest.pageProgram, showProgress)]);
    await glue.default({ module_or_path: program });
    element("loading").hidden = true;
    setTimeout(prepareTheRest, IDLE_MILLIS);
  } catch (error) {
    // After a panic the app is gone, and its message is already up.
    if (element("app")) showTrouble(`Minimax Lab could not be loaded. ${await explainFailure(error)}`, { canRetry: true });
  }
}

start();

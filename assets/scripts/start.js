// Starts the page's program, and later gets the rest of the site ready.
/* global element, whenParsed, showTrouble, explainFailure, manifest, firstFile, addressOf, workerProgram, startFetching, linkPartsTo */

/** @param {number} bytes */
function showProgress(bytes) {
  const percent = Math.min(100, Math.round((100 * bytes) / manifest.pageBytes));
  element("loading").setAttribute("aria-valuenow", String(percent));
  element("loading").style.setProperty("--done", `${percent}%`);
}

// The program calls this once it has all its other parts. Neither failure matters yet: a job tries the worker again, and
// without a service worker the page needs the network.
window.prepareTheRest = async () => {
  await workerProgram().catch(() => {});
  if (manifest.offlineRelease) Promise.resolve().then(() => navigator.serviceWorker.register("service-worker.js")).catch(() => {});
};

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
    /** @type {Promise<[Glue, WebAssembly.Module]>} */
    const fetched = Promise.all([import(addressOf(manifest.pageGlue)), firstFile(showProgress)]);
    startFetching(location.hash);
    const [glue, program] = await fetched;
    linkPartsTo(await glue.default({ module_or_path: program }));
    const failure = await glue.runPage();
    if (failure) showTrouble(`Minimax Lab could not be loaded. ${failure}`, { canRetry: true });
    element("loading").hidden = true;
  } catch (error) {
    // After a panic the app is gone, and its message is already up.
    if (element("app")) showTrouble(`Minimax Lab could not be loaded. ${await explainFailure(error)}`, { canRetry: true });
  }
}

start();

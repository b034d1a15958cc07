// Starts the WASM program, and says so if it cannot start or has stopped.

/**
 * @param {string} message
 * @param {string} [tree] The user's tree as text, to hand back.
 */
function showTrouble(message, tree) {
  const panel = /** @type {HTMLElement} */ (document.getElementById("trouble"));
  /** @type {HTMLElement} */ (panel.querySelector("p")).textContent = message;
  /** @type {HTMLElement} */ (panel.querySelector("label")).hidden = !tree;
  /** @type {HTMLTextAreaElement} */ (panel.querySelector("textarea")).value = tree ?? "";
  document.getElementById("app")?.remove();
  panel.hidden = false;
}

window.showCrash = (cause, tree) =>
  showTrouble(`Minimax Lab has hit a fault of its own, and stopped. Sorry. The cause: ${cause}`, tree);

const holder = /** @type {HTMLElement} */ (document.getElementById("program"));
// The one-file edition holds the program in base64, since `fetch` does not work on file://.
const packed = holder.textContent?.trim();

/**
 * @param {number} place
 * @param {string | undefined} file
 */
async function compilePart(place, file) {
  if (packed) return WebAssembly.compile(Uint8Array.from(atob(packed.split(" ")[place]), letter => letter.charCodeAt(0)));
  const response = await fetch(file ?? "");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Settles on the first sign that the user is there, or after a pause.
 * @param {number} millis
 */
function userOrPause(millis) {
  return new Promise(go => {
    for (const kind of ["pointermove", "pointerdown", "keydown"]) addEventListener(kind, go, { once: true });
    setTimeout(go, millis);
  });
}

/** Plain HTTP, private windows and sandboxes all refuse. The page then needs the network, as any other does. */
async function keepForOffline() {
  // Filling the cache would compete with drawing the first tree.
  await userOrPause(700);
  try {
    if (holder.dataset.release) await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // There is nothing for the user to do about it.
  }
}

async function start() {
  if (typeof WebAssembly !== "object") {
    showTrouble("This page needs WebAssembly, which this browser lacks or has turned off.");
    return;
  }
  // A sandboxed frame, like a file, has no origin, and so may fetch nothing from most hosts.
  if (!packed && (origin === "null" || location.protocol === "file:")) {
    location.replace(`minimax-lab.html${location.hash}`);
    return;
  }
  try {
    // The fonts would otherwise be asked for only once there is text, which would then be laid out twice.
    document.fonts.forEach(font => font.load().catch(() => {}));
    const { first: firstFile, rest: restFile } = holder.dataset;
    // The rest is taken at once where that costs nothing, or where the link needs it.
    const isEager = packed || navigator.serviceWorker?.controller || /view=|game=|require=|z=/.test(location.hash);
    const [first, rest] = await Promise.all([compilePart(0, firstFile), isEager ? compilePart(1, restFile) : undefined]);
    window.programParts = { first, rest, restAddress: packed ? "" : new URL(restFile ?? "", location.href).href };
    await startProgram(window.programParts);
    keepForOffline();
    if (rest) return;
    await userOrPause(3000);
    window.programParts.rest ??= await compilePart(1, restFile).catch(() => undefined);
  } catch (error) {
    if (document.getElementById("app")) showTrouble(`The page's WebAssembly could not be loaded (${error}). Reload to try again.`);
  }
}

start();

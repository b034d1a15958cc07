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

/**
 * The one-file edition holds the program in base64, since `fetch` does not work on file://.
 * @returns {Promise<BufferSource>}
 */
async function programBytes() {
  const holder = /** @type {HTMLElement} */ (document.getElementById("program"));
  const packed = holder.textContent?.trim();
  if (packed) return Uint8Array.from(atob(packed), letter => letter.charCodeAt(0));
  const response = await fetch(holder.dataset.file ?? "");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.arrayBuffer();
}

async function start() {
  if (typeof WebAssembly !== "object") {
    showTrouble("This page needs WebAssembly, which this browser lacks or has turned off.");
    return;
  }
  try {
    await wasm_bindgen({ module_or_path: await WebAssembly.compile(await programBytes()) });
  } catch (error) {
    if (document.getElementById("app")) showTrouble(`The page's WebAssembly could not be loaded (${error}). Reload to try again.`);
  }
}

start();

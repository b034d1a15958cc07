// Says why the page cannot start, or has stopped.
/* exported element, showTrouble, explainFailure, whenParsed */

/** @param {string} id */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Promise<unknown>} */
const whenParsed = new Promise(parsed => document.addEventListener("DOMContentLoaded", parsed));

/**
 * The directive of the host's content security policy that last blocked something.
 * @type {string | undefined}
 */
let blockingDirective;
document.addEventListener("securitypolicyviolation", event => {
  if (event.disposition === "enforce" && event.effectiveDirective !== "img-src") blockingDirective = event.effectiveDirective;
});

const POLICY_NEEDED = "The page needs default-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'.";
const browsersNeeded = () => `It needs ${element("oldest-browsers").textContent}.`;

/**
 * @param {string} message
 * @param {{ canRetry?: boolean, tree?: string }} extras `tree` is the user's tree as text, to hand back.
 */
function showTrouble(message, { canRetry = false, tree = "" } = {}) {
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (element("trouble").querySelector(selector));
  part("p").textContent = message;
  part("button").hidden = !canRetry;
  part("button").onclick = () => location.reload();
  part("label").hidden = !tree;
  /** @type {HTMLTextAreaElement} */ (part("textarea")).value = tree;
  element("trouble").hidden = false;
  element("loading").hidden = true;
}

/**
 * Why a program could not be loaded.
 * @param {unknown} error
 */
async function explainFailure(error) {
  // A policy's report comes a moment after the failure that it caused.
  await new Promise(later => setTimeout(later, 50));
  if (blockingDirective) return `This site's content security policy blocks it, by its rule for ${blockingDirective}. ${POLICY_NEEDED}`;
  if (error instanceof WebAssembly.CompileError) return `Its file is damaged, or this browser is too old. ${browsersNeeded()}`;
  return `Its file did not arrive (${error instanceof Error ? error.message : error}). Check your connection.`;
}

window.showCrash = (cause, tree) => {
  element("app").remove();
  showTrouble(`Minimax Lab has hit a fault of its own, and stopped. Sorry. The cause: ${cause}`, { tree });
};

whenParsed.then(() => {
  element("no-scripts").hidden = true;
  if (typeof WebAssembly !== "object") {
    showTrouble(`Minimax Lab needs WebAssembly, which this browser lacks or has turned off. ${browsersNeeded()}`);
  } else if (!document.querySelector("style")?.sheet) {
    element("app").hidden = true;
    showTrouble(`Minimax Lab cannot be drawn, because this site's content security policy blocks inline styles. ${POLICY_NEEDED}`);
  } else if (!CSS.supports("selector(:has(*))") || !CSS.supports("color", "color-mix(in srgb, red, blue)")) {
    showTrouble(`This browser is too old for Minimax Lab, so parts of the page may look wrong. ${browsersNeeded()}`);
  }
});

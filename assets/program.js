// The WASM program comes in two parts: what the first tree needs, and the rest. See scripts/split-program.

/**
 * Starts the first part. Workers run this function's own text, so it may use nothing from outside itself.
 * @param {Parts} parts
 */
// eslint-disable-next-line no-unused-vars -- the other scripts of the page call it
async function startProgram(parts) {
  /** Only for a call that comes before the rest has arrived. A page may wait for text, but not for bytes. */
  function fetchRestNow() {
    const request = new XMLHttpRequest();
    request.open("GET", parts.restAddress, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    if (request.status !== 200) throw new Error(`the server answered ${request.status}`);
    return new WebAssembly.Module(Uint8Array.from(request.responseText, letter => letter.charCodeAt(0)));
  }

  // Joining the rest puts each of its functions into one of the tables, over its stand-in.
  const standIn = (/** @type {number} */ slot) => (/** @type {unknown[]} */ ...args) => {
    try {
      parts.rest ??= fetchRestNow();
    } catch (error) {
      self.showCrash?.(`part of the page could not be loaded (${error})`, location.href);
      throw error;
    }
    const exports = self.programExports;
    const tables = Object.values(exports).filter(table => table instanceof WebAssembly.Table).filter(table => slot < table.length);
    const before = tables.map(table => table.get(slot));
    new WebAssembly.Instance(parts.rest, { primary: exports });
    return tables.map(table => table.get(slot)).find((now, place) => now !== before[place])(...args);
  };
  self.standIns = new Proxy({}, { get: (_, slot) => standIn(Number(slot)) });
  await wasm_bindgen({ module_or_path: parts.first });
}

// Fetches the parts of the program that come after its first file, and links them to it.
/* global manifest, compileProgram, explainFailure, addressOf */
/* exported startFetching, compiledPart, linkPartsTo */

/** @type {Map<string, Promise<any>>} */
const begun = new Map();

/**
 * Does a task once. One that fails is forgotten, so that it can be tried again.
 * @template T
 * @param {string} name
 * @param {() => Promise<T>} task
 * @returns {Promise<T>}
 */
function once(name, task) {
  const promise = begun.get(name) ?? task();
  if (!begun.has(name)) promise.catch(() => begun.delete(name));
  begun.set(name, promise);
  return promise;
}

/** @type {WebAssembly.ModuleImports} */
let pageExports;

/** @param {WebAssembly.ModuleImports} exports What the program's first file exports. */
function linkPartsTo(exports) {
  pageExports = exports;
}

/** @param {number} place */
const isStyles = place => /^data:text\/css|\.css$/.test(manifest.laterFiles[place]);

/**
 * A file is a module, and may carry smaller ones. See src/site/program.rs.
 * @param {string} file
 */
async function compileModules(file) {
  const module = await compileProgram(file);
  const packed = WebAssembly.Module.customSections(module, "packed");
  return [module, ...(await Promise.all(packed.map(bytes => WebAssembly.compile(bytes))))];
}

/** @param {number} place */
const compiledFile = place => once(`compile ${place}`, () => compileModules(manifest.laterFiles[place]));

/** @param {number} place */
async function addStyles(place) {
  const response = await fetch(manifest.laterFiles[place]);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  document.head.append(Object.assign(document.createElement("style"), { textContent: await response.text() }));
}

/** @param {number} place */
async function linkFile(place) {
  const modules = await compiledFile(place);
  await Promise.all(modules.map(module => WebAssembly.instantiate(module, { __wasm_split: pageExports })));
}

/**
 * A part that is not listed is in the first file.
 * @param {string} name
 */
const filesOf = name => manifest.parts[name] ?? [];

/** @param {string} name */
const compiledPart = async name => (await Promise.all(filesOf(name).filter(place => !isStyles(place)).map(compiledFile))).flat();

/**
 * Fetches the parts that an address will need, while the first file is still on its way.
 * @param {string} address
 */
function startFetching(address) {
  const isWanted = (/** @type {string} */ name) => 
    address.includes(`view=${name}`) || (name === "code" && address.includes("mode=code")) || (name === "backward" && address.includes("algorithm=retrograde")) || (address.includes("lesson=") && !["worker", "teach"].includes(name)) || (name === "extras" && /game=|example=|require=|mcts|retrograde|view=(?!present|embed)/.test(address));
  for (const name of Object.keys(manifest.parts).filter(isWanted)) compiledPart(name).catch(() => {});
}

window.loadPart = name =>
  Promise.all(filesOf(name).map(place => once(`add ${place}`, async () => (isStyles(place) ? addStyles : linkFile)(place)))).catch(async error => {
    throw await explainFailure(error);
  });

let toolTries = 0;

window.loadCodeTools = async () => {
  const files = manifest.codeFiles;
  if (!files) return null;
  // A browser remembers that an import failed, unless the address is new.
  const tools = await once("code tools", () => import(`${addressOf(files.tools)}#${toolTries++}`)).catch(async error => {
    throw await explainFailure(error);
  });
  tools.keepForOffline(files).catch(() => {});
  return { tools, files };
};

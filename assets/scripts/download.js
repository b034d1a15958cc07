// Fetches and compiles a program.
/* global element */
/* exported manifest, firstFile, compileProgram, addressOf */

/** @type {Manifest} */
const manifest = JSON.parse(element("manifest").textContent ?? "");

/** @param {string} file */
const addressOf = file => (file.startsWith("data:") ? file : new URL(file, document.baseURI).href);

/**
 * @param {string} file
 * @param {(bytes: number) => void} [onProgress]
 */
async function compileProgram(file, onProgress) {
  const response = await fetch(file);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, next) {
      onProgress?.((bytes += chunk.length));
      next.enqueue(chunk);
    },
  });
  // Not compileStreaming, since many course servers send WASM under the wrong type.
  return WebAssembly.compile(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiledFirstFile;

/** @param {(bytes: number) => void} [onProgress] */
const firstFile = onProgress => (compiledFirstFile ??= compileProgram(manifest.pageProgram, onProgress));

// Starts a copy of the program that does jobs. The worker does this, and so does a page that may have no worker.
/* exported startJobServer */

/**
 * @param {string} glueAddress
 * @param {WorkerProgram} program
 */
async function startJobServer(glueAddress, { first, later }) {
  /** @type {Glue} */
  const glue = await import(glueAddress);
  const exports = await glue.default({ module_or_path: first });
  await Promise.all(later.map(file => WebAssembly.instantiate(file, { __wasm_split: exports })));
  await glue.prepareJobs();
  return { serveJob: glue.serveJob, memory: /** @type {WebAssembly.Memory} */ (exports.memory) };
}

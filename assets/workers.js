// Heavy work runs in a worker with its own copy of the program. Stopping the worker cancels it and frees its memory.

/** The worker's side. It runs this function's own text. */
function serveOneJob() {
  self.onmessage = async ({ data: { parts, columns } }) => {
    try {
      await startProgram(parts);
      self.postMessage("started");
      const result = wasm_bindgen.serveJob(columns);
      self.postMessage({ result }, { transfer: result.map(column => column.buffer) });
    } catch {
      self.postMessage("failed");
    }
  };
}

/** @type {string | undefined} */
let workerAddress;

window.startWorker = (columns, onProgress, onEnd) => {
  let hasStarted = false;
  try {
    const source = [document.getElementById("bindings")?.textContent, startProgram, `(${serveOneJob})()`];
    workerAddress ??= URL.createObjectURL(new Blob([source.join(";\n")], { type: "text/javascript" }));
    const worker = new Worker(workerAddress);
    const stop = () => {
      worker.onmessage = worker.onmessageerror = worker.onerror = null;
      worker.terminate();
    };
    const end = (/** @type {Column[] | boolean} */ outcome) => {
      stop();
      onEnd(outcome);
    };
    worker.onerror = worker.onmessageerror = () => end(hasStarted);
    worker.onmessage = ({ data }) => {
      if (data === "started") hasStarted = true;
      else if (Array.isArray(data)) onProgress(data);
      else end(data.result ?? hasStarted);
    };
    worker.postMessage({ parts: window.programParts, columns }, columns.map(column => column.buffer));
    return stop;
  } catch {
    // A content security policy may forbid workers. The page then does the work itself.
    const timer = setTimeout(() => onEnd(false), 200);
    return () => clearTimeout(timer);
  }
};

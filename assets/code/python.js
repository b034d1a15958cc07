// Runs Python in a worker. Python cannot be interrupted, so the only way to stop it is to end the worker.
import { addressOf, download } from "./files.js";

/** @type {{ worker?: Worker, ready: Promise<Worker> } | undefined} */
let current;

/**
 * @param {CodeFiles} files
 * @param {(share: number) => void} onProgress
 */
function start(files, onProgress) {
  const size = Object.values(files.python).reduce((sum, file) => sum + file.bytes, 0);
  let loaded = 0;
  const count = (/** @type {number} */ bytes) => onProgress((loaded += bytes) / size);
  const fetched = Object.entries(files.python).map(async ([role, { name }]) => [role, { address: addressOf(name), blob: await download(name, count) }]);
  /** @type {{ worker?: Worker, ready: Promise<Worker> }} */
  const python = {
    ready: Promise.all(fetched).then(entries => new Promise((resolve, reject) => {
      if (current !== python) return;
      const all = Object.fromEntries(entries);
      const worker = (python.worker = new Worker(all.worker.address, { type: "module" }));
      worker.onmessage = ({ data: problem }) => (problem ? reject(new Error(problem)) : resolve(worker));
      worker.onerror = () => reject(new Error("this site does not let it start a worker"));
      worker.postMessage(all);
    })),
  };
  return python;
}

export function stopPython() {
  current?.worker?.terminate();
  current = undefined;
}

/**
 * Gives `{ reply }`, or else `{ silence }`, which is "timed-out", "died" or the reason that Python did not start.
 * `onProgress` gets the share of Python that has been fetched, and null once it is running.
 * @param {CodeFiles} files
 * @param {string} request
 * @param {number} seconds
 * @param {(share: number | null) => void} onProgress
 */
export async function askPython(files, request, seconds, onProgress) {
  const python = (current ??= start(files, onProgress));
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  try {
    const worker = await python.ready;
    onProgress(null);
    const reply = await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("timed-out")), seconds * 1000);
      worker.onmessage = ({ data }) => (typeof data === "string" ? resolve(data) : reject(new Error("died")));
      worker.onerror = () => reject(new Error("died"));
      worker.postMessage(request);
    });
    return { reply };
  } catch (error) {
    if (current === python) stopPython();
    return { silence: error instanceof Error ? error.message : String(error) };
  } finally {
    clearTimeout(timer);
  }
}

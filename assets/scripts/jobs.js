// Runs jobs in workers. Stopping a worker cancels its job and frees its memory.
/* global manifest, firstFile, compiledPart, startJobServer, addressOf, explainFailure */
/* exported workerProgram */

/** WASM memory never shrinks, so a worker that has grown past this is not kept for the next job. */
const MOST_BYTES_KEPT = 32 << 20;

/** @type {Worker | undefined} */
let idleWorker;
/** @type {Pick<Glue, "serveJob"> | undefined} */
let serverOnThisThread;
let copiesOnThisThread = 0;

/** @returns {Promise<WorkerProgram>} */
const workerProgram = async () => ({ first: await firstFile(), later: await compiledPart("worker") });

/** @type {string | undefined} */
let workerScript;

/**
 * Gives nothing where workers are forbidden.
 * @param {WorkerProgram} program
 * @param {number} patience This many milliseconds are allowed for it to start.
 * @returns {Promise<Worker | undefined>}
 */
async function startWorker(program, patience = 5000) {
  try {
    // A worker from a data: address would have no origin, and so could not be sent the program.
    const isEmbedded = manifest.workerScript.startsWith("data:");
    workerScript ??= isEmbedded ? URL.createObjectURL(await (await fetch(manifest.workerScript)).blob()) : manifest.workerScript;
    const worker = new Worker(workerScript);
    const isReady = await new Promise(settle => {
      worker.onmessage = ({ data }) => settle(data.isReady);
      worker.onerror = worker.onmessageerror = () => settle(false);
      worker.postMessage({ glueAddress: addressOf(manifest.pageGlue), program });
      setTimeout(() => settle(undefined), patience);
    });
    if (!isReady) worker.terminate();
    // A worker that starts just as a new release's service worker takes over may never answer.
    if (isReady === undefined) return await startWorker(program, 2 * patience);
    return isReady ? worker : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The worker's program on the page's own thread.
 * @param {WorkerProgram} program
 */
async function startOnThisThread(program) {
  // The address must be new, or the browser would give the page's own copy, which a failed job would ruin.
  const server = await startJobServer(`${addressOf(manifest.pageGlue)}#${++copiesOnThisThread}`, program);
  // The page is about to stand still, and should first show why.
  await new Promise(later => setTimeout(later, 50));
  return server;
}

/** @param {Worker} worker */
function keepIdle(worker) {
  idleWorker?.terminate();
  idleWorker = worker;
}

window.startJob = (request, onProgress, onEnd) => {
  let isWanted = true;
  /** @type {Worker | undefined} */
  let busyWorker;
  const stop = () => {
    isWanted = false;
    busyWorker?.terminate();
    busyWorker = undefined;
  };
  const end = (/** @type {JobEnd} */ result) => {
    if (!isWanted) return;
    stop();
    onEnd(result);
  };

  const runIn = (/** @type {Worker} */ worker) => {
    busyWorker = worker;
    worker.onerror = worker.onmessageerror = () => end(null);
    worker.onmessage = ({ data: { progress, reply, memoryBytes } }) => {
      if (!isWanted) return;
      if (progress) return onProgress(progress[0], progress[1], progress[2]);
      if (memoryBytes <= MOST_BYTES_KEPT) {
        keepIdle(worker);
        busyWorker = undefined;
      }
      end(reply);
    };
    worker.postMessage(request, request.map(column => column.buffer));
  };
  const runHere = (/** @type {Pick<Glue, "serveJob">} */ server) => {
    try {
      if (isWanted) end(server.serveJob(request, () => {}));
    } catch {
      serverOnThisThread = undefined;
      end(null);
    }
  };
  const run = async () => {
    const waiting = idleWorker;
    idleWorker = undefined;
    const worker = waiting ?? (await startWorker(await workerProgram()));
    if (!worker) runHere((serverOnThisThread ??= await startOnThisThread(await workerProgram())));
    else if (isWanted) runIn(worker);
    else keepIdle(worker);
  };
  run().catch(async error => end(await explainFailure(error)));
  return stop;
};

// The worker's thread. Its first message brings the program, and each later one a job. See jobs.js.

self.onmessage = async ({ data: { glueAddress, program } }) => {
  try {
    /** @type {WorkerGlue} */
    const glue = await import(glueAddress);
    const { memory } = await glue.default({ module_or_path: program });
    self.onmessage = ({ data: request }) => {
      const reply = glue.serveJob(request, (...progress) => self.postMessage({ progress }));
      self.postMessage({ reply, memoryBytes: memory.buffer.byteLength }, { transfer: reply.map(column => column.buffer) });
    };
    self.postMessage({ isReady: true });
  } catch {
    self.postMessage({ isReady: false });
  }
};

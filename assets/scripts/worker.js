// The worker's thread. Its first message brings the program, and each later one a job. See jobs.js.
/* global startJobServer */

self.onmessage = async ({ data: { glueAddress, program } }) => {
  try {
    const { serveJob, memory } = await startJobServer(glueAddress, program);
    self.onmessage = ({ data: request }) => {
      const reply = serveJob(request, (...progress) => self.postMessage({ progress }));
      self.postMessage({ reply, memoryBytes: memory.buffer.byteLength }, { transfer: reply.map(column => column.buffer) });
    };
    self.postMessage({ isReady: true });
  } catch {
    self.postMessage({ isReady: false });
  }
};

// Python's thread. Its first message brings Pyodide's files, and each later one a request for the package.

/** @param {Record<string, { address: string, blob: Blob }>} files */
async function start(files) {
  // Pyodide gets the bytes that the page has already fetched. After that, nothing here has any use for the network.
  self.fetch = async address => {
    const blob = String(address).endsWith(".wasm") ? files.program.blob : files.library.blob;
    return new Response(blob);
  };
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(files.loader.address);
  const pyodide = await loadPyodide({
    indexURL: new URL(".", files.loader.address).href,
    createPyodideModule: (await import(files.glue.address)).default,
    lockFileContents: await files.lock.blob.text(),
    packageBaseUrl: new URL(".", files.loader.address).href,
    env: { PYTHONHASHSEED: "0" },
  });
  self.fetch = () => Promise.reject(new Error("There is no network here."));
  for (const [path, text] of JSON.parse(await files.package.blob.text())) {
    pyodide.FS.mkdirTree(`/home/pyodide/${path.replace(/\/[^/]*$/, "")}`);
    pyodide.FS.writeFile(`/home/pyodide/${path}`, text);
  }
  return pyodide.pyimport("lab_runner.server").answer;
}

self.onmessage = async ({ data: files }) => {
  try {
    const answer = await start(files);
    self.onmessage = ({ data: request }) => {
      try {
        self.postMessage(answer(request));
      } catch {
        self.postMessage(null);
      }
    };
    self.postMessage(null);
  } catch (error) {
    self.postMessage(String(error));
  }
};

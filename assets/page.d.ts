// What the scripts in this folder share with each other and with the WASM program.

type Column = Uint8Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;
type Exports = WebAssembly.Exports & { memory: WebAssembly.Memory };

interface Parts {
  first: WebAssembly.Module;
  rest?: WebAssembly.Module;
  restAddress: string;
}

declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<Exports>;
  serveJob(columns: Column[]): Column[];
};

interface Window {
  programParts: Parts;
  programExports: Exports;
  standIns: object;
  showCrash?(cause: string, tree: string): void;
  /** `onEnd` gets the result or, after a failure, whether the worker had started. Gives the function that stops it. */
  startWorker(columns: Column[], onProgress: (headway: number[]) => void, onEnd: (outcome: Column[] | boolean) => void): () => void;
}

// What the scripts in this folder share with each other and with the Rust code.

type Column = Uint8Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;

/** Written by src/site/mod.rs. In the one-file edition each address is a data: address. */
interface Manifest {
  pageGlue: string;
  pageProgram: string;
  pageBytes: number;
  workerScript: string;
  /** A part lists the places of its files in `laterFiles`. */
  parts: Record<string, number[]>;
  laterFiles: string[];
  offlineRelease: string | null;
  codeFiles: CodeFiles | null;
}

/** Written by src/site/code_files.rs. Each of Python's files is listed under what it is for. */
interface CodeFiles {
  tools: string;
  python: Record<string, { name: string; bytes: number }>;
}

/** Written by src/site/first_screen.rs. */
interface Sizes {
  widths: number[];
  heights: number[];
  picture: { layers: string[]; numbers: number[] };
  series: number[][];
}

type OnProgress = (phase: number, count: number, most: number) => void;

/** The program's first file, and those of the worker's part. */
interface WorkerProgram {
  first: WebAssembly.Module;
  later: WebAssembly.Module[];
}

/** What wasm-bindgen generates for src/bin/web.rs. */
interface Glue {
  default(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  runPage(): Promise<string | undefined>;
  prepareJobs(): Promise<void>;
  serveJob(request: Column[], onProgress: OnProgress): Column[];
}

/** The reply; or why the worker's program could not be loaded; or null if it stopped in the middle. */
type JobEnd = Column[] | string | null;

interface Window {
  filesDropped(data: DataTransfer): Promise<File[]>;
  editionOpeningAt(fragment: string): Promise<string>;
  /** Gives null in an edition that has no Python. */
  loadCodeTools(): Promise<{ tools: unknown; files: CodeFiles } | null>;
  loadPart(name: string): Promise<unknown>;
  prepareTheRest(): void;
  showCrash(cause: string, tree: string): void;
  /** Gives the function that cancels the job. */
  startJob(request: Column[], onProgress: OnProgress, onEnd: (end: JobEnd) => void): () => void;
}

// What the scripts in this folder share with the WASM program.

declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;

interface Window {
  showCrash(cause: string, tree: string): void;
}

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "fuzz/target", "test-results"] },
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { sourceType: "script", globals: { ...globals.browser, wasm_bindgen: "readonly" } } },
  { files: ["assets/{boot,workers}.js"], languageOptions: { globals: { startProgram: "readonly" } } },
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

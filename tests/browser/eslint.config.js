// Run from the project's root, with --config, so that it covers the page's scripts too.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "fuzz/target"] },
  js.configs.recommended,
  { files: ["assets/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["assets/code/**"], languageOptions: { sourceType: "module" } },
  { ignores: ["assets/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

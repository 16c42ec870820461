import js from "@eslint/js";
import globals from "globals";

// Run from the project's root, so that it covers www/ too.
export default [
  { ignores: ["dist/", "target/"] },
  js.configs.recommended,
  { files: ["www/**"], languageOptions: { sourceType: "script", ecmaVersion: 2020 } },
  { files: ["www/loader/**"], languageOptions: { globals: globals.browser } },
  { files: ["www/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["www/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build/"] },
    js.configs.recommended,
    { languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
    { files: ["tests/**", "web/worker.js"], languageOptions: { globals: globals.node } },
];

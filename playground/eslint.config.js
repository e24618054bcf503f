import js from "@eslint/js";
import typescript from "typescript-eslint";

const testGlobals = ["Buffer", "URL", "WebAssembly", "document", "localStorage", "process", "window"];

export default typescript.config(
  { ignores: ["build", "dist"] },
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["tests/*.js"],
    languageOptions: { globals: Object.fromEntries(testGlobals.map((name) => [name, "readonly"])) },
  },
);

import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["build/", "guide/", "**/dist/", "**/generated/"] },
  js.configs.recommended,
  typescript.configs.strict,
  // tsc finds undefined names, and knows the globals of each platform.
  { rules: { "no-undef": "off" } },
);

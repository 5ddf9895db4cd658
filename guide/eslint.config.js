import root from "../eslint.config.js";

export default [{ ignores: ["dist/", "generated/", "test-results/"] }, ...root];

import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const hitzone = fileURLToPath(new URL("../bindings/js/dist/index.js", import.meta.url));

export default defineConfig({
  // Relative addresses, so that the site works at any path.
  base: "./",
  resolve: { alias: { hitzone } },
  build: {
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
    rolldownOptions: { checks: { pluginTimings: false } },
    chunkSizeWarningLimit: 800,
  },
  preview: { host: "127.0.0.1" },
});

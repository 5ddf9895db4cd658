import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

function findChromium(): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("No chromium on PATH. Install it, or set CHROMIUM to its path.");
  return found;
}

export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM ?? findChromium(),
  args: ["--disable-gpu", "--disable-quic"],
};

const PORT = process.env.GUIDE_PORT ?? "4187";
const PATH = "/some/sub/path/";

export const SITE = `http://127.0.0.1:${PORT}${PATH}`;
export const SERVE = `node_modules/.bin/vite preview --port ${PORT} --strictPort --base ${PATH}`;

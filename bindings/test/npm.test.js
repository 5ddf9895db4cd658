// The package from outside: its size, its installation, its types, and a browser.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { root } from "../operations/table.js";
import { assertPrints, gitUrl, run, snippets, temporaryFolder } from "./helpers.js";

const folder = temporaryFolder();
const packed = `${folder}/from-pack`;
const [snippet] = snippets("README.md", "js");

function installAndRun(cwd, source) {
  mkdirSync(cwd);
  writeFileSync(`${cwd}/package.json`, '{ "type": "module" }');
  writeFileSync(`${cwd}/main.js`, snippet.code);
  run(["npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source], { cwd });
  assertPrints(run(["node", "main.js"], { cwd }), snippet);
}

test("it installs from a packed file, and runs the README's snippet", () => {
  const name = run(["npm", "pack", "--silent", "--pack-destination", folder]).trim();
  installAndRun(packed, `${folder}/${name}`);
});

test("it installs from a git URL, and runs the README's snippet", () => {
  installAndRun(`${folder}/from-git`, `git+${gitUrl(`${folder}/repository`)}`);
});

test("all of its code is under 60 KB gzipped", (t) => {
  const dist = `${packed}/node_modules/hitzone/bindings/js/dist`;
  const files = readdirSync(dist, { recursive: true }).filter((name) => /\.(js|wasm)$/.test(name));
  const { length } = gzipSync(Buffer.concat(files.map((name) => readFileSync(`${dist}/${name}`))));
  t.diagnostic(`${length} bytes`);
  assert.ok(length > 10_000 && length < 60_000, `${length} bytes`);
});

test("its types accept the snippet, and refuse a wrong call", () => {
  const wrong = `import { distance as wrong } from "hitzone";\n// @ts-expect-error\nwrong(0, 0, 3, 4);`;
  writeFileSync(`${packed}/typed.ts`, `${snippet.code}\n${wrong}`);
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--skipDefaultLibCheck"];
  run([`${root}node_modules/.bin/tsc`, ...options, "typed.ts"], { cwd: packed });
});

test("it runs in a browser with no bundler", async (t) => {
  const page = `<script type="importmap">
    { "imports": { "hitzone": "/node_modules/hitzone/bindings/js/dist/index.js" } }</script>
    <script>console.log = (...words) => document.querySelector("pre").append(words.join(" "), "\\n");</script>
    <pre></pre><script type="module" src="/main.js"></script>`;
  const server = createServer(({ url }, response) => {
    const isScript = url.endsWith(".js") && existsSync(packed + url);
    response.setHeader("content-type", isScript ? "text/javascript" : "text/html");
    response.end(isScript ? readFileSync(packed + url) : page);
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const { stdout } = await promisify(execFile)("chromium", [
    ...["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"],
    ...[`--user-data-dir=${folder}/profile`, "--dump-dom"],
    `http://127.0.0.1:${server.address().port}/`,
  ]);
  assertPrints(stdout.match(/<pre>([^]*)<\/pre>/)[1], snippet);
});

// Builds bindings/js/dist: compiles the C to WebAssembly, generates TypeScript, and runs tsc.
// Does nothing where no input has changed.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { root, sharedSources } from "../../operations/table.js";
import { generate } from "./generate.js";

const WORK = "build/js";
const GENERATED = "bindings/js/src/generated";
const DIST = "bindings/js/dist";
const INPUTS = ["include", "src", "bindings/operations", "bindings/js/src", "bindings/js/tools"];

const GLUE = ["reserve", "release", "begin", "run", "coordinate_fault", "size_fault"];
const LIBRARY = Object.entries({
  status: ["message"],
  shape: ["check"],
  units: ["check"],
  prepared: ["create", "destroy", "shape"],
  walls: ["create", "destroy", "update"],
  crowd: [
    "create",
    "destroy",
    "update",
    "query",
    "query_many",
    "nearest",
    "sweep",
    "sweep_all",
    "push_apart",
  ],
  zones: ["create", "destroy", "update", "teleport", "events"],
}).flatMap(([topic, names]) => names.map((name) => `hitzone_${topic}_${name}`));

/** @type {(command: string, options: string[], advice?: string) => void} */
function run(command, options, advice = "") {
  const { status, error } = spawnSync(command, options, { stdio: ["ignore", 2, 2] });
  if (status !== 0) {
    console.error(`hitzone: ${command} failed${error ? `: ${error.message}` : ""}. ${advice}`);
    process.exit(1);
  }
}

/** @type {() => string} */
function hashOfInputs() {
  const hash = createHash("sha256");
  const files = INPUTS.flatMap((folder) =>
    fs
      .readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((name) => `${folder}/${name}`),
  );
  for (const file of [...files.sort(), "bindings/js/glue.c", "bindings/js/tsconfig.json"]) {
    if (!file.includes("generated") && fs.statSync(file).isFile()) {
      hash.update(file).update(fs.readFileSync(file));
    }
  }
  return hash.digest("hex");
}

/** @type {() => Buffer} */
function compile() {
  const { WASI_CC = "clang", WASI_SYSROOT } = process.env;
  run(
    WASI_CC,
    [
      ...["--target=wasm32-wasi", ...(WASI_SYSROOT ? [`--sysroot=${WASI_SYSROOT}`] : [])],
      ...["-std=c11", "-Os", "-flto", "-ffp-contract=off", "-Iinclude", "-Ibindings/operations"],
      ...["-msimd128", "-mbulk-memory", "-mnontrapping-fptoint", "-msign-ext"],
      ...["-nostartfiles", "-Wl,--no-entry,--strip-all,--compress-relocations"],
      // With the stack first, an overflow traps in place of overwriting data.
      "-Wl,--stack-first,-z,stack-size=1048576",
      ...LIBRARY.map((name) => `-Wl,--export=${name}`),
      ...[...sharedSources, "bindings/operations/scratch.c", "bindings/js/glue.c"],
      ...["-o", `${WORK}/hitzone.wasm`],
    ],
    "Building from source needs clang, lld and wasi-libc: see docs/javascript.md.",
  );
  return fs.readFileSync(`${WORK}/hitzone.wasm`);
}

/**
 * The module travels inside the script, so that no bundler or server has a file to lose. A
 * character for each byte compresses far better than base64.
 * @type {(bytes: Buffer) => string}
 */
function binaryModule(bytes) {
  const text = bytes
    .toString("latin1")
    .replace(/["\\\n\r]/g, (c) => JSON.stringify(c).slice(1, -1));
  return `export const binary = "${text}";\n`;
}

/** @type {() => void} */
function build() {
  for (const folder of [GENERATED, DIST, WORK]) {
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(folder, { recursive: true });
  }
  for (const [name, text] of Object.entries(generate([...GLUE, ...LIBRARY]))) {
    fs.writeFileSync(`${GENERATED}/${name}`, text);
  }
  fs.writeFileSync(`${GENERATED}/binary.d.ts`, "export const binary: string;");
  const tsc = [createRequire(import.meta.url).resolve("typescript/bin/tsc"), "-p", "bindings/js"];
  run(process.execPath, [...tsc, "--declaration", "--emitDeclarationOnly"]);
  run(process.execPath, [...tsc, "--removeComments", "--noCheck"]);
  fs.writeFileSync(`${DIST}/generated/binary.js`, binaryModule(compile()));
}

process.chdir(root);
const hash = hashOfInputs();
const stamp = `${WORK}/inputs.sha256`;
if (![DIST, stamp].every(fs.existsSync) || fs.readFileSync(stamp, "utf8") !== hash) {
  build();
  fs.writeFileSync(stamp, hash);
}

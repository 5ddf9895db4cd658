import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, type Page } from "@playwright/test";
import { expectResults, parseResult, type Results, test } from "./site.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const WARNINGS = ["-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror"];

/** The page's rounding, and the six digits of C's %g. */
const PRINTED = (_: string, value: number) => 0.0051 + 1e-5 * Math.abs(value);

/** The Warcraft library's accuracy: 0.001 for an angle or a share, and 1/16 for the rest. */
const IN_JASS = (name: string) =>
  /^(angle|normalized|turn|pitch|slope|contact\.t)$/.test(name) ? 0.002 : 1 / 16 + 0.0051;

/** Every unit of the JASS runner has this collision size. */
const FOOTMAN = 31;

function run(command: string, args: string[], input?: string): string {
  const env = { ...process.env, LUA_CPATH: `${ROOT}build/bindings/lua/lua5.4/?.so` };
  return execFileSync(command, args, { cwd: ROOT, encoding: "utf8", env, input });
}

function scratch(name: string): string {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  return `${folder}/${name}`;
}

function runC(code: string): string {
  const program = scratch("example");
  const source = ["-xc", "-", "-Iinclude", "-Lbuild", "-lhitzone", "-lm"];
  run("cc", [...WARNINGS, ...source, "-o", program], code);
  return run(program, []);
}

const runLua = (code: string) => run("lua5.4", ["-"], code);
const runJavaScript = (code: string) => run(process.execPath, ["--input-type=module"], code);

function runJass(code: string, setUp: string[]): string {
  const file = scratch("example.j");
  const main = ["function Test takes nothing returns nothing", ...setUp, "call Example()"];
  writeFileSync(file, [code, ...main, "endfunction", ""].join("\n"));
  return run("build/warcraft/jass", ["run", "--call", "Test", "warcraft/dist/hitzone.j", file]);
}

function parse(printed: string): Results {
  // Node colors numbers where the test runner asks for color.
  const lines = stripVTControlCharacters(printed).trim().split("\n");
  const pairs = lines.map((line) => line.split(":"));
  return Object.fromEntries(pairs.map(([name, text = ""]) => [name, parseResult(text)]));
}

/** Picks each language and presses Copy. It is one call, since a call to the browser is slow. */
async function copyAll(page: Page): Promise<string[]> {
  return page.$eval(".code", async (card) => {
    const copies: string[] = [];
    const until = async (done: () => boolean) => {
      do await new Promise((resume) => setTimeout(resume, 5));
      while (!done());
    };
    const status = () => card.querySelector("[role=status]")?.textContent;
    for (const choice of card.querySelectorAll("input")) {
      choice.click();
      await until(() => !status());
      card.querySelector("button")?.click();
      await until(() => Boolean(status()));
      copies.push(await navigator.clipboard.readText());
    }
    return copies;
  });
}

/** The JASS of a crowd query asks about the map's units, so the test has to place them. */
function footmen(javascript: string): [string[], Results] {
  const column = (name: string) =>
    parseResult(new RegExp(`const ${name} = \\[([^\\]]*)`).exec(javascript)?.[1] ?? "");
  const [x, y] = [column("x"), column("y")];
  const create = [...x].map(
    (at, unit) => `call CreateUnit(Player(0), 'hfoo', ${at}, ${y[unit]}, 0)`,
  );
  const resized = javascript.replace("y, radius }", `y, radius: x.map(() => ${FOOTMAN}) }`);
  return [create, parse(runJavaScript(resized))];
}

/** Copies the code in each language, runs it, and expects it to print these results. */
export async function expectCodeAgrees(page: Page, results?: Results): Promise<void> {
  const [c = "", lua = "", javascript = "", jass = ""] = await copyAll(page);
  const comments = [...javascript.matchAll(/^console\.log\("(.*):".* \/\/ (.*)$/gm)];
  const promised = parse(comments.map(([, name, value]) => `${name}:${value}`).join("\n"));
  expect(comments.length).toBeGreaterThan(0);
  const expected = results ?? promised;
  expectResults(promised, expected, () => 0, javascript);

  expectResults(parse(runC(c)), expected, PRINTED, c);
  expectResults(parse(runLua(lua)), expected, PRINTED, lua);
  expectResults(parse(runJavaScript(javascript)), expected, PRINTED, javascript);
  const [setUp, inGame] = jass.includes("CrowdQuery") ? footmen(javascript) : [[], expected];
  expectResults(parse(runJass(jass, setUp)), inGame, IN_JASS, jass);
}

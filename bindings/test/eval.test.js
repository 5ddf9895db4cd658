import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { operations, root, version } from "../operations/table.js";
import { run } from "./helpers.js";
import { boundNames } from "./parity.js";

test("eval has every stateless function", () => {
  const stateful = /^(crowd_|zones_|prepared_|walls_(create|destroy|update))/;
  const names = boundNames.filter((name) => !stateful.test(name));
  assert.ok(names.length > 70);
  const replies = run(["build/hitzone", "eval"], { input: names.join("\n") }).split("\n");
  assert.deepEqual(
    names.filter((_, i) => replies[i].includes("unknown operation")),
    [],
  );
});

test("the table names the parameters as the header does, in its order", () => {
  const header = readFileSync(`${root}include/hitzone.h`, "utf8");
  for (const { name, parameters } of operations) {
    const [, list] = header.match(new RegExp(`hitzone_${name}\\(([^)]*)\\);`));
    const inHeader = list.split(",").map((parameter) => parameter.match(/\w+$/)[0]);
    const inTable = parameters.map((parameter) => parameter.name);
    assert.deepEqual(
      inHeader.filter((word) => inTable.includes(word)),
      inTable,
      name,
    );
  }
});

test("the package has the library's version", () => {
  assert.equal(JSON.parse(readFileSync(`${root}package.json`, "utf8")).version, version);
});

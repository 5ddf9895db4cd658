import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import { expectCodeAgrees } from "./run-code.ts";
import { drag, expectAccessible, expectTidy, pixelOf, test } from "./site.ts";

const FIELD = 3600;
const output = (page: Page, name: string) => page.locator(`[data-output="${name}"]`);
const hitIds = (page: Page) => page.locator(".ids li");
const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const hits = async (page: Page) =>
  Number((await output(page, "hits.count").innerText()).replace(/\D/g, ""));

const LINKS = JSON.parse(readFileSync(new URL("fixtures/links-v1.json", import.meta.url), "utf8"));

function unpack(link: string) {
  return JSON.parse(
    inflateSync(Buffer.from(link.split("scene=")[1] ?? "", "base64url")).toString(),
  );
}

function pack(scene: unknown): string {
  return `v=1&scene=${deflateSync(JSON.stringify(scene)).toString("base64url")}`;
}

async function open(page: Page, address = "#/arena"): Promise<void> {
  await page.goto(address);
  await expect(output(page, "hits.count")).toHaveText(/\d/);
}

async function choose(page: Page, content: string | Buffer): Promise<void> {
  const file = { name: "units.csv", mimeType: "text/csv", buffer: Buffer.from(content) };
  await page.locator("input[type=file]").setInputFiles(file);
}

async function share(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Share this scene" }).click();
  await expect(page.getByText("The link is copied.")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a circle hits its share of 20,000 units @phone", async ({ page, locale }) => {
  await open(page);
  await expect(page.locator("html")).toHaveAttribute("lang", locale ?? "");
  await expect(output(page, "units")).toHaveText(/^20\D000$/);
  await expect(output(page, "query")).toHaveText(/\d/);
  await page.getByLabel(/Snap to grid|Привязка к сетке/).check();
  await page.getByRole("radio", { name: /Circle|Круг/ }).check();
  await drag(page, "b", [-1150, 150], FIELD);
  const share = (Math.PI * 605 ** 2) / (3600 * 2400);
  await expect
    .poll(async () => Math.abs((await hits(page)) / 20_000 / share - 1))
    .toBeLessThan(0.06);
  await expectTidy(page);
  await expectAccessible(page);
});

test("walls shelter units, the units move, and the hits are lit", async ({ page }) => {
  const brightPixels = () =>
    page.$eval("canvas", (canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy?.drawImage(canvas, 0, 0);
      const data = copy?.getImageData(0, 0, canvas.width, canvas.height).data;
      return data?.filter((value, index) => index % 4 === 0 && value === 255).length ?? 0;
    });
  await open(page);
  const [sheltered, lit] = [await hits(page), await brightPixels()];
  expect(lit).toBeGreaterThanOrEqual(sheltered);
  await expectCodeAgrees(page);

  await page.getByLabel("Walls stop the spell").uncheck();
  await expect.poll(() => hits(page)).toBeGreaterThan(1.1 * sheltered);
  expect(await brightPixels()).toBeGreaterThan(lit);
  const still = await hits(page);
  await page.getByLabel("Pause").uncheck();
  await expect.poll(() => hits(page)).not.toBe(still);
});

test("a zone and a wall are drawn, and their link brings them back", async ({ page }) => {
  await open(page);
  await page.getByLabel("Snap to grid").check();
  await radio(page, "Draw a zone").check();
  const corners: [number, number][] = [
    [-500, -500],
    [500, -500],
    [600, 500],
    [-500, 400],
  ];
  for (const corner of corners) {
    const { x, y } = await pixelOf(page, corner, FIELD);
    await page.mouse.click(x, y);
  }
  await radio(page, "Walls").check();
  await page.locator('[data-handle="wall-0-0"]').press("Delete");
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await drag(page, "wall-3-1", [-250, -800], FIELD);

  const link = await share(page);
  const { spell, walls } = unpack(link);
  expect(spell).toMatchObject({ kind: "polygon", corners });
  expect(walls).toHaveLength(4);
  expect(walls[3]).toEqual([
    [-250, 0],
    [-250, -800],
  ]);

  const count = await hits(page);
  await page.goto("about:blank");
  await open(page, link);
  await expect.poll(() => hits(page)).toBe(count);
  expect(await share(page)).toBe(link);
});

test("links of version 1 keep their meaning", async ({ page }) => {
  for (const { query, scene, hit } of LINKS) {
    await open(page, `#/en/arena?${query}`);
    await expect(hitIds(page)).toHaveText(hit);
    expect(unpack(await share(page))).toEqual(scene);
    if (hit.length > 0) await expectCodeAgrees(page, { "hits.count": [hit.length] });
  }
});

test("a broken link gets a message, and the arena still works", async ({ page }) => {
  const [{ query, scene }] = LINKS;
  const spell = (part: object) => pack({ ...scene, spell: { ...scene.spell, ...part } });
  const broken: [string, RegExp][] = [
    [query.slice(0, -9), /cut short or damaged/],
    [query.replace("v=1", "v=2"), /format version 2/],
    [`${query.slice(0, 60)}AAAA${query.slice(64)}`, /cut short or damaged/],
    [spell({ kind: "blob" }), /“spell.kind” is not valid/],
    ["v=1&scene=%%%", /cut short or damaged/],
    [spell({ width: -1 }), /“spell.width” is not valid/],
    ["scene=abc", /cut short or damaged/],
    [spell({ a: [1e8, 0] }), /“view” is not valid/],
    [pack({ ...scene, units: 1e9 }), /“units” is not valid/],
    [pack({ ...scene, padding: " ".repeat(17e6) }), /cut short or damaged/],
    [spell({ width: 4e9 }), /“spell.width” is not valid/],
    [pack({ ...scene, units: 5, view: { center: [0, 0], width: 4e9 } }), /“view” is not valid/],
    [pack(null), /“scene” is not valid/],
  ];
  for (const [text, message] of broken) {
    await open(page, `#/en/arena?${text}`);
    await expect(page.getByRole("alert")).toHaveText(message);
    await expect(output(page, "units")).toHaveText("20,000");
  }
  await open(page, "#/ru/no-such-page");
  await expect(page.getByRole("alert").first()).toHaveText(/страницы нет/);
});

test("a CSV is read as people save it", async ({ page }) => {
  const rows = [
    ["ID", "X", "Y", "Radius"],
    ["Орк", "1000.5", "-20", "8"],
    ["Эльф", "0", "300", "16"],
  ];
  const join = (cell: string, line: string) => rows.map((row) => row.join(cell)).join(line);
  const russian = join(";", "\r\n").replace("1000.5", "1 000,5");
  const windows1251 = Buffer.from(
    [...russian].map((c) => c.charCodeAt(0) - (c >= "А" ? 0x350 : 0)),
  );
  const files = [
    join(",", "\n"),
    windows1251,
    Buffer.from(`\ufeff${join("\t", "\r\n")}`, "utf16le"),
    `\ufeffsep=;\rMy army\r\r${join(";", "\r").replace("-20", "−20")}`,
  ];
  await open(page);
  for (const file of files) {
    await radio(page, "1,000").check();
    await expect(output(page, "units")).toHaveText("1,000");
    await choose(page, file);
    await expect(output(page, "units")).toHaveText("2");
    const { units } = unpack(await share(page));
    expect(units).toEqual({ id: ["Орк", "Эльф"], x: [1000.5, 0], y: [-20, 300], radius: [8, 16] });
  }
});

test("a bad CSV names its line, and the scene is kept", async ({ page }) => {
  await open(page);
  await choose(page, "x,y\n1,2\n3,oops\n");
  await expect(page.getByRole("alert")).toHaveText(/units\.csv, line 3: .*oops/);
  await expect(output(page, "units")).toHaveText("20,000");

  await choose(page, "east,north\n1,2\n3,4\n5,6\n");
  await expect(page.getByRole("alert")).toHaveText(/Name the columns/);
  await page.getByText("CSV options", { exact: true }).click();
  await page.getByLabel("Column for x").fill("east");
  await page.getByLabel("Column for y").fill("north");
  await page.keyboard.press("Enter");
  await expect(output(page, "units")).toHaveText("3");

  await choose(page, "east\tnorth\n1,234\t5\n");
  await expect(page.getByRole("alert")).toHaveText(/Pick the decimal mark/);
  await radio(page, "1,5").check();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(unpack(await share(page)).units.x).toEqual([1.234]);
});

test("a dropped file's ids stay text", async ({ page }) => {
  const id = "<b>bold</b> &amp;";
  await open(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "units.csv"));
    return transfer;
  }, `id,x,y,radius\n${id},0,0,500\n=1+1,10,0,500\n`);
  await page.dispatchEvent(".arena", "drop", { dataTransfer });
  await expect(hitIds(page)).toHaveText([id, "=1+1"]);
  await expect(page.locator(".figure .label", { hasText: id })).toHaveCount(1);
  await expect(page.locator(".arena b")).toHaveCount(0);
});

test("units on one spot, or at the limits of the range, can be aimed at", async ({ page }) => {
  await open(page);
  const files = [
    "7,7",
    "-1e9,-1e9\n1e9,1e9",
    "1e9,1e9\n1e9,1e9\n1e9,1e9",
    "0,0\n0,0\n0,0\n1e-30,0",
  ];
  for (const [index, rows] of files.entries()) {
    await choose(page, `x,y\n${rows}\n`);
    await expect(output(page, "units")).toHaveText(String(index + 1));
    for (const shape of ["Capsule", "Box", "Ring", "Cone"]) {
      await radio(page, shape).check();
      await page.locator(".figure").click({ position: { x: 3 + 200 * index, y: 3 } });
    }
    await open(page, await share(page));
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

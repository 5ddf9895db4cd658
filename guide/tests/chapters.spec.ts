import { expect, type Page } from "@playwright/test";
import { CASES } from "./cases.ts";
import { expectCodeAgrees } from "./run-code.ts";
import { drag, expectAccessible, expectResults, expectTidy, pixelOf, shown, test } from "./site.ts";

/** The page rounds to two decimals at least. */
const ROUNDING = () => 0.0051;
const SNAP = /Snap to grid|Привязка к сетке/;

const formula = (page: Page) => page.locator(".formula annotation").allTextContents();
const labels = (page: Page) => page.locator(".figure .label").allTextContents();
const handle = (page: Page, id: string) => page.locator(`[data-handle="${id}"]`);
const button = (page: Page, name: string) => page.getByRole("button", { name });

for (const [id, { drag: move, after, trap }] of Object.entries(CASES)) {
  test(`${id}: a drag and the edge case give the right numbers @phone`, async ({
    page,
    locale,
  }) => {
    const check = async (expected: typeof after) => {
      await expect(async () => expectResults(await shown(page), expected, ROUNDING)).toPass({
        timeout: 10_000,
      });
      await expectTidy(page);
      // The code is the same in both of the site's languages.
      if (locale === "en") await expectCodeAgrees(page, await shown(page));
    };

    await page.goto(`#/${locale}/${id}`);
    await expect(page.locator(".book > .contents [aria-current]")).toHaveAttribute(
      "href",
      `#/${locale}/${id}`,
    );
    await expect(page.locator("h1")).toHaveText(locale === "ru" ? /^[А-я ,]+$/ : /^[A-Za-z ,]+$/);
    await expectTidy(page);
    const before = await formula(page);
    await page.getByLabel(SNAP).check();
    await drag(page, ...move);
    await check(after);
    expect(await formula(page)).not.toEqual(before);

    await page.locator(".trap button").click();
    await check(trap);
    await expectAccessible(page);
  });
}

test("every chapter has a case", async ({ page }) => {
  await page.goto("#/en/angle");
  const links = page.locator(".book > .contents a");
  await expect(links).toHaveCount(18);
  const addresses = await links.evaluateAll((all) => all.map((link) => link.getAttribute("href")));
  expect(addresses).toEqual(Object.keys(CASES).map((id) => `#/en/${id}`));
});

test("every chapter survives all its points on one spot", async ({ page }) => {
  await page.goto("#/en/coordinates");
  for (const id of Object.keys(CASES)) {
    await page.locator(`.book > .contents a[href$="/${id}"]`).click();
    await expect(page.locator(`.book > .contents a[href$="/${id}"]`)).toHaveAttribute(
      "aria-current",
    );
    await page.getByLabel(SNAP).check();
    await page.$$eval(".handle", async (handles) => {
      for (const element of handles) {
        const place = element.ariaLabel?.replaceAll("−", "-").match(/-?\d+/g) ?? [];
        const [x = 0, y = 0] = place.slice(-2).map(Number);
        const keys = [
          ...Array(Math.abs(x) / 50).fill(x > 0 ? "ArrowLeft" : "ArrowRight"),
          ...Array(Math.abs(y) / 50).fill(y > 0 ? "ArrowDown" : "ArrowUp"),
        ];
        for (const key of keys) {
          element.dispatchEvent(new KeyboardEvent("keydown", { key }));
          await Promise.resolve();
        }
      }
    });
    await expect(page.locator('.handle:not([aria-label$="(0, 0)"])')).toHaveCount(0);
    expect(await page.locator(".chapter").innerHTML()).not.toMatch(/NaN|Infinity|undefined/);
  }
});

test("the arrow keys move a point by a step, a small step or a cell", async ({ page }) => {
  await page.goto("#/en/distance");
  await handle(page, "a").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Shift+ArrowUp");
  await expect(handle(page, "b")).toHaveAccessibleName("B (310, 201)");
  await page.getByLabel(SNAP).check();
  await handle(page, "b").press("ArrowDown");
  await expect(handle(page, "b")).toHaveAccessibleName("B (300, 150)");
  expectResults(await shown(page), { distance: [Math.hypot(600, 300)] }, ROUNDING);
});

test("points are added and removed, down to a triangle", async ({ page }) => {
  await page.goto("#/en/polygon");
  const corners = page.locator(".handle.minor");
  await page.getByLabel(SNAP).check();
  const { x, y } = await pixelOf(page, [100, -300]);
  await page.mouse.dblclick(x, y);
  await expect(handle(page, "2")).toHaveAccessibleName("Point 3 (100, −300)");
  await button(page, "Add point").click();
  await expect(corners).toHaveCount(10);
  await handle(page, "0").press("Delete");
  await expect(handle(page, "0")).toHaveAccessibleName("Point 1 (−50, −250)");
  for (let left = 9; left > 3; left--) await button(page, "Remove point").click();
  await expect(corners).toHaveCount(3);
  await expect(button(page, "Remove point")).toBeDisabled();
});

test("the ray's crossings are counted, a corner once", async ({ page }) => {
  await page.goto("#/en/polygon");
  await expect.poll(() => labels(page)).toEqual(["P", "1", "2", "3"]);
  await page.locator(".trap button").click();
  await expect.poll(() => labels(page)).toEqual(["P", "1"]);
});

test("the hull's steps keep left turns and drop the rest", async ({ page }) => {
  await page.goto("#/en/hull");
  await page.locator(".trap button").click();
  await button(page, "Step through").click();
  const verdicts: string[] = [];
  while (await button(page, "Next step").isVisible()) {
    verdicts.push((await formula(page)).join());
    await button(page, "Next step").click();
  }
  // Each of the two passes takes in 8 points, and the closed band has 4 edges.
  expect(verdicts.filter((text) => text.includes("is dropped"))).toHaveLength(2 * 8 - 4);
  expect(await labels(page)).toEqual(["1", "2", "3", "4"]);
});

test("a goal is ticked when the reader meets it", async ({ page }) => {
  await page.goto("#/en/distance");
  await page.locator(".trap button").click();
  await button(page, "Reset").click();
  await expect(page.locator(".goals .done")).toHaveCount(0);
  await page.getByLabel(SNAP).check();
  await drag(page, "b", [0, 250]);
  await expect(page.locator(".goals .done")).toHaveText(/exactly 500/);
});

test("the code of each shape and of the other arc agrees too", async ({ page }) => {
  await page.goto("#/en/shapes");
  await page.getByLabel(SNAP).check();
  await drag(page, "unit", [-150, 150]);
  const verdicts = { Circle: true, Ring: true, Capsule: false, Box: false, Polygon: true };
  for (const [shape, hit] of Object.entries(verdicts)) {
    await page.getByRole("radio", { name: shape }).check();
    expect(await shown(page)).toEqual({ hit: String(hit) });
    await expectCodeAgrees(page, await shown(page));
  }
  await page.goto("#/en/parabola");
  await page.getByRole("radio", { name: "With a given peak" }).check();
  await expectCodeAgrees(page, await shown(page));
});

test("the language and the theme switch, and the scene stays", async ({ page }) => {
  await page.goto("#/en/distance");
  await handle(page, "b").press("ArrowRight");
  await page.getByRole("link", { name: "Русский" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(handle(page, "b")).toHaveAccessibleName("B (310, 200)");
  await button(page, "Светлая или тёмная тема").click();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await button(page, "Светлая или тёмная тема").click();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

import { expect, type Page, test } from "@playwright/test";

const FRAMES = 600;

test.use({
  viewport: { width: 1440, height: 900 },
  contextOptions: { reducedMotion: "no-preference" },
});

async function openArena(page: Page): Promise<void> {
  await page.goto("#/en/arena");
  await expect(page.locator('[data-output="rate"]')).toHaveText(/\d/);
  await page.waitForTimeout(2000);
}

test("picture of the arena for the README", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openArena(page);
  await page.locator(".arena").screenshot({ path: "../docs/images/arena.png" });
});

for (const aiming of [false, true]) {
  test(`frame time ${aiming ? "while aiming" : "at rest"}`, async ({ page }) => {
    await openArena(page);
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const busy = async (): Promise<number> => {
      const { metrics } = await session.send("Performance.getMetrics");
      return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN);
    };

    const before = await busy();
    const spent = await page.evaluate(
      async ({ frames, aiming }) => {
        const aim = document.querySelector('[data-handle="b"]');
        const start = await new Promise(requestAnimationFrame);
        let now = start;
        for (let frame = 0; frame < frames; frame++) {
          const key = frame % 120 < 60 ? "ArrowDown" : "ArrowUp";
          if (aiming) aim?.dispatchEvent(new KeyboardEvent("keydown", { key }));
          now = await new Promise(requestAnimationFrame);
        }
        return now - start;
      },
      { frames: FRAMES, aiming },
    );
    const perFrame = ((await busy()) - before) / FRAMES;
    const figures = (await page.locator(".stage .readouts").innerText()).replaceAll("\n", " ");
    const rate = (1000 * FRAMES) / spent;
    console.log(
      `${rate.toFixed(1)} frames/s, main thread ${perFrame.toFixed(1)} ms a frame; ${figures}`,
    );
  });
}

// Takes the README's picture, docs/web.png: a review that explains a mistake.
import { join } from "node:path";
import { launch, root, site } from "./browser.ts";
import { addressOf, filesIn, serve } from "./server.ts";

const server = await serve(filesIn(site));
const browser = await launch();
const page = await browser.newPage({
  viewport: { width: 1200, height: 750 },
  reducedMotion: "reduce",
});
await page.goto(`${addressOf(server)}?view=review&second=hard&pos=444465454535`);
await page.getByRole("button", { name: "Show why" }).click();
await page.locator(".target").first().waitFor();
await page.mouse.move(0, 0);
await page.screenshot({ path: join(root, "docs/web.png") });
await browser.close();
server.close();

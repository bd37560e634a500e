/** Takes the README's picture of the page. */

import { test } from "./visit.ts";

test.use({ viewport: { width: 1280, height: 860 } });

test("the page as it opens", async ({ visit, page }) => {
  await visit.open();
  await visit.ready();
  await page.screenshot({ path: "../output/gallery/page.png", animations: "disabled" });
});

import { readFileSync } from "node:fs";
import { MAZE, command, expect, test } from "./visit.ts";

test("it opens on a sheet, which downloads as the command writes it", async ({ visit }) => {
  await visit.open();
  await visit.ready();
  expect((await visit.downloadAsTheCommand()).name).toMatch(/^orientation-medium-\d+\.pdf$/);
});

test("every kind gives the command's bytes, and a preview of its own", async ({ visit, page }) => {
  await visit.open();
  await visit.ready();
  const previews = new Set<string | null>();
  const kinds = await page.locator(".kinds input").all();
  expect(kinds.length).toBe(command("arrowmaze list kinds").out.trim().split("\n").length);
  for (const kind of kinds) {
    await kind.check();
    await visit.downloadAsTheCommand();
    previews.add(await page.locator(".page img").getAttribute("src"));
  }
  expect(previews.size).toBe(kinds.length);
});

test("a class set with a key is one archive", async ({ visit }) => {
  await visit.open();
  await visit.unfold();
  await visit.pick("Starter");
  await visit.field("Mix in levels up to").selectOption("medium");
  await visit.field("How many").fill("6");
  await visit.field("Answers").selectOption("key");
  await visit.field("Language").selectOption("fr");
  await visit.field("Title").fill("<b>5’s & \"6's\"</b>");
  await visit.field("QR codes that open the maze at").fill("https://example.org/mazes/");
  for (const box of ["Boxes to write the route in", "Level", "Move count"]) await visit.page.getByRole("checkbox", { name: box, exact: true }).check();
  const { name, files, line } = await visit.downloadAsTheCommand();
  expect(line).toContain("--level starter..medium");
  expect(line).toContain("--hide level,moves");
  expect([name.endsWith(".zip"), Object.keys(files).length]).toEqual([true, 2]);
});

test("a floor kit takes one's own maze, font and wording", async ({ visit, page }) => {
  const inputs = {
    "my maze.maze": Buffer.from(`\ufeff${MAZE}`, "utf16le"),
    "variable.ttf": readFileSync("../tests/fixtures/fonts/variable.ttf"),
    "wording.toml": readFileSync("../tests/fixtures/wording.toml"),
  };
  await visit.open();
  await visit.pick("Floor kit");
  await visit.unfold();
  for (const [index, [name, bytes]] of Object.entries(inputs).entries()) {
    await visit.give(visit.field(`Choose a file… for ${["Your own mazes", "Font", "Your own wording"][index]}`), { [name]: bytes });
    await expect(visit.button(`Remove ${name}`)).toBeVisible();
  }
  await visit.downloadAsTheCommand(inputs);
  await expect(page.locator(".report")).toContainText("Page");
});

test("a book's archive opens again as the same edition", async ({ visit, page }) => {
  await visit.open();
  await visit.pick("Book");
  await visit.field("How many").fill("24");
  await visit.field("Printer").selectOption("kdp");
  const first = await visit.downloadAsTheCommand();
  expect(Object.keys(first.files).map((name) => name.replace(/.*?(-cover)?\./, "$1.")).sort()).toEqual(["-cover.pdf", ".maze", ".pdf", ".toml"]);

  await visit.pick("Alice");
  await visit.give(visit.field("Open a book…"), { [first.name]: first.bytes });
  await expect(page.locator(".report")).toContainText("0 new, 24 kept");
  const second = await visit.download();
  for (const name of Object.keys(first.files).filter((name) => name.endsWith(".pdf"))) expect(second.files[name]?.equals(first.files[name]!), name).toBe(true);
});

test("Print hands every page to the browser, at its own size", async ({ visit, page }) => {
  await page.addInitScript(() => (window.print = () => void (document.title = "printed")));
  await visit.open();
  await visit.button("Print").click();
  await expect(page).toHaveTitle("printed");
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox \[0 0 59[45][.\d]* 84[12][.\d]*\]/g)).toHaveLength(2);
});

test("choices outlive a reload", async ({ visit, page }) => {
  await visit.open();
  await visit.pick("Hard");
  await visit.field("How many").fill("2");
  const before = await visit.download();
  await page.reload();
  expect((await visit.download()).bytes.equals(before.bytes)).toBe(true);
});

for (const [locale, flags] of [["en-US", "--paper letter"], ["de-CH", "--paper a4 --language de"]] as const) {
  test.describe(() => {
    test.use({ locale });
    test(`${locale} gets ${flags}`, async ({ visit }) => {
      await visit.open();
      expect((await visit.downloadAsTheCommand()).line).toContain(flags);
    });
  });
}

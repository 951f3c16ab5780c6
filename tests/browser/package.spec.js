// The packed tarball's elements, and the snippets of docs/embedding.md.

import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { snippets } from "../support/data.js";
import { button, expect, SITE, test } from "../support/fixtures.js";
import { projectWithPackage } from "../support/project.js";
import { board, result } from "../support/widget.js";

test("the tarball's elements work through a bundler and by script tag", async ({
  page,
  host,
  server,
}) => {
  const project = projectWithPackage();
  const [contents] = snippets("docs/embedding.md", "js");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: project.folder },
    bundle: true,
    write: false,
  });
  const scripts = {
    "/bundled.js": outputFiles[0].text,
    "/installed.js": readFileSync(join(project.folder, "node_modules/shortway/dist/shortway.js")),
  };
  rmSync(project.folder, { recursive: true });
  for (const [path, body] of Object.entries(scripts)) {
    server.pages.set(path, { body });
    await host(`<meta charset="utf-8"><script src="${path}"></script>
      <shortway-island></shortway-island><shortway-spider></shortway-spider>`);
    await expect(result(page)).toHaveText(["10 + 13√2 ≈ 28.38", "√(13 + 6√2) ≈ 4.63522"]);
  }
});

const documented = ["README.md", "docs/embedding.md", "docs/api.md", "docs/teaching.md"].flatMap(
  (file) => snippets(file, "html").map((html, place) => [`${file}, snippet ${place + 1}`, html]),
);

for (const [name, html] of documented) {
  test(`${name} shows a working puzzle`, async ({ page, host, server }) => {
    const published = html.replaceAll("https://example.org/shortway/", server.otherSite + SITE);
    const needsScript = !/<script src|<iframe|<a /.test(html);
    await host(
      `<meta charset="utf-8">${needsScript ? '<script src="shortway.js"></script>' : ""}${published}`,
    );
    if (html.includes("<a ")) await page.getByRole("link").click();
    const scope = html.includes("<iframe") ? page.frameLocator("iframe") : page;
    await expect(board(scope).filter({ visible: true })).not.toHaveCount(0);
    await expect(scope.getByRole("alert")).toHaveCount(0);
    if (html.includes("addLanguage")) await expect(button(page, "Annuler")).toBeVisible();
    if (html.includes("shortway-answer")) {
      await page.getByRole("textbox").fill("4.64");
      await page.keyboard.press("Enter");
      await expect(page.locator("output")).toHaveText("Score: 1");
    }
    if (html.includes("lti.frameResize")) {
      await expect(page.locator("iframe")).not.toHaveAttribute("height", "560");
    }
  });
}

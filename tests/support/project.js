import { execFileSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

/** An empty folder outside the checkout, with ways to write and to run in it. */
export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), "shortway-"));
  // An outer `npm test` hands down settings that point at the checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_(local_)?prefix)|^NODE_TEST/.test(name),
  );
  return {
    folder,
    write: (name, content) => writeFileSync(join(folder, name), content),
    run: (command, args, env) =>
      execFileSync(command, args, {
        cwd: folder,
        encoding: "utf8",
        stdio: "pipe",
        env: { ...Object.fromEntries(inherited), ...env },
      }),
  };
}

/** An empty project with the packed tarball installed, by an npm that can find no Rust. */
export function projectWithPackage() {
  const project = emptyProject();
  const packed = project.run("npm", ["pack", "--json", "--ignore-scripts", process.cwd()]);
  const [{ filename, files }] = JSON.parse(packed);
  project.write("package.json", '{ "type": "module" }');
  const PATH = process.env.PATH.split(delimiter)
    .filter((folder) => folder === dirname(process.execPath) || !/cargo|rust/.test(folder))
    .join(delimiter);
  const quiet = ["--no-audit", "--no-fund", "--prefer-offline"];
  project.run("npm", ["install", ...quiet, `./${filename}`], { PATH });
  return { ...project, tarball: filename, files: files.map(({ path }) => path) };
}

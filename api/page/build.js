// Bundles the page and the saved replay's viewer into the Python packages that serve them.
// `node build.js [CHECKOUT]`, from this folder.
import { randomUUID } from "node:crypto";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const checkout = process.argv[2] ?? "../..";

/** In one step, since a server or another install may be reading the file. */
function replaceFile(path, contents) {
  const draft = `${path}.${randomUUID()}.tmp`;
  writeFileSync(draft, contents);
  renameSync(draft, path);
}

function bundle(entry, folder, isServed) {
  const outdir = resolve(checkout, folder, "built");
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari16"],
    write: false,
  });
  mkdirSync(outdir, { recursive: true });
  for (const { path, contents } of outputFiles) {
    replaceFile(path, contents);
    if (isServed) replaceFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  }
}

bundle("src/app.tsx", "api/presidentlog_api/web", true);
bundle("src/saved.tsx", "schemas/presidentlog_schemas/replay_page", false);

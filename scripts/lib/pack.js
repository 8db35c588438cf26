// Adds to dist/ the files that stand alone: maximin.html, which is the whole playground, and maximin.js, which is the
// solver as an npm package. The argument is the folder that holds wasm-bindgen's output for the solver.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** @param {string[]} parts */
function text(...parts) {
  return readFileSync(path.join(...parts), "utf8");
}

/** @param {string[]} parts */
function packed(...parts) {
  return gzipSync(readFileSync(path.join(...parts))).toString("base64");
}

function singleFile() {
  /** @type {string[]} */
  const scripts = [];
  const html = text("dist/index.html")
    // The manual does not travel with the file, and without this line the page has no links to it.
    .replace(/<link rel="help".*?>/, "")
    .replace("favicon.svg", `data:image/svg+xml;base64,${readFileSync("dist/favicon.svg", "base64")}`)
    .replace(/<link rel="stylesheet" href="(.+?)".*?>/g, (_, file) => `<style>\n${text("dist", file)}</style>`)
    .replace(/<script .*?src="(.+?)"(?: data-module="(.+?)")?.*?><\/script>/g, (_, file, module) => {
      const attributes = module ? ` id="bindings" data-module="${packed("dist", module)}"` : "";
      scripts.push(`<script${attributes}>\n${text("dist", file)}</script>\n`);
      return "";
    });
  // An inline script cannot be deferred, so the scripts come last.
  return html.replace("</body>", (end) => scripts.join("") + end);
}

/**
 * The syntax is lowered so that an old browser gets as far as the message that it is too old.
 * @param {string} entry A file of web/library.
 * @param {import("esbuild").BuildOptions} options
 */
function bundle(entry, options) {
  const entryPoints = [path.join("web/library", entry)];
  return buildSync({ ...options, entryPoints, bundle: true, target: "es2017", write: false }).outputFiles[0].text;
}

/** @param {string} folder */
function library(folder) {
  const bindings = path.resolve(folder, "bindings.js");
  writeFileSync(bindings, `export function bindings() {\n${text(folder, "library.js")}\nreturn wasm_bindgen;\n}`);
  const worker = bundle("worker.js", { inject: [bindings], minify: true });
  const define = { PACKED: JSON.stringify(packed(folder, "library_bg.wasm")), WORKER_SOURCE: JSON.stringify(worker) };
  // Minifying the white space drops esbuild's comments, which would name folders of the building machine.
  return bundle("main.js", { inject: [bindings], define, format: "esm", minifyWhitespace: true });
}

const version = text("Cargo.toml").match(/^version = "(.+)"$/m)?.[1];
writeFileSync("dist/maximin.html", singleFile());
writeFileSync("dist/maximin.js", library(process.argv[2]));
writeFileSync("dist/package.json", JSON.stringify({ ...JSON.parse(text("web/package/package.json")), version }, null, 2));
copyFileSync("web/package/maximin.d.ts", "dist/maximin.d.ts");

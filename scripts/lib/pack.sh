#!/usr/bin/env bash
# Run in the staged site before its files are renamed. Writes the two files that stand alone: maximin.js, the solver as
# a module, and maximin.html, the whole playground.
set -euo pipefail

packed() { gzip -n -c "$1" | base64 | tr -d '\n'; }

{
  printf 'function bindings() {\n%s\nreturn wasm_bindgen;\n}\nconst PACKED = "' "$(<library.js)"
  packed library.wasm
  printf '";\n'
  cat "$TRUNK_SOURCE_DIR/web/maximin.js"
} >maximin.js
rm library.js library.wasm

{
  sed '/<\/title>/q' index.html
  printf '<link rel="icon" href="data:image/svg+xml;base64,%s" />\n' "$(base64 <favicon.svg | tr -d '\n')"
  printf '<style>\n%s\n</style>\n' "$(<style.css)"
  sed -e '/<\/head>/,$!d' -e '/<\/body>/,$d' index.html
  for file in page-{tables,trees,boards}.wasm worker-course.{js,wasm} gallery.txt; do
    printf '<script type="application/gzip" id="%s">' "$file"
    packed "$file"
    printf '</script>\n'
  done
  # One script, so that the pages are defined before the loader first looks for one.
  printf '<script>\n'
  cat loader.js page-{tables,trees,boards}.js
  printf '</script>\n</body>\n</html>\n'
} >maximin.html

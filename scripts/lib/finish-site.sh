#!/usr/bin/env bash
# Trunk's last step: adds the loader, the styles and public/, and puts one hash of the whole build in the file
# names, so that a cached worker never meets a newer page.
set -euo pipefail
shopt -s nullglob
export LC_ALL=C

cd "$TRUNK_SOURCE_DIR"
cp -R public/. web/loader.js "$TRUNK_STAGING_DIR"
cat /dev/null style/*.css >"$TRUNK_STAGING_DIR/style.css"

cd "$TRUNK_STAGING_DIR"
mv page_bg.wasm page.wasm
mv worker_bg.wasm worker.wasm

files=(loader.js style.css page.js page.wasm worker.js worker.wasm)
sha256=(sha256sum)
command -v sha256sum >/dev/null || sha256=(shasum -a 256)
hash=$(cat "${files[@]}" | "${sha256[@]}" | cut -c 1-16)
for file in "${files[@]}"; do
  mv "$file" "${file%.*}-$hash.${file##*.}"
done

# Trunk leaves its own instruction for the page in place when it injects no scripts.
html=$(sed -e '/<link data-trunk /d' -e '/^ *$/d' index.html)
printf '%s\n' "${html//BUILD_HASH/$hash}" >index.html

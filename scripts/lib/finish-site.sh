#!/usr/bin/env bash
# Trunk's last step: adds the loader, the styles and public/, and puts one hash of the whole build in the file
# names, so that a cached worker never meets a newer page.
set -euo pipefail
shopt -s nullglob
export LC_ALL=C

cd "$TRUNK_SOURCE_DIR"
cp -R public/. web/loader.js web/package/maximin.d.ts LICENSE "$TRUNK_STAGING_DIR"
version=$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml | head -n 1)
sed "s/VERSION/$version/" web/package/package.json >"$TRUNK_STAGING_DIR/package.json"
cat /dev/null style/*.css >"$TRUNK_STAGING_DIR/style.css"
for game in src/gallery/games/*.txt; do
  printf '%s\0%s\0' "$(basename "$game" .txt)" "$(<"$game")"
done >"$TRUNK_STAGING_DIR/gallery.txt"

cd "$TRUNK_STAGING_DIR"
for module in *_bg.wasm; do
  mv "$module" "${module%_bg.wasm}.wasm"
done
# The scripts need no comments or indentation.
for script in loader.js library.js {page,worker}-*.js; do
  sed -E -e 's/^ +//' -e '/^(\/\*\*|\*|\/\/|$)/d' "$script" >trimmed
  mv trimmed "$script"
done
# Each page's bindings become a function, so that pages share no names and each start is a fresh one.
for script in page-*.js; do
  printf 'maximinLoader.define("%s", () => {\n%s\nreturn wasm_bindgen;\n});\n' "${script%.js}" "$(<"$script")" >wrapped
  mv wrapped "$script"
done

bash "$TRUNK_SOURCE_DIR/scripts/lib/pack.sh"

files=(loader.js style.css gallery.txt {page,worker}-*)
sha256=(sha256sum)
command -v sha256sum >/dev/null || sha256=(shasum -a 256)
hash=$(cat "${files[@]}" | "${sha256[@]}" | cut -c 1-16)
for file in "${files[@]}"; do
  mv "$file" "${file%.*}-$hash.${file##*.}"
done

# Trunk leaves its own instruction for the page in place when it injects no scripts.
html=$(sed -e '/<link data-trunk /d' -e '/^ *$/d' index.html)
printf '%s\n' "${html//BUILD_HASH/$hash}" >index.html

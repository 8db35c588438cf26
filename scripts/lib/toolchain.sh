# shellcheck shell=bash
# Sourced from the repository's root. Each need_* function puts tools on PATH, installing those that are missing
# into a cache outside the checkout, or stops and says what to install.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/maximin
# shellcheck disable=SC2034 # The scripts read it.
target_dir=${CARGO_TARGET_DIR:-target}
wasm_target=wasm32-unknown-unknown
conda_rust_version=1.96.0
trunk_version=0.21.14
mdbook_version=0.5.2
binaryen_version=121
oldest_node=20
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
bindgen_root=$cache/wasm-bindgen-$bindgen_version
PATH=$bindgen_root/bin:$cache/mdbook-$mdbook_version/bin:$cache/toolchain/bin:$cache/trunk-$trunk_version/bin:$cache/binaryen/bin:$PATH:$cache/python/bin

have() { command -v "$1" >/dev/null; }

say() { printf '==> %s\n' "$*" >&2; }

missing() {
  printf 'Missing: %s, which could not be installed automatically.\n%s\n' "$1" "$2" >&2
  exit 1
}

conda_install() {
  local conda verb=create
  conda=$(command -v micromamba || command -v mamba || command -v conda) || return
  [[ -d $cache/toolchain/conda-meta ]] && verb=install
  say "Installing $* from conda-forge into $cache/toolchain"
  "$conda" "$verb" --yes --quiet --prefix "$cache/toolchain" --override-channels --channel conda-forge "$@" >&2 &&
    hash -r
}

# Any user but root needs a sudo that asks for no password, as on GitHub's runners.
apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  ((EUID == 0)) || apt=(sudo -n "${apt[@]}")
  have apt-get && "${apt[@]}" --version >/dev/null 2>&1 || return
  say "Installing $* with apt"
  "${apt[@]}" update >&2 && "${apt[@]}" install --no-install-recommends "$@" >&2
}

pip_install() {
  have python3 || return
  say "Installing $* from PyPI into $cache/python"
  python3 -m venv "$cache/python" && "$cache/python/bin/pip" install --quiet "$@" >&2
}

# Usage: cargo_install CRATE VERSION ROOT [OPTION...]
cargo_install() {
  say "Compiling $1 $2 into $3, which takes a few minutes, once"
  cargo install "$1" --version "$2" --root "$3" "${@:4}" && hash -r
}

# Gives up soon where rustup's server cannot be reached.
rustup_add() {
  local limit=(env)
  have rustup || return
  have timeout && limit=(timeout 90)
  RUSTUP_MAX_RETRIES=0 "${limit[@]}" rustup "$1" add "${@:2}" >/dev/null 2>&1
}

conda_rust() { conda_install "rust=$conda_rust_version" "rust-std-$wasm_target=$conda_rust_version"; }

have_wasm_target() { [[ -d $(rustc --print target-libdir --target "$wasm_target" 2>/dev/null) ]]; }

need_rust() {
  have_wasm_target || rustup_add target "$wasm_target" || conda_rust ||
    missing "Rust with the $wasm_target target" "Install rustup or micromamba, then run this again."
  have cc || apt_install gcc libc6-dev ||
    missing "a C linker (cc)" "Install your system's compiler tools, such as build-essential."
}

# No package registry has a build of wasm-bindgen. It compiles sooner when only the crates that rewrite a module are
# optimised.
install_bindgen() {
  local crate options=(--bin wasm-bindgen --bin wasm-bindgen-test-runner --config profile.release.opt-level=0)
  for crate in wasm-bindgen-cli-support walrus wasmparser wasm-encoder; do
    options+=(--config "profile.release.package.$crate.opt-level=1")
  done
  cargo_install wasm-bindgen-cli "$bindgen_version" "$bindgen_root" "${options[@]}"
}

need_mdbook() {
  [[ $(mdbook --version 2>/dev/null) == "mdbook v${mdbook_version%.*}."* ]] || conda_install "mdbook=$mdbook_version" ||
    cargo_install mdbook "$mdbook_version" "$cache/mdbook-$mdbook_version" --locked --debug --no-default-features --features search ||
    missing "mdBook $mdbook_version" "Run: cargo install --locked mdbook --version $mdbook_version"
}

need_build_tools() {
  need_rust
  need_node
  need_mdbook
  have trunk || conda_install "trunk=$trunk_version" ||
    cargo_install trunk "$trunk_version" "$cache/trunk-$trunk_version" --locked ||
    missing Trunk "Run: cargo install --locked trunk"
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $bindgen_version" ]] || install_bindgen ||
    missing "wasm-bindgen $bindgen_version" "Run: cargo install wasm-bindgen-cli --version $bindgen_version"
}

# Binaryen's own npm build, since the one in Debian and Ubuntu is too old for Rust's output.
npm_binaryen() {
  have npm || return
  say "Installing binaryen from npm into $cache/binaryen"
  npm install --global --prefix "$cache/binaryen" "binaryen@$binaryen_version" >&2 && hash -r
}

have_wasm_opt() { have wasm-opt && (($(wasm-opt --version | cut -d ' ' -f 3) >= binaryen_version)); }

need_wasm_opt() {
  have_wasm_opt || conda_install "binaryen>=$binaryen_version" || npm_binaryen ||
    missing wasm-opt "Install binaryen $binaryen_version or later, or micromamba, or npm."
}

have_node() { have node && have npm && (($(node -p 'parseInt(process.versions.node)') >= oldest_node)); }

need_node() {
  have_node || conda_install "nodejs>=$oldest_node" || { apt_install nodejs npm && have_node; } ||
    missing "Node.js $oldest_node or later, with npm" "Install it, or micromamba, then run this again."
}

need_npm_packages() {
  need_node
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}

need_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup_add component rustfmt clippy ||
    conda_rust || missing "rustfmt and clippy" "Run: rustup component add rustfmt clippy"
  have shellcheck || apt_install shellcheck || conda_install shellcheck ||
    missing shellcheck "Install it with your package manager."
  { have ruff && have mypy; } || pip_install ruff mypy || conda_install ruff mypy ||
    missing "ruff and mypy" "Install Python 3 with its venv module, then run this again."
  need_npm_packages
}

need_browser() {
  need_npm_packages
  node scripts/lib/chromium.js >/dev/null 2>&1 || apt_install chromium ||
    missing Chromium "Install it (Debian: apt install chromium), or set CHROMIUM to a Chrome or Chromium program."
}

have_latex() {
  have pdflatex && have lualatex && have pdftotext && kpsewhich tikz.sty lmodern.sty luatexbase.sty >/dev/null &&
    [[ -n $(fc-list "DejaVu Serif") ]]
}

need_latex() {
  local packages=(texlive-latex-recommended texlive-pictures texlive-luatex lmodern fonts-dejavu-core fontconfig poppler-utils)
  have_latex || apt_install "${packages[@]}" ||
    missing "pdflatex and lualatex with TikZ, DejaVu and pdftotext" "Install them (Debian: apt install ${packages[*]})."
}

need_firefox() {
  have "${FIREFOX:-firefox}" || have firefox-esr || apt_install firefox-esr || conda_install firefox ||
    missing Firefox "Install it (Debian: apt install firefox-esr), or set FIREFOX to its path."
}

# Only Debian and its kin have a WebKit that can be driven. Its tests are skipped elsewhere.
want_webkit() {
  { have WebKitWebDriver && have Xvfb; } || apt_install webkit2gtk-driver xvfb ||
    say "WebKitGTK could not be installed, so its tests will be skipped"
}

need_pandoc() {
  have pandoc || apt_install pandoc || conda_install pandoc || missing pandoc "Install it with your package manager."
}

name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    # This image has Chrome and Firefox, which Ubuntu's apt offers only as snaps. The scripts install the rest through sudo.
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      CHROMIUM: google-chrome
      # The image's own Rust changes every six weeks, and a new lint of clippy would stop the site from being published.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/maximin
            ~/.cargo/registry
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/toolchain.sh') }}
          restore-keys: ${{ runner.os }}-
      - name: Test, and build dist/
        run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

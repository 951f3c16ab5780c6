name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # A newer Clippy has new lints, which would fail code that nobody has touched.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown --component clippy,rustfmt
      # The runner has Chrome, Firefox and Python.
      - run: sudo apt-get update && sudo apt-get install -y libxml2-utils
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

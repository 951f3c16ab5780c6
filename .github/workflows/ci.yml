name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # The runner has Rust, Chrome, Firefox and Python.
      - run: sudo apt-get update && sudo apt-get install -y libxml2-utils
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

env:
  # The version that ci.yml tests.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  publish:
    runs-on: ubuntu-24.04
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: npm run build
      - id: pages
        uses: actions/configure-pages@v6
      - name: Give link previews the whole address of their picture
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
        run: sed -i "s|content=\"preview.png|content=\"$SITE/preview.png|" dist/site/*.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - id: deploy
        uses: actions/deploy-pages@v5

# Needs Settings > Pages > Build and deployment > Source set to "GitHub Actions".
name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/squaredance
          key: tools-${{ hashFiles('Cargo.lock', 'scripts/tools.sh') }}
      # It brings the whole of Binaryen, and so a lighter first picture.
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/package site
      - run: cp target/package-site/squaredance.html dist/
      - id: pages
        uses: actions/configure-pages@v6
      - name: Give the link preview its full address
        run: sed -i "s|preview.png|$SITE/preview.png|" dist/index.html
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

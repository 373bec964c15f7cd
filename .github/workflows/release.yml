# Builds each platform's download and tries it. A tag such as v1.2.0 also attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  download:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # This Node.js is the one that goes into the download.
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: The tag is the package's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci --ignore-scripts
      - run: npx playwright-core install chromium --no-shell
      - name: Build the download, unpack it and run it
        run: npm run check -- download
        env:
          SPIRELINK_RELEASE: "1"
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.runner }}
          path: release/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: download
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum spirelink-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "spirelink $GITHUB_REF_NAME" spirelink-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

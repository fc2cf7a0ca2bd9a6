# A tag such as v0.2.0 makes a release and publishes the studio. Started by hand on a branch, this only builds and tests.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  CARGO_INCREMENTAL: 0
  # A newer Clippy has new lints, which must not stop a release.
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    runs-on: ubuntu-24.04
    # The tests install Debian's Chromium and Firefox, which Ubuntu has only as snaps.
    container: rust:1.95.0-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: apt-get update && apt-get install -y --no-install-recommends python3-pip python3-venv
      - run: rustup component add clippy rustfmt
      # Firefox does not start as root in another user's home folder.
      - run: HOME=/root make test

  native:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    env:
      # macOS has Make 3.81, and Homebrew's is named gmake.
      GNU_MAKE: ${{ startsWith(matrix.runner, 'macos') && 'gmake' || 'make' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup toolchain install --profile minimal --no-self-update "$RUSTUP_TOOLCHAIN"
      - if: runner.os == 'macOS'
        run: brew install make
      - if: runner.os == 'Windows'
        run: choco install make --no-progress --yes
      # Each processor builds and tests its own.
      - run: '"$GNU_MAKE" dist-native test-dist OTHER_ARCHES='
      - uses: actions/upload-artifact@v4
        with:
          name: packages-${{ matrix.runner }}
          path: |
            dist/*.tar.gz
            dist/*.whl
          if-no-files-found: error

  portable:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install --profile minimal --no-self-update "$RUSTUP_TOOLCHAIN"
      - run: make dist-sdist dist-web
      - run: tar -czf dist/hedgerow-element.tar.gz -C dist element
      - uses: actions/upload-artifact@v4
        with:
          name: packages-portable
          path: |
            dist/*.tar.gz
            dist/*.tgz
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  release:
    if: github.ref_type == 'tag'
    needs: [test, native, portable]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Check that the tag is the packages' version
        run: ls "hedgerow-${GITHUB_REF_NAME#v}".{tar.gz,tgz}
      - run: sha256sum hedgerow-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes "CHANGELOG.md lists the changes." hedgerow-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  studio:
    needs: release
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4

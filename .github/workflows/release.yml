# A tag such as v0.2.0 builds every package, tries each, and drafts a release for a person to publish.
name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -x "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - run: sudo apt-get update && sudo apt-get install --yes lintian qemu-user nginx prometheus haproxy openssh-server pebble
      - run: tools/package
      - run: packaging/check-packages
      - run: sudo packaging/check-service target/packages/parlour_*_amd64.deb
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: target/packages/parlour*

  container:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: docker build --file Containerfile --tag parlour .
      - run: docker run --detach --publish 127.0.0.1:8080:8080 parlour
      - run: curl --fail --retry 10 --retry-all-errors http://127.0.0.1:8080/healthz

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: macos-15, name: macos-aarch64, target: aarch64-apple-darwin, program: parlour }
          - { runner: macos-15, name: macos-x86_64, target: x86_64-apple-darwin, program: parlour }
          - { runner: windows-2025, name: windows-x86_64, target: x86_64-pc-windows-msvc, program: parlour.exe }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      FOLDER: parlour-${{ github.ref_type == 'tag' && github.ref_name || 'untagged' }}-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" && rustup default 1.95
      - name: Link Windows' C runtime in, so that nothing else need be installed
        if: runner.os == 'Windows'
        run: echo 'RUSTFLAGS=-C target-feature=+crt-static' >>"$GITHUB_ENV"
      - run: cargo build --locked --release --package parlour --target "$TARGET"
      - name: Pack and try it
        run: |
          mkdir "$FOLDER"
          cp -R "target/$TARGET/release/${{ matrix.program }}" README.md CHANGELOG.md LICENSE docs "$FOLDER"
          python packaging/licences.py "target/$TARGET/release/build" >"$FOLDER/third-party.txt"
          packaging/try-binary "$PWD/$FOLDER/${{ matrix.program }}"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "$FOLDER.zip" "$FOLDER"; else tar -czf "$FOLDER.tar.gz" "$FOLDER"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            parlour-*.tar.gz
            parlour-*.zip

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, container, other-systems]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: sha256sum parlour* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" parlour* SHA256SUMS --draft --verify-tag --notes 'See CHANGELOG.md.'
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

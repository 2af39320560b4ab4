# A tag such as v1.2.0 publishes binaries and the image. A run by hand only builds them.
name: Release

on:
  push:
    tags: ["v[0-9]+.*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "v$(cargo pkgid | sed 's/.*[#@]//')" = "$GITHUB_REF_NAME"
      - run: .ci/run

  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, so that the binary asks for the oldest glibc.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      NAME: menagerie-${{ matrix.target }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --target "$TARGET" && rustup default 1.95
      - name: Need no Visual C++ runtime
        if: runner.os == 'Windows'
        run: echo "RUSTFLAGS=-C target-feature=+crt-static" >> "$GITHUB_ENV"
      - run: cargo install --locked --path . --target "$TARGET" --root installed
      - name: Start a game with it
        run: echo "/beast computer" | installed/bin/menagerie play
      - name: Pack it
        run: |
          mkdir "$NAME" packed
          cp -R installed/bin/* README.md LICENSE .env.example docs "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packed/$NAME.zip" "$NAME"
          else
            tar czf "packed/$NAME.tar.gz" "$NAME"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: packed/*
          if-no-files-found: error

  image:
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v4
      - run: docker build --tag menagerie .
      - name: Start a game with it
        run: echo "/beast computer" | docker run --rm -i menagerie play
      - name: Push it
        if: github.ref_type == 'tag'
        env:
          TOKEN: ${{ github.token }}
        run: |
          echo "$TOKEN" | docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            docker tag menagerie "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
            docker push "ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
          done

  publish:
    if: github.ref_type == 'tag'
    needs: [binaries, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum menagerie-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes menagerie-* SHA256SUMS

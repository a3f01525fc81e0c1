# Builds each package on its own system. A version tag also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  GOFLAGS: -trimpath

jobs:
  linux:
    # The oldest system on offer, since a program needs its builder's glibc or a later one.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: grep -qxF "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - name: Build, install and run
        run: make test-install
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          install: make unzip mingw-w64-ucrt-x86_64-gcc mingw-w64-ucrt-x86_64-nsis
      - run: make dist-windows
      - name: Analyse the sample under a Chinese user name
        run: |
          mkdir 用户
          unzip -q dist/*.zip wenmai-cli.exe -d 用户
          LOCALAPPDATA=$(cygpath -aw 用户) 用户/wenmai-cli.exe analyze assets/sample/*.txt --topics 5 --out 用户/主题.xlsx
          test -s 用户/主题.xlsx
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: make dist-macos
      - name: Analyse the sample from the disk image
        run: |
          hdiutil attach -quiet -mountpoint image dist/*.dmg
          image/Wenmai.app/Contents/MacOS/wenmai-cli analyze assets/sample/*.txt --topics 5 --out topics.xlsx
          test -s topics.xlsx
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum wenmai* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes wenmai* SHA256SUMS

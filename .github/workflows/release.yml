# Builds each download on its own system, installs it and tests it there. A tag such as v1.0.0 publishes them.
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

jobs:
  linux:
    runs-on: ubuntu-24.04
    # The app needs a glibc as new as the one that it is built with, so it is built on an older one.
    container: python:3.13-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - name: Test, build, install and self-test
        run: bash .ci/run
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: dist/*.tar.xz
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: choco install nsis --yes --no-progress
      - run: python packaging/build.py
      - name: Install, self-test, upgrade and uninstall
        shell: pwsh
        run: ./packaging/try-installer.ps1
      - name: Test with the versions that are bundled
        run: python packaging/start.py test
        env:
          PIP_CONSTRAINT: ${{ github.workspace }}/packaging/pins.txt
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: dist/*.exe
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    env:
      APPLE_SIGNING_IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Import the signing certificate
        if: env.APPLE_SIGNING_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          file=$RUNNER_TEMP/certificate.p12
          password=$(uuidgen)
          printf '%s' "$CERTIFICATE" | base64 --decode >"$file"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -lut 21600 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$file" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -s -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          rm "$file"
      - run: python packaging/build.py
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_APP_PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
      - name: Install and self-test
        timeout-minutes: 10
        run: |
          hdiutil attach dist/*.dmg -nobrowse -readonly -mountpoint "$RUNNER_TEMP/image"
          test -L "$RUNNER_TEMP/image/Applications"
          ditto "$RUNNER_TEMP/image/Cosmos.app" /Applications/Cosmos.app
          hdiutil detach "$RUNNER_TEMP/image" -force
          rm -rf build
          cd "$RUNNER_TEMP"
          codesign --verify --deep --strict /Applications/Cosmos.app
          /Applications/Cosmos.app/Contents/MacOS/cosmos simulate twinkle --bots easy,easy --games 2
          /Applications/Cosmos.app/Contents/MacOS/cosmos self-test
      - name: Test with the versions that are bundled
        run: python packaging/start.py test
        env:
          PIP_CONSTRAINT: ${{ github.workspace }}/packaging/pins.txt
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.runner }}
          path: dist/*.dmg
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Attach the downloads and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        # The files carry the app's version, so a tag that names another matches none and fails here.
        run: |
          sha256sum "Cosmos-${GITHUB_REF_NAME#v}-"* >SHA256SUMS.txt
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes Cosmos-* SHA256SUMS.txt

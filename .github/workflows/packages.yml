name: Tests and packages

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - if: runner.os == 'Linux'
        run: make check test
      - if: runner.os != 'Linux'
        run: |
          python -m pip install --editable '.[dev]'
          python -m pytest -n auto

  package:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on systems at least as new as the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Find the version, and install what the smoke test needs
        run: |
          echo "VERSION=$(sed -n 's/^version = "\(.*\)"/\1/p' pyproject.toml)" >> "$GITHUB_ENV"
          python -m pip install openpyxl

      - name: Linux archive
        if: runner.os == 'Linux'
        run: |
          make bundle
          python packaging/smoke_test.py dist/sigview/sigview
          tar -C dist -caf "dist/sigview-$VERSION-linux.tar.xz" sigview

      - name: macOS disk image
        if: runner.os == 'macOS'
        run: |
          make bundle
          python packaging/smoke_test.py dist/sigview.app/Contents/MacOS/sigview
          mkdir build/image
          mv dist/sigview.app build/image
          ln -s /Applications build/image
          hdiutil create -volname sigview -srcfolder build/image -format ULMO "dist/sigview-$VERSION.dmg"

      - name: Windows installer
        if: runner.os == 'Windows'
        run: |
          choco install nsis --yes --no-progress
          python -m venv build/venv
          build/venv/Scripts/python -m pip install '.[bundle]'
          build/venv/Scripts/pyinstaller --distpath build/windows packaging/sigview.spec
          python packaging/smoke_test.py build/windows/sigview/sigview.exe
          mkdir -p dist
          # NSIS for Windows makes only 32-bit installers, which install this program just as well.
          "/c/Program Files (x86)/NSIS/makensis.exe" -INPUTCHARSET UTF8 -DTARGET=x86-unicode \
            "-DVERSION=$VERSION" packaging/installer.nsi

      - uses: actions/upload-artifact@v4
        with:
          name: sigview-${{ runner.os }}
          path: dist/sigview-*
          if-no-files-found: error

name: Build the wheels

# It keeps the wheels as the run's files, and publishes nothing.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: scripts/build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist

  wheel:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: site
          path: target/wheel-data/data/share/minimax-lab
      - uses: PyO3/maturin-action@v1
        with:
          maturin-version: v1.17.3
          args: --release --locked --out target/wheels
          manylinux: "2_28"
      - run: python tests/installed_wheel.py
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.system }}
          path: target/wheels

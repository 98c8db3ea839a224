# actionlint checks this file in `.ci/run`, but it has not yet run on GitHub.
name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: ./dev setup
        if: runner.os == 'Linux'
      # These runners have only OpenGL 1.1, and chapter 18 needs 3.3. This installs Mesa.
      - uses: ssciwr/setup-mesa-dist-win@v3
        if: runner.os == 'Windows'
      # Unless it is named, Mesa takes its d3d12 driver first.
      - run: echo GALLIUM_DRIVER=llvmpipe >>"$GITHUB_ENV"
        shell: bash
        if: runner.os == 'Windows'
      - run: cargo run --locked -- doctor
      - run: cargo test --locked --no-fail-fast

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
      # macOS and Windows need nothing but Rust.
      - run: ./dev setup
        if: runner.os == 'Linux'
      - run: cargo run --locked -- doctor
      - run: cargo test --locked --no-fail-fast

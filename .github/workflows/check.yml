# Builds fntc and runs its tests on every push and pull request.
name: check
on:
  push:
    branches: ['**']
  pull_request:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm
    steps:
      - uses: actions/checkout@v4
      - run: scripts/setup check
      - run: make -s -j"$(nproc)" check WERROR=-Werror

name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      # With a display, the editor's tests run in desktop VS Code.
      - if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum npm test
      # The other tests use signals, users and limits that only Linux has in that form.
      - if: runner.os != 'Linux'
        shell: bash
        run: npm run lint && npm run test:unit && npm run test:editor
      - if: runner.os == 'Windows'
        run: npm run test:windows
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots-${{ matrix.os }}
          path: .vscode-test/*.png
          include-hidden-files: true

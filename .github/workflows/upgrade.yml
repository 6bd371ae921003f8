name: Upgrade the specs

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  upgrade:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: .ci/upgrade fetch "$RUNNER_TEMP/upstream"
      - run: .ci/upgrade apply "$RUNNER_TEMP/upstream"
      - name: Show the report
        run: head -c 1000000 "$RUNNER_TEMP/upstream/report.md" >> "$GITHUB_STEP_SUMMARY"
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          .ci/upgrade propose "$RUNNER_TEMP/upstream"

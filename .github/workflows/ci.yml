name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: .ci/run

  dependencies:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo install --locked cargo-deny@0.19.0
      - run: cargo deny check licenses advisories

  install:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      # Cargo cannot install from a shallow clone.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Allow the user namespace in which a test makes an empty root
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: cargo test -p tests --test acceptance -- --ignored

  change-report:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - name: Compare the schema with the base's
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: cargo run -p codegen -- diff --base "$BASE" > report.md
      - name: Show the report
        if: ${{ !cancelled() }}
        run: cat report.md >> "$GITHUB_STEP_SUMMARY"
      # A fork's token cannot comment.
      - name: Post the report
        if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: |
          head -c 60000 report.md > comment.md
          if [ -s comment.md ]; then
            gh pr comment "$NUMBER" --body-file comment.md --edit-last --create-if-none
          fi

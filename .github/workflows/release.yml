name: Release

on:
  push:
    tags: ["v*"]
  # Builds and tries the archives, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { platform: linux_amd64, runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { platform: linux_arm64, runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { platform: darwin_amd64, runner: macos-15, target: x86_64-apple-darwin }
          - { platform: darwin_arm64, runner: macos-15, target: aarch64-apple-darwin }
          - { platform: windows_amd64, runner: ubuntu-24.04, target: x86_64-pc-windows-gnu }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      PLATFORM: ${{ matrix.platform }}
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target ${{ matrix.target }}
      - name: Install the C compiler for Windows
        if: matrix.platform == 'windows_amd64'
        run: sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64
      - name: Add the source of the glibc that is linked in, as its licence asks
        if: startsWith(matrix.platform, 'linux')
        run: |
          sudo apt-get update && sudo apt-get install -y libc6-dev glibc-source
          mkdir -p target/dist
          tar -cf "target/dist/glibc-source_$PLATFORM.tar" -C /usr/src glibc
      - run: cargo archives --platform "$PLATFORM"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: |
            target/dist/*.zip
            target/dist/*.tar

  try:
    needs: build
    strategy:
      matrix:
        include:
          - { platform: linux_amd64, runner: ubuntu-24.04 }
          - { platform: linux_arm64, runner: ubuntu-24.04-arm }
          - { platform: darwin_amd64, runner: macos-15-intel }
          - { platform: darwin_arm64, runner: macos-15 }
          - { platform: windows_amd64, runner: windows-2025 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          name: ${{ matrix.platform }}
      - uses: hashicorp/setup-terraform@v3
        with:
          terraform_wrapper: false
      - run: unzip terraform-provider-kubernetes_*.zip -d unpacked
      - name: Run it in an empty root
        if: runner.os == 'Linux'
        run: sudo chroot unpacked "/$(basename unpacked/terraform-provider-*)" --version
      - name: Install it, and plan the example
        run: |
          unpacked/terraform-provider-* install
          terraform -chdir=examples init
          terraform -chdir=examples plan -no-color | tee plan.txt
          grep -q '4 to add' plan.txt

  publish:
    if: github.event_name == 'push'
    needs: try
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - name: Check that the tag is the archives' version
        run: ls dist/terraform-provider-kubernetes_"${GITHUB_REF_NAME#v}"_linux_amd64.zip
      # Before the key is there, so that no build script can read it.
      - run: cargo build --locked -p packaging
      - name: Sign
        env:
          GPG_PRIVATE_KEY: ${{ secrets.GPG_PRIVATE_KEY }}
        run: |
          gpg --batch --import <<< "$GPG_PRIVATE_KEY"
          key=$(gpg --list-secret-keys --with-colons | awk -F: '$1 == "fpr" { print $10; exit }')
          target/debug/packaging --no-build --sign "$key" --out dist
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          tar -czf mirror-index.tar.gz -C dist terraform.local
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes-file CHANGELOG.md \
            dist/terraform-provider-* dist/glibc-source_* mirror-index.tar.gz

name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    # Pinned, because a new Ubuntu renames packages.
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    permissions:
      contents: read
      pages: read
    env:
      # A later Clippy's new warnings are not to hold a release back.
      RUSTUP_TOOLCHAIN: 1.95.0
      # About Senet links to it.
      SENET_SOURCE: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/senet
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'scripts/lib/*.sh') }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      # WebKit's sandbox needs user namespaces, which Ubuntu restricts.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - id: pages
        if: github.ref == 'refs/heads/main'
        uses: actions/configure-pages@v6
      # Built without SENET_ADDRESS, since it is for other hosts.
      - run: scripts/build --zip
      - run: scripts/test --all
        env:
          SENET_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v7
        with:
          path: senet.zip
          archive: false
      # A run's files expire and need a GitHub account, so the site offers the zip too.
      - run: cp senet.zip dist/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

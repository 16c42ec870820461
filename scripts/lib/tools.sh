# shellcheck shell=bash
# Sourced by the scripts. Each `need_*` uses the tool on PATH if it fits, and otherwise installs it
# into the project's own cache by the quickest way at hand.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
TOOLS=${SENET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/senet}
RELEASES=${SENET_RELEASES:-https://github.com}
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
source "$ROOT/scripts/lib/install.sh"
source "$ROOT/scripts/lib/browsers.sh"
source "$ROOT/scripts/lib/python.sh"
export PATH="$TOOLS/bin:$PATH"
mkdir -p "$TOOLS/bin"
cd "$ROOT" || exit

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# version_of PROGRAM: the first number in its --version, or 0.
version_of() { { "$1" --version 2>/dev/null || true; echo 0; } | grep -oE '[0-9]+(\.[0-9]+)*' | sed -n 1p; }

# at_least PROGRAM VERSION
at_least() { [ "$(printf '%s\n' "$2" "$(version_of "$1")" | sort -V | sed -n 1p)" = "$2" ]; }

need_rust() { have cargo || fail "Rust is missing. Install it from https://rustup.rs and run this again."; }

need_wasm_target() {
  need_rust
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] && return
  say "Installing Rust's WebAssembly target"
  rustup target add wasm32-unknown-unknown
}

need_rust_linters() {
  cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 && return
  say "Installing rustfmt and clippy"
  rustup component add rustfmt clippy
}

need_trunk() {
  at_least trunk "$TRUNK_VERSION" && return
  say "Installing Trunk $TRUNK_VERSION into $TOOLS"
  from_conda "trunk=$TRUNK_VERSION" trunk ||
    from_release trunk-rs/trunk "v$TRUNK_VERSION" "trunk-$(rust_triple).$PACKED" trunk ||
    from_source trunk "$TRUNK_VERSION" --locked
}

# The command must be exactly the version of the crate.
need_wasm_bindgen() {
  local version triple
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(version_of wasm-bindgen)" = "$version" ] && return
  say "Installing wasm-bindgen $version into $TOOLS"
  triple=$(rust_triple | sed 's/x86_64-unknown-linux-gnu/x86_64-unknown-linux-musl/')
  from_release wasm-bindgen/wasm-bindgen "$version" "wasm-bindgen-$version-$triple.tar.gz" wasm-bindgen ||
    from_source wasm-bindgen-cli "$version" --bin wasm-bindgen
}

# Older versions, such as Debian 12's, are reported to write builds that crash on load.
need_wasm_opt() {
  local tag="version_$BINARYEN_VERSION"
  at_least wasm-opt "$BINARYEN_VERSION" && return
  say "Installing Binaryen $BINARYEN_VERSION (wasm-opt) into $TOOLS"
  from_conda "binaryen=$BINARYEN_VERSION" wasm-opt ||
    from_release WebAssembly/binaryen "$tag" "binaryen-$tag-$PROCESSOR-$SYSTEM.tar.gz" wasm-opt ||
    fail "Could not install wasm-opt. Put Binaryen $BINARYEN_VERSION or later on PATH and run this again."
}

need_cargo_fuzz() {
  need_rust
  have cargo-fuzz || from_source cargo-fuzz 0.13.2 --locked
}

need_actionlint() {
  local version=1.7.12 platform
  have actionlint && return
  say "Installing actionlint $version into $TOOLS"
  platform=$(echo "${SYSTEM}_$PROCESSOR" | sed 's/macos/darwin/; s/x86_64/amd64/; s/aarch64/arm64/')
  from_conda "actionlint=$version" actionlint ||
    from_release rhysd/actionlint "v$version" "actionlint_${version}_$platform.$PACKED" actionlint ||
    fail "Could not install actionlint. Put it on PATH and run this again."
}

need_node() {
  local version=v22.12.0 name
  at_least node 20.19 && have npm && return
  say "Installing Node.js into $TOOLS"
  from_conda "nodejs=22" node npm && return
  name=node-$version-$(echo "$SYSTEM-$PROCESSOR" | sed 's/macos/darwin/; s/windows/win/; s/x86_64/x64/; s/aarch64/arm64/')
  unpack "https://nodejs.org/dist/$version/$name.$PACKED" "$TOOLS" ||
    fail "Could not install Node.js. Put version 20.19 or later on PATH and run this again."
  if [ "$SYSTEM" = windows ]; then
    # There npm looks for its modules beside itself.
    put_on_path "$TOOLS/$name"/*
  else
    put_on_path "$TOOLS/$name/bin/node" "$TOOLS/$name/bin/npm"
  fi
}

need_node_packages() {
  need_node
  [ tests/browser/node_modules/.package-lock.json -nt tests/browser/package-lock.json ] && return
  say "Installing the browser tests' packages"
  npm ci --silent --prefix tests/browser
}

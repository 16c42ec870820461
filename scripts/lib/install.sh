# shellcheck shell=bash
# The ways to install a tool on this system. Each `from_*` fails if its way is not at hand.

case $(uname -s) in
  Darwin) SYSTEM=macos ;;
  MINGW* | MSYS*) SYSTEM=windows ;;
  *) SYSTEM=$(uname -s | tr '[:upper:]' '[:lower:]') ;;
esac
PROCESSOR=$(uname -m)
EXE=
PACKED=tar.gz
if [ "$SYSTEM" = windows ]; then
  # Not every maker builds for Windows on Arm, which runs these too.
  PROCESSOR=x86_64
  EXE=.exe
  PACKED=zip
  # PATH and tar would both split C:\ at its colon.
  TOOLS=$(cygpath -u "$TOOLS")
fi

# rust_triple: this machine as Rust projects name their downloads.
rust_triple() {
  if [ "$SYSTEM" = windows ]; then echo x86_64-pc-windows-msvc; else rustc -vV | sed -n 's/^host: //p'; fi
}

# unpack ADDRESS FOLDER
unpack() {
  local archive="$2/${1##*/}"
  have curl && mkdir -p "$2" && curl --fail --silent --location --connect-timeout 5 --output "$archive" "$1" || return
  case $archive in
    *.zip) unzip -qo "$archive" -d "$2" ;;
    *) tar -xzf "$archive" -C "$2" ;;
  esac && rm "$archive"
}

# put_on_path FILE...: Windows lets few users make links, so it gets copies.
put_on_path() {
  if [ "$SYSTEM" = windows ]; then cp -Rf "$@" "$TOOLS/bin/"; else ln -sf "$@" "$TOOLS/bin/"; fi && hash -r
}

# from_conda PACKAGE=VERSION PROGRAM...
from_conda() {
  local prefix="$TOOLS/conda/${1%%=*}" program
  # On Windows its programs do not run away from their libraries.
  [ "$SYSTEM" != windows ] && have micromamba || return
  micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$1" >&2 || return
  for program in "${@:2}"; do put_on_path "$prefix/bin/$program"; done
}

# from_release OWNER/REPO TAG ARCHIVE PROGRAM: the maker's own build, from its GitHub release.
from_release() {
  local folder="$TOOLS/releases/${3%.tar.gz}-$2" found
  unpack "$RELEASES/$1/releases/download/$2/$3" "$folder" || return
  found=$(find "$folder" -type f -name "$4$EXE" | sed -n 1p)
  "$found" --version >/dev/null 2>&1 && put_on_path "$found"
}

# from_source CRATE VERSION [FLAG...]
from_source() {
  local flags=("$1" --version "$2" "${@:3}")
  if [ "$1" = wasm-bindgen-cli ]; then
    # Optimising it takes minutes and saves seconds in a build. Only its test runner needs the default TLS.
    local -x CARGO_PROFILE_RELEASE_OPT_LEVEL=0
    flags+=(--no-default-features)
  fi
  say "No ready-made $1 is at hand, so it is compiled once. That takes some minutes."
  cargo install --quiet --force --root "$TOOLS" "${flags[@]}" && hash -r
}

have_apt() { [ "$SYSTEM" = linux ] && have apt-get; }

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

update_apt() { have_apt && as_root apt-get update -qq >/dev/null; }

# offered PACKAGE...: the first that apt can install. Distributions and their releases differ in names.
offered() {
  local package
  for package in "$@"; do
    case $(LC_ALL=C apt-cache policy "$package") in *"Candidate: "[0-9]*) echo "$package" && return ;; esac
  done
  return 1
}

# from_apt PACKAGE...
from_apt() { as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y "$@" >/dev/null && hash -r; }

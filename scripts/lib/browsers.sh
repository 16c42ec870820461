# shellcheck shell=bash
# Finds or installs the tests' browsers, and names those that are left out.

SNAPS=/snap
APPLICATIONS=/Applications

# is_snap PATH: whether it is a snap, or the script by which Ubuntu starts one.
is_snap() { [[ $1 == "$SNAPS"/* ]] || grep -qsIF "$SNAPS/bin/" "$1"; }

# installed MACOS_PATH WINDOWS_PATH PROGRAM...: the path of each that exists, one a line.
installed() {
  local name
  for name in "${@:3}"; do command -v "$name" || true; done
  case $SYSTEM in
    macos) for name in "$APPLICATIONS" "$HOME/Applications"; do command -v "$name/$1" || true; done ;;
    windows)
      for name in "${PROGRAMFILES:-}" "${PROGRAMFILES:-} (x86)" "${LOCALAPPDATA:-}"; do
        command -v "$(cygpath -u "$name/$2")" || true
      done
      ;;
  esac
}

# choose VARIABLE PROGRAM: exports the program's path, as Node.js reads paths.
choose() {
  local path
  path=$(command -v "$2") || return
  if [ "$SYSTEM" = windows ]; then path=$(cygpath -m "$path"); fi
  export "$1=$path"
}

# The headless shell comes first: it opens a page without a window around it, in less than half the time.
# A snap has a /tmp of its own, where Playwright would not find what the page downloads.
find_chromium() {
  local path
  choose SENET_CHROMIUM "${SENET_CHROMIUM:-}" && return
  unset SENET_CHROMIUM
  while read -r path; do
    ! is_snap "$path" && choose SENET_CHROMIUM "$path" && return
  done < <(installed "Google Chrome.app/Contents/MacOS/Google Chrome" Google/Chrome/Application/chrome.exe chromium-headless-shell google-chrome chromium chromium-browser)
  [ -f "$(cd tests/browser && node -p 'require("playwright-core").chromium.executablePath()')" ]
}

# Sets SENET_CHROMIUM, which the browser tests read, unless Playwright's own download is to be used.
need_chromium() {
  local package request=(install chromium)
  find_chromium && return
  say "Installing Chromium"
  if update_apt; then
    # Ubuntu has only the snap.
    package=$(offered chromium-headless-shell chromium) && from_apt "$package" && find_chromium && return
    request+=(--with-deps)
  fi
  tests/browser/node_modules/.bin/playwright-core "${request[@]}" ||
    fail "Could not install Chromium. Install it or Chrome, or set SENET_CHROMIUM to its path."
}

# Only a snap's own driver can start it, and that needs the program itself, not a script around it.
find_firefox() {
  local path
  while read -r path; do
    if is_snap "$path"; then
      have "$SNAPS/bin/geckodriver" && choose SENET_FIREFOX "$SNAPS/firefox/current/usr/lib/firefox/firefox" &&
        choose SENET_GECKODRIVER "$SNAPS/bin/geckodriver" && return
    else
      choose SENET_FIREFOX "$path" && return
    fi
  done < <(installed Firefox.app/Contents/MacOS/firefox "Mozilla Firefox/firefox.exe" "${SENET_FIREFOX:-}" firefox-esr firefox)
  return 1
}

need_geckodriver() {
  local version=0.37.1 platform
  have "${SENET_GECKODRIVER:-}" && return
  have geckodriver && ! is_snap "$(command -v geckodriver)" && return
  say "Installing geckodriver $version into $TOOLS"
  case $SYSTEM-$PROCESSOR in
    linux-x86_64) platform=linux64 ;;
    macos-x86_64) platform=macos ;;
    macos-arm64) platform=macos-aarch64 ;;
    windows-*) platform=win64 ;;
    *) platform=$SYSTEM-$PROCESSOR ;;
  esac
  from_conda "geckodriver=$version" geckodriver ||
    from_release mozilla/geckodriver "v$version" "geckodriver-v$version-$platform.$PACKED" geckodriver ||
    from_source geckodriver "$version"
}

# Sets SENET_FIREFOX, and for a snap SENET_GECKODRIVER, which the browser tests read.
need_firefox() {
  local package
  if ! find_firefox; then
    have_apt || { cannot_have Firefox "it was not found. Install it, or set SENET_FIREFOX to its path"; return; }
    say "Installing Firefox"
    update_apt && package=$(offered firefox-esr firefox) && from_apt "$package" && find_firefox ||
      fail "Could not install Firefox. Install it, set SENET_FIREFOX to its path, or leave it out with SENET_ENGINES=webkit."
  fi
  need_geckodriver
}

need_webkit() {
  local package
  have WebKitWebDriver && have xvfb-run && return
  [ "$SYSTEM" = linux ] || { cannot_have WebKit "its driver needs Linux"; return; }
  have_apt || { cannot_have WebKit "it needs WebKitWebDriver and xvfb-run on PATH, and there is no apt to install them"; return; }
  say "Installing WebKitGTK's driver and Xvfb"
  update_apt && package=$(offered webkitgtk-webdriver webkit2gtk-driver) && from_apt "$package" xvfb xauth ||
    fail "Could not install WebKitGTK's driver and Xvfb. Install them, or leave WebKit out with SENET_ENGINES=firefox."
}

# leave_out ENGINE REASON: adds a line to SENET_LEFT_OUT, which the engine test reads.
leave_out() {
  [ -z "${SENET_LEFT_OUT:-}" ] || SENET_LEFT_OUT+=$'\n'
  export SENET_LEFT_OUT="${SENET_LEFT_OUT:-}$1 is left out: $2."
}

# cannot_have ENGINE REASON
cannot_have() {
  [ -z "${SENET_ENGINES:-}" ] || fail "SENET_ENGINES asks for $1, but $2."
  leave_out "$1" "$2"
}

wants_engine() { [[ ,${SENET_ENGINES-firefox,webkit}, == *,$1,* ]]; }

# The engines besides Chromium.
need_engines() {
  unset SENET_LEFT_OUT
  if wants_engine firefox; then need_firefox; else leave_out Firefox "SENET_ENGINES does not name it"; fi
  if wants_engine webkit; then need_webkit; else leave_out WebKit "SENET_ENGINES does not name it"; fi
}

say_left_out() {
  local line
  [ -z "${SENET_LEFT_OUT:-}" ] || while read -r line; do say "$line"; done <<<"$SENET_LEFT_OUT"
}

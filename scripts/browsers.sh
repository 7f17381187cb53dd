# shellcheck shell=bash
# Finds or installs the browsers and other programs that the tests drive. Sourced by build.sh.

# Changes the system only as root, as on a new CI machine.
apt_install() {
  [[ $EUID == 0 ]] && command -v apt-get >/dev/null || return 1
  say "Installing $*"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

find_chromium() {
  local name
  # The shell alone takes far less of the processor than the whole browser.
  for name in chromium-headless-shell chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    command -v "$name" && return
  done
  return 1
}

# Sets TT_CHROMIUM, unless Playwright's own build is to be used.
get_chromium() {
  [[ -n ${TT_CHROMIUM:-} ]] && return
  if find_chromium >/dev/null || apt_install chromium-headless-shell fonts-dejavu-core; then
    TT_CHROMIUM=$(find_chromium)
    export TT_CHROMIUM
  else
    say "Installing Playwright's Chromium"
    node_modules/.bin/playwright-core install chromium-headless-shell ||
      fail "Could not get Chromium. Install it, or set TT_CHROMIUM to its path, and run this again."
  fi
}

get_other_browsers() {
  command -v firefox-esr >/dev/null && command -v WebKitWebDriver >/dev/null && command -v xvfb-run >/dev/null && return
  apt_install firefox-esr webkit2gtk-driver xvfb xauth libgl1-mesa-dri libegl1 libgles2 libgl1 libpci3 ||
    say "The tests of other browsers need Firefox, WebKitWebDriver and xvfb-run; those that lack them will be skipped"
}

RECIPE_PROGRAMS=(mkdocs-material=9.7.6 hugo=0.162.1 sphinx=9.1.0 jupyterlab=4.6.4 ipykernel=7.4.0 actionlint=1.7.12 jq=1.8.2)

get_recipe_programs() {
  local prefix
  prefix="recipes-$(echo "${RECIPE_PROGRAMS[*]}" | fingerprint)"
  if conda_prefix "$prefix" "${RECIPE_PROGRAMS[@]}"; then PATH="$CACHE/$prefix/bin:$PATH"; fi
  { has kpsewhich && kpsewhich tikz.sty >/dev/null && has pdftotext; } ||
    apt_install texlive-latex-base texlive-pictures poppler-utils || true
  require_programs mkdocs hugo sphinx-build jupyter-lab actionlint jq pdflatex pdftotext
}

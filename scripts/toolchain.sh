# shellcheck shell=bash
# Finds or installs the compiler and the build tools. Sourced by build.sh.

EMSCRIPTEN_VERSION=4.0.9
BINARYEN_VERSION=121
BUILD_TOOLS=(clang-tools=22.1.0 ninja=1.13.2 cmake=4.4.4)

has() { command -v "$1" >/dev/null; }
has_conda() { has micromamba || has mamba || has conda; }

# conda_prefix NAME PACKAGE...: installs the packages into $CACHE/NAME, once. It fails if no conda client can.
conda_prefix() {
  local prefix="$CACHE/$1" client
  shift
  [[ -e $prefix/.complete ]] && return
  for client in micromamba mamba conda; do
    has "$client" || continue
    say "Installing $* from conda-forge with $client"
    rm -rf "$prefix"
    # A stock Miniconda would also consult its own channels, and stop to ask about their terms.
    if "$client" create -y -q -p "$prefix" --override-channels -c conda-forge "$@" </dev/null >/dev/null; then
      touch "$prefix/.complete"
      return
    fi
    say "$client failed; going on without it"
  done
  return 1
}

# is_recent PROGRAM MAJOR MINOR
is_recent() {
  [[ $("$1" --version 2>&1) =~ ([0-9]+)\.([0-9]+) ]] && ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] >= $2 * 1000 + $3))
}

# Prints what to install, if this program is missing or too old.
complain_of() {
  case $1 in
    node) is_recent node 20 0 || echo "Node 20 or later" ;;
    python3) is_recent python3 3 8 || echo "Python 3.8 or later (python3)" ;;
    cmake) is_recent cmake 3 25 || echo "CMake 3.25 or later" ;;
    ninja) has ninja || echo "Ninja" ;;
    git) has git || echo "Git" ;;
    c++) has "${CXX:-c++}" || echo "a C++23 compiler (GCC 12 or Clang 19, or later)" ;;
    *) has "$1" || echo "$1" ;;
  esac
}

# require_programs PROGRAM...: names all that are missing at once.
require_programs() {
  local program missing
  missing=$(for program in "$@"; do complain_of "$program"; done)
  [[ -z $missing ]] || fail "Install these, and run this again:
  - ${missing//$'\n'/$'\n'  - }
With micromamba, mamba or conda working, only Git, Node and, for the tests, a C++ compiler are needed."
}

has_suitable_emcc() {
  has emcc && [[ $(emcc -dumpversion) == 4.* ]]
}

use_conda_emscripten() {
  conda_prefix "emscripten-$EMSCRIPTEN_VERSION" "emscripten=$EMSCRIPTEN_VERSION" || return
  # The Binaryen that comes with that package is too old for its own optimised links.
  conda_prefix "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION" || return
  export EM_BINARYEN_ROOT="$CACHE/binaryen-$BINARYEN_VERSION"
  # Its own Python starts far sooner than a version manager's shim, and one is started for every file.
  export EMSDK_PYTHON="$CACHE/emscripten-$EMSCRIPTEN_VERSION/bin/python3"
  # Last on the path, so that its Node and binutils do not hide the machine's.
  PATH="$PATH:$CACHE/emscripten-$EMSCRIPTEN_VERSION/bin"
  EMSCRIPTEN_DIR="$CACHE/emscripten-$EMSCRIPTEN_VERSION/lib/emscripten-$EMSCRIPTEN_VERSION"
}

use_emsdk() {
  local emsdk=$1
  if [[ ! -e $emsdk/.complete ]]; then
    say "Installing emsdk $EMSCRIPTEN_VERSION"
    rm -rf "$emsdk"
    { git clone -q --depth 1 --branch "$EMSCRIPTEN_VERSION" https://github.com/emscripten-core/emsdk "$emsdk" &&
      "$emsdk/emsdk" install "$EMSCRIPTEN_VERSION" && "$emsdk/emsdk" activate "$EMSCRIPTEN_VERSION"; } ||
      fail "Could not get Emscripten. Install micromamba, or put Emscripten 4 on PATH, and run this again."
    touch "$emsdk/.complete"
  fi
  EMSCRIPTEN_DIR="$emsdk/upstream/emscripten"
}

# get_toolchain COMMAND: nothing is downloaded until all that the command needs, and we cannot fetch, is there.
get_toolchain() {
  local needed=(git node npm) tools=(cmake ninja) emsdk="$CACHE/emsdk-$EMSCRIPTEN_VERSION" prefix
  case $1 in test | unit) needed+=(c++) ;; esac
  case $1 in lint | format) tools+=(clang-format clang-tidy run-clang-tidy) ;; esac
  if has_conda; then require_programs "${needed[@]}"; fi

  EMSCRIPTEN_DIR=
  if has_suitable_emcc; then
    EMSCRIPTEN_DIR=$(em-config EMSCRIPTEN_ROOT)
  elif [[ -e $emsdk/.complete ]] || ! use_conda_emscripten; then
    needed+=(python3)
  fi
  prefix="tools-$(echo "${BUILD_TOOLS[*]}" | fingerprint)"
  if conda_prefix "$prefix" "${BUILD_TOOLS[@]}"; then PATH="$CACHE/$prefix/bin:$PATH"; else needed+=("${tools[@]}"); fi
  require_programs "${needed[@]}"
  [[ -n $EMSCRIPTEN_DIR ]] || use_emsdk "$emsdk"
  export EMSCRIPTEN_DIR
}

get_node_packages() {
  local wanted
  wanted=$(fingerprint <package-lock.json)
  [[ -e node_modules/.installed-$wanted ]] && return
  # From a git URL, `npm install -g` would leave only a link to its temporary clone.
  [[ ${npm_config_global:-} != true || ${npm_config_install_links:-} == true ]] ||
    fail "To install this globally from its source, add --install-links."
  say "Installing the npm packages"
  npm ci --global=false --prefix . --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error >&2
  touch "node_modules/.installed-$wanted"
}

# shellcheck shell=bash
# Finds or installs the compiler and the build tools. Sourced by build.sh.

EMSCRIPTEN_VERSION=4.0.9
BINARYEN_VERSION=121
BUILD_TOOLS=(clang-tools=22.1.0 ccache=4.14 ninja=1.13.2 cmake=4.4.4)

conda_client() {
  command -v micromamba || command -v mamba || command -v conda
}

# conda_prefix NAME PACKAGE...: installs the packages into $CACHE/NAME, once.
conda_prefix() {
  local prefix="$CACHE/$1"
  shift
  [[ -e $prefix/.complete ]] && return
  say "Installing $* from conda-forge"
  rm -rf "$prefix"
  "$(conda_client)" create -y -q -p "$prefix" -c conda-forge "$@" >/dev/null
  touch "$prefix/.complete"
}

has_suitable_emcc() {
  command -v emcc >/dev/null && [[ $(emcc -dumpversion) == 4.* ]]
}

use_conda_emscripten() {
  conda_prefix "emscripten-$EMSCRIPTEN_VERSION" "emscripten=$EMSCRIPTEN_VERSION"
  # The Binaryen that comes with that package is too old for its own optimised links.
  conda_prefix "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION"
  export EM_BINARYEN_ROOT="$CACHE/binaryen-$BINARYEN_VERSION"
  # Last on the path, so that its Node and binutils do not hide the machine's.
  PATH="$PATH:$CACHE/emscripten-$EMSCRIPTEN_VERSION/bin"
  EMSCRIPTEN_DIR="$CACHE/emscripten-$EMSCRIPTEN_VERSION/lib/emscripten-$EMSCRIPTEN_VERSION"
}

use_emsdk() {
  local emsdk="$CACHE/emsdk-$EMSCRIPTEN_VERSION"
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

get_toolchain() {
  if has_suitable_emcc; then
    EMSCRIPTEN_DIR=$(em-config EMSCRIPTEN_ROOT)
  elif conda_client >/dev/null; then
    use_conda_emscripten
  else
    use_emsdk
  fi
  export EMSCRIPTEN_DIR

  if conda_client >/dev/null; then
    local tools
    tools="tools-$(echo "${BUILD_TOOLS[*]}" | fingerprint)"
    conda_prefix "$tools" "${BUILD_TOOLS[@]}"
    PATH="$CACHE/$tools/bin:$PATH"
  fi
  local tool
  for tool in cmake ninja node npm; do
    command -v "$tool" >/dev/null || fail "$tool is missing. Install it, or install micromamba, and run this again."
  done

  if command -v ccache >/dev/null; then
    # Relative paths let every checkout share the compiled objects.
    export CCACHE_DIR="$CACHE/ccache" CCACHE_BASEDIR="$ROOT" CCACHE_NOHASHDIR=1 CCACHE_MAXSIZE=10G
    export EM_COMPILER_WRAPPER=ccache
    NATIVE_LAUNCHER=ccache
  fi
}

get_node_packages() {
  local wanted
  wanted=$(fingerprint <package-lock.json)
  [[ -e node_modules/.installed-$wanted ]] && return
  say "Installing the npm packages"
  npm ci --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error >&2
  touch "node_modules/.installed-$wanted"
}

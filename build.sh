#!/usr/bin/env bash
# Builds, serves, tests and measures Towers & Tours. `./build.sh help` lists the commands.
set -euo pipefail

ROOT=$(cd "$(dirname "$0")" && pwd)
CACHE=${TT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/towers-and-tours}
JOBS=${TT_JOBS:-$(getconf _NPROCESSORS_ONLN)}
export CMAKE_BUILD_PARALLEL_LEVEL=$JOBS
cd "$ROOT"

say() { echo "==> $*" >&2; }
fail() {
  echo "build.sh: $*" >&2
  exit 1
}
fingerprint() { cksum | cut -d' ' -f1; }

source scripts/toolchain.sh
source scripts/sources.sh
source scripts/browsers.sh
source scripts/lint.sh
source scripts/fuzz.sh
source scripts/sentences.sh

usage() {
  cat <<'TEXT'
./build.sh                     get what is missing, and build dist/
./build.sh serve [PORT]        the same, then serve dist/ on localhost
./build.sh dev [PORT]          serve, and build again whenever a source changes
./build.sh test                every test but the slow ones
./build.sh lint [FOLDER...]    formatters, linters and the type checker; folders narrow clang-tidy
./build.sh format              apply the formatters

./build.sh unit [LAYER [ARG...]]    doctest under ASan and UBSan: every layer, or one with doctest's arguments
./build.sh unit-wasm [LAYER]        the same tests as wasm under Node
./build.sh web-test [FILE...]       the Node and browser tests, or those named
./build.sh recipes [FILE...]        the slow tests: real site generators, frameworks, Jupyter and TeX
./build.sh bench [NAME...]          the benchmarks, or those named
./build.sh fuzz [TARGET] [SECONDS]  libFuzzer on every target, or on one; a minute each by default
./build.sh sentences                add new sentences to languages/*.po, and drop old ones
./build.sh docs                     write docs/settings.md from the schema
./build.sh run COMMAND...           run a command with the toolchain on its path

TT_DEV=1 links the viewer as `dev` does: in a moment, but larger.
TEXT
}

# compile PRESET TARGET...
compile() {
  local preset=$1 setup
  shift
  get_node_packages
  setup="${TT_DEV:-0} $(env | grep -E '^(TT_.*|EMSCRIPTEN)_DIR=' | sort | fingerprint)"
  if [[ $(cat "build/$preset/setup" 2>/dev/null) != "$setup" ]]; then
    cmake --preset "$preset" --log-level=WARNING "-DTT_DEV=${TT_DEV:-0}" >/dev/null
    echo "$setup" >"build/$preset/setup"
  fi
  say "Building $* ($preset)"
  cmake --build --preset "$preset" --target "$@" -- --quiet
}

build_dist() { compile wasm dist; }

# unit_tests PRESET [LAYER [ARG...]]
unit_tests() {
  local preset=$1 layer=${2:-}
  if [[ -z $layer ]]; then
    compile "$preset" unit_tests
    ctest --preset "$preset" -j "$JOBS"
  else
    compile "$preset" "test_$layer"
    if [[ $preset == wasm ]]; then node "build/wasm/test_$layer.cjs" "${@:3}"; else "build/native/test_$layer" "${@:3}"; fi
  fi
}

web_tests() {
  get_chromium
  get_other_browsers
  extract_sentences
  say "Running the Node and browser tests"
  if (($# == 0)); then set -- tests/node/*.test.mjs tests/browser/*.test.mjs; fi
  node --test --test-concurrency="$JOBS" --test-reporter=spec "$@"
}

recipe_tests() {
  get_chromium
  get_recipe_programs
  say "Running the recipes"
  if (($# == 0)); then set -- tests/recipes/*.test.mjs; fi
  node --test --test-concurrency=1 --test-reporter=spec "$@"
}

command=${1:-dist}
(($# == 0)) || shift
if [[ $command == help || $command == -h || $command == --help ]]; then
  usage
  exit
fi
mkdir -p "$CACHE"
get_toolchain "$command"
get_sources

case $command in
  dist) build_dist ;;
  serve)
    build_dist
    exec node scripts/serve.mjs "$@"
    ;;
  dev)
    TT_DEV=1 build_dist
    exec node --import ./scripts/dev.mjs scripts/serve.mjs "$@"
    ;;
  test)
    build_dist
    unit_tests native
    unit_tests wasm
    web_tests
    ;;
  bench)
    build_dist
    get_chromium
    node bench/run.mjs "$@"
    ;;
  unit) unit_tests native "$@" ;;
  unit-wasm) unit_tests wasm "$@" ;;
  web-test)
    build_dist
    web_tests "$@"
    ;;
  recipes)
    build_dist
    recipe_tests "$@"
    ;;
  fuzz) fuzz "$@" ;;
  lint) lint "$@" ;;
  format) format ;;
  sentences) update_catalogues ;;
  docs)
    compile wasm boundary
    node scripts/settings-page.mjs >docs/settings.md
    ;;
  run) "$@" ;;
  *) usage >&2 && fail "unknown command '$command'" ;;
esac

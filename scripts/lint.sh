# shellcheck shell=bash
# The formatters, the linters and the type checker. Sourced by build.sh.

cpp_files() { find src tests bench cmake -name '*.cpp' -o -name '*.h'; }

format() {
  get_node_packages
  cpp_files | xargs clang-format -i
  node_modules/.bin/biome check --write --linter-enabled=false
}

# tidy [FOLDER...]: it reads each folder as the one unit that the build makes of it.
tidy() {
  local units=() flags folder
  for folder in "${@:-}"; do units+=("unity_$(sed -E 's|/$||; s|[^[:alnum:]]|_|g' <<<"$folder")"); done
  # clang-tidy cannot read the headers that another version of Clang has precompiled.
  cmake --preset wasm -B build/lint -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON >/dev/null
  cmake --build build/lint --target fonts -- --quiet
  read -ra flags <<<"$("$EMSCRIPTEN_DIR/em++" --cflags)"
  run-clang-tidy -quiet -hide-progress -j "$JOBS" -p build/lint "${flags[@]/#/-extra-arg=}" "${units[@]}"
}

# lint [FOLDER...]: the folders narrow clang-tidy, which is the slow one.
lint() {
  local status=0
  compile wasm boundary
  say clang-format
  cpp_files | xargs clang-format --dry-run --Werror || status=1
  say Biome
  node_modules/.bin/biome check --error-on-warnings || status=1
  say TypeScript
  node_modules/.bin/tsc || status=1
  node_modules/.bin/tsc -p web/cli || status=1
  say clang-tidy
  tidy "$@" || status=1
  return $status
}

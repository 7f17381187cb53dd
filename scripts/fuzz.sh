# shellcheck shell=bash
# Runs the libFuzzer targets of tests/fuzz under ASan and UBSan. Sourced by build.sh.

FUZZ_CLANG_VERSION=22.1.0

# The compiler is large, so it is fetched only for this command.
fuzz_compiler() {
  if conda_prefix "clang-$FUZZ_CLANG_VERSION" "clangxx=$FUZZ_CLANG_VERSION" "compiler-rt=$FUZZ_CLANG_VERSION"; then
    echo "$CACHE/clang-$FUZZ_CLANG_VERSION/bin/clang++"
  else
    command -v clang++ || fail "Fuzzing needs micromamba, or a clang++ with C++23 and libFuzzer on PATH."
  fi
}

# fuzz_one TARGET SECONDS: the corpus grows from run to run, and an input that fails is saved beside it.
fuzz_one() {
  local target=$1 corpus="build/fuzz/corpus/$1"
  cmake --build build/fuzz -j "$JOBS" --target "fuzz_$target" -- --quiet
  mkdir -p "$corpus"
  awk -v stem="$corpus/seed" '$0 == "====" { n++; next } { print >(stem (n + 0)) }' "tests/fuzz/$target.seeds"
  say "Fuzzing $target for $2 s"
  "build/fuzz/tests/fuzz/fuzz_$target" "$corpus" -max_total_time="$2" -max_len=1000 -timeout=30 -verbosity=0 \
    -print_funcs=0 -print_final_stats=1 -artifact_prefix="build/fuzz/$target-"
}

# fuzz [TARGET] [SECONDS]
fuzz() {
  local targets seconds=60 argument compiler target
  targets=$(basename -s .seeds tests/fuzz/*.seeds | xargs)
  for argument in "$@"; do
    if [[ $argument =~ ^[1-9][0-9]*$ ]]; then
      seconds=$argument
    elif [[ -e tests/fuzz/$argument.seeds ]]; then
      targets=$argument
    else
      fail "There is no fuzz target '$argument'. Choose from: $targets."
    fi
  done
  compiler=$(fuzz_compiler)
  cmake --preset native -B build/fuzz "-DCMAKE_CXX_COMPILER=$compiler" -DCMAKE_CXX_FLAGS=-fsanitize=fuzzer-no-link >/dev/null
  for target in $targets; do fuzz_one "$target" "$seconds"; done
}

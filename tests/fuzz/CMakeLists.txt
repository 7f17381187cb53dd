# Each NAME.cpp here is a libFuzzer target, and NAME.seeds holds its first inputs. scripts/fuzz.sh runs them.
function(tt_fuzz_target name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${CMAKE_CURRENT_SOURCE_DIR}/${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE ${ARGN})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  tt_compile(fuzz_${name} -O0)
endfunction()

tt_fuzz_target(graphs formats graph_interface)
tt_fuzz_target(moves judge)
tt_fuzz_target(tours judge)
tt_fuzz_target(proofs proof)
tt_fuzz_target(settings puzzles)
tt_fuzz_target(planted exact)

# The solver touches nothing outside its memory, so it needs none of Emscripten's JavaScript: web/solver/core.ts hosts it.
add_executable(solver_module src/wasm/solver.cpp)
set_target_properties(solver_module PROPERTIES OUTPUT_NAME solver SUFFIX .wasm)
target_link_libraries(solver_module PRIVATE solver)
target_compile_options(solver_module PRIVATE -Os)
# An engine optimises a function only between calls, so the work for one line must not be inlined into a long loop.
target_link_options(solver_module PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
target_link_options(solver_module PRIVATE -O2 --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
  -sINITIAL_HEAP=4MB -sSTACK_SIZE=1MB -sMAXIMUM_MEMORY=4GB)
add_dependencies(modules solver_module)

# The solver touches nothing outside its memory, so it needs none of Emscripten's JavaScript: web/solver/core.ts hosts it.
add_executable(solver_module src/wasm/solver.cpp)
set_target_properties(solver_module PROPERTIES OUTPUT_NAME solver SUFFIX .wasm)
target_link_libraries(solver_module PRIVATE solver)
target_compile_options(solver_module PRIVATE -Os)
target_link_options(solver_module PRIVATE -O2 --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
  -sINITIAL_HEAP=4MB -sSTACK_SIZE=1MB -sMAXIMUM_MEMORY=4GB)
add_dependencies(modules solver_module)

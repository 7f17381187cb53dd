# The programs of the wasm build, and dist/.

function(tt_program name source suffix)
  add_executable(${name} EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/${source})
  set_target_properties(${name} PROPERTIES SUFFIX ${suffix})
  target_link_libraries(${name} PRIVATE ${ARGN})
  tt_compile(${name} -Os)
endfunction()

# The solver touches nothing outside its memory, so it needs none of Emscripten's JavaScript: web/solver/core.ts hosts it.
tt_program(solver_module src/wasm/solver.cpp .wasm solver)
set_target_properties(solver_module PROPERTIES OUTPUT_NAME solver)
target_link_options(solver_module PRIVATE -O2 --no-entry -sSTANDALONE_WASM -sASSERTIONS=0
  -sFILESYSTEM=0 -sINITIAL_HEAP=4MB -sSTACK_SIZE=1MB -sMAXIMUM_MEMORY=4GB)

tt_program(viewer src/wasm/viewer.cpp .mjs ui puzzles imgui)
set_target_properties(viewer PROPERTIES LINK_DEPENDS ${PROJECT_SOURCE_DIR}/src/ui/host.js)
option(TT_DEV "Link the viewer quickly, with the names of its functions" OFF)
target_link_options(viewer PRIVATE "$<IF:$<BOOL:${TT_DEV}>,-O1;--profiling-funcs,-Oz>" --no-entry -sASSERTIONS=0
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sSUPPORT_LONGJMP=0
  -sDYNAMIC_EXECUTION=0 -sINITIAL_HEAP=4MB -sSTACK_SIZE=256KB -sTEXTDECODER=2
  -sGL_TRACK_ERRORS=0 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
  -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,locateFile,printErr -sEXPORTED_RUNTIME_METHODS=HEAPU8,specialHTMLTargets
  --js-library ${PROJECT_SOURCE_DIR}/src/ui/host.js)

# Build tools, which scripts/boundary.mjs runs.
tt_program(describe_schema src/wasm/describe_schema.cpp .cjs puzzles)
target_link_options(describe_schema PRIVATE -O0 -sASSERTIONS=0 -sEXIT_RUNTIME)
tt_program(describe_requests src/wasm/describe_requests.cpp .cjs solver)
target_link_options(describe_requests PRIVATE -O0 -sASSERTIONS=0 -sEXIT_RUNTIME)

tt_program(seek bench/running/seek.cpp .cjs judge)
target_link_options(seek PRIVATE -Os -sNODERAWFS)

add_custom_target(boundary COMMAND node scripts/boundary.mjs WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} 
  DEPENDS describe_schema describe_requests)
add_custom_target(dist ALL COMMAND node scripts/bundle.mjs WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_dependencies(dist boundary solver_module viewer)

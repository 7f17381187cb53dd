# The layers that the solver shares are compiled again here, so that the whole viewer is optimised as one, for size.
file(GLOB_RECURSE shared_sources CONFIGURE_DEPENDS src/base/*.cpp src/paste/*.cpp src/graph/*.cpp src/trace/*.cpp
  src/hamilton/*.cpp src/hanoi/*.cpp src/knight/*.cpp src/schema/*.cpp)
add_library(viewer_copies OBJECT ${shared_sources})
set_target_properties(viewer_copies PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
target_link_libraries(viewer_copies PRIVATE schema lib::yyjson)

add_executable(viewer src/wasm/viewer.cpp)
set_target_properties(viewer PROPERTIES SUFFIX .mjs LINK_DEPENDS ${PROJECT_SOURCE_DIR}/src/ui/host.js)
target_link_libraries(viewer PRIVATE viewer_copies ui lib::imgui)
# A page never runs static destructors, and has one thread.
foreach(part viewer_copies figure scene ui viewer)
  target_compile_options(${part} PRIVATE -Oz -flto -fno-c++-static-destructors -fno-threadsafe-statics -fno-math-errno
    -fno-sized-deallocation)
endforeach()
target_link_options(viewer PRIVATE -Oz -flto --no-entry --profiling-funcs
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sSUPPORT_LONGJMP=0
  -sDYNAMIC_EXECUTION=0 -sINITIAL_HEAP=4MB -sSTACK_SIZE=256KB -sTEXTDECODER=2 -sMALLOC=emmalloc
  -sGL_TRACK_ERRORS=0 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
  -sHTML5_SUPPORT_DEFERRING_USER_SENSITIVE_REQUESTS=0
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,locateFile,printErr -sEXPORTED_RUNTIME_METHODS=HEAPU8,specialHTMLTargets
  --js-library ${PROJECT_SOURCE_DIR}/src/ui/host.js)

# Gzip finds more to share among small functions, and among like ones that stand together. So a function is not inlined
# merely for having one caller, for which LLVM has a bonus of 15000, and all are sorted by name.
target_link_options(viewer PRIVATE -Wl,-mllvm,-inline-threshold=-15000
  -sBINARYEN_EXTRA_PASSES=--traps-never-happen,--gufa,--flatten,--rereloop,-Oz,-Oz,-Oz,--one-caller-inline-max-function-size=30)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(TARGET viewer POST_BUILD
  COMMAND ${CMAKE_COMMAND} -E rename viewer.wasm viewer.named.wasm
  COMMAND ${binaryen}/bin/wasm-opt viewer.named.wasm -o viewer.wasm --enable-bulk-memory --enable-nontrapping-float-to-int
    --optimize-level=2 --shrink-level=2 --reorder-functions-by-name --strip-debug)
add_dependencies(modules viewer)

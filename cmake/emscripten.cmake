# The toolchain file of the `wasm` preset: that of the Emscripten which EMSCRIPTEN_DIR names, or else of the one on the path.
set(emscripten $ENV{EMSCRIPTEN_DIR})
if(NOT emscripten)
  execute_process(COMMAND em-config EMSCRIPTEN_ROOT OUTPUT_VARIABLE emscripten OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
if(NOT emscripten)
  message(FATAL_ERROR "Emscripten 4 is not on the path. Activate it, or run ./build.sh, which gets it.")
endif()
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
# Linking CMake's test programs would build Emscripten's debug libraries, which nothing else uses.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

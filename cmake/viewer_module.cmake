set(font_data ${PROJECT_BINARY_DIR}/generated/font_data.h)
add_custom_command(OUTPUT ${font_data} COMMAND node scripts/fonts.mjs ${font_data}
  DEPENDS scripts/fonts.mjs WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
add_custom_target(fonts DEPENDS ${font_data})
add_dependencies(ui fonts)
target_include_directories(ui SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)

add_executable(viewer src/wasm/viewer.cpp src/wasm/viewer_omissions.cpp)
set_target_properties(viewer PROPERTIES SUFFIX .mjs LINK_DEPENDS ${PROJECT_SOURCE_DIR}/src/ui/host.js)
target_link_libraries(viewer PRIVATE ui lib::imgui)
target_compile_options(viewer PRIVATE -Oz)
target_link_options(viewer PRIVATE -Oz --no-entry -Wl,--allow-multiple-definition
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sINITIAL_HEAP=4MB -sSTACK_SIZE=256KB -sTEXTDECODER=2
  -sGL_TRACK_ERRORS=0 -sBINARYEN_EXTRA_PASSES=--traps-never-happen,--gufa,-Oz,-Oz
  -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,locateFile,printErr -sEXPORTED_RUNTIME_METHODS=HEAPU8,specialHTMLTargets
  --js-library ${PROJECT_SOURCE_DIR}/src/ui/host.js)
add_dependencies(modules viewer)

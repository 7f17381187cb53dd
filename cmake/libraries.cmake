# Imports what cmake/third_party built into TT_LIBRARIES.
if(NOT TT_LIBRARIES)
  message(FATAL_ERROR "Run ./build.sh: it gets the libraries and configures this project.")
endif()

function(tt_import name)
  add_library(lib::${name} STATIC IMPORTED)
  set_target_properties(lib::${name} PROPERTIES IMPORTED_LOCATION ${TT_LIBRARIES}/lib${name}.a)
  target_include_directories(lib::${name} INTERFACE ${ARGN})
endfunction()

# Cached, so that a reconfigure outside build.sh still finds them.
foreach(library CADICAL PUGIXML YYJSON SDL2 IMGUI DOCTEST)
  if(DEFINED ENV{TT_${library}_DIR})
    set(TT_${library}_DIR $ENV{TT_${library}_DIR} CACHE PATH "" FORCE)
  endif()
endforeach()

tt_import(cadical ${TT_CADICAL_DIR}/src)
tt_import(pugixml ${TT_PUGIXML_DIR}/src)
target_compile_definitions(lib::pugixml INTERFACE PUGIXML_NO_XPATH PUGIXML_NO_STL PUGIXML_NO_EXCEPTIONS)
tt_import(yyjson ${TT_YYJSON_DIR}/src)
tt_import(sdl2 ${TT_SDL2_DIR}/include)
tt_import(imgui ${TT_IMGUI_DIR} ${TT_IMGUI_DIR}/backends ${PROJECT_SOURCE_DIR}/cmake/third_party)
target_compile_definitions(lib::imgui INTERFACE IMGUI_USER_CONFIG="imgui_options.h")

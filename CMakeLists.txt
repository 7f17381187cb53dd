cmake_minimum_required(VERSION 3.25)
project(towers_and_tours C CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
add_subdirectory(cmake/third_party EXCLUDE_FROM_ALL)

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers -fno-exceptions -ffp-contract=off)
if(EMSCRIPTEN)
  set(CMAKE_CROSSCOMPILING_EMULATOR node)
  add_compile_options(-fno-rtti -DNDEBUG)
  add_link_options(-Wno-version-check -sALLOW_MEMORY_GROWTH)
else()
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -g1)
  add_link_options(${sanitizers})
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC's flow analysis reports faults that are not there in instrumented standard containers.
    add_compile_options(-Wno-maybe-uninitialized -Wno-restrict -Wno-array-bounds -Wno-stringop-overflow)
    # A folder's sources are compiled as one, so GCC takes each for a header.
    add_compile_options(-Wno-subobject-linkage)
  endif()
endif()

include(cmake/layers.cmake)
add_subdirectory(tests/unit/support)

# What the solver spends its time in is built for speed, and what a page must download first for size.
tt_layer(base OPTIMISE -Os)
tt_layer(paste OPTIMISE -O2 USES base LINKS utf8proc)
tt_layer(graph OPTIMISE -Os USES base)
tt_layer(formats OPTIMISE -O2 USES graph paste LINKS pugixml yyjson TESTED_WITH graph_interface)
tt_layer(trace OPTIMISE -Os USES base)
tt_layer(hamilton OPTIMISE -Os USES graph TESTED_WITH judge)
tt_layer(exact OPTIMISE -O3 USES hamilton LINKS cadical)
tt_layer(proof OPTIMISE -Os USES hamilton LINKS yyjson)
target_sources(test_proof PRIVATE tests/unit/hamilton/problems.cpp)

# The layers of every figure. They know no puzzle.
tt_layer(schema OPTIMISE -Oz USES base)
tt_layer(figure OPTIMISE -Oz USES schema trace TESTED_WITH puzzles solver)
tt_layer(scene OPTIMISE -Oz USES figure graph TESTED_WITH puzzles solver)
tt_layer(ui OPTIMISE -Oz USES scene LINKS imgui TESTED_WITH puzzles solver imgui)
tt_layer(tours_interface FOLDER tours/interface OPTIMISE -Oz USES schema hamilton)
tt_layer(tours_figure FOLDER tours/figure OPTIMISE -Oz USES tours_interface scene)

tt_layer(hanoi FOLDER puzzles/hanoi/rules OPTIMISE -Os USES graph TESTED_WITH judge hanoi_figure)
tt_layer(hanoi_interface FOLDER puzzles/hanoi/interface OPTIMISE -Oz USES hanoi schema trace)
tt_layer(hanoi_figure FOLDER puzzles/hanoi/figure OPTIMISE -Oz USES hanoi_interface scene)
tt_layer(knight FOLDER puzzles/knight/rules OPTIMISE -Os USES hamilton TESTED_WITH knight_interface)
tt_layer(knight_interface FOLDER puzzles/knight/interface OPTIMISE -Oz USES knight tours_interface trace)
tt_layer(knight_figure FOLDER puzzles/knight/figure OPTIMISE -Oz USES knight_interface tours_figure)
tt_layer(graph_interface FOLDER puzzles/graph/interface OPTIMISE -Oz USES tours_interface trace)
tt_layer(graph_figure FOLDER puzzles/graph/figure OPTIMISE -Oz USES graph_interface tours_figure)
tt_layer(calls_interface FOLDER puzzles/calls/interface OPTIMISE -Oz USES schema trace)
tt_layer(calls_figure FOLDER puzzles/calls/figure OPTIMISE -Oz USES calls_interface scene)
tt_layer(puzzles FOLDER puzzles/table OPTIMISE -Oz USES hanoi_figure knight_figure graph_figure calls_figure)

# Only the solver's module has these.
tt_layer(judge OPTIMISE -Os USES hanoi_interface knight_interface graph_interface calls_interface paste LINKS yyjson)
tt_layer(solver OPTIMISE -Os USES exact proof formats judge)
include(cmake/fonts.cmake)

if(EMSCRIPTEN)
  include(cmake/modules.cmake)
endif()
add_subdirectory(tests/fuzz)

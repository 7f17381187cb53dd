file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(test_support STATIC EXCLUDE_FROM_ALL ${sources})
target_include_directories(test_support PUBLIC ..)
target_compile_definitions(test_support PUBLIC
  DOCTEST_CONFIG_NO_EXCEPTIONS_BUT_WITH_ALL_ASSERTS DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_NO_MULTITHREADING)
target_link_libraries(test_support PUBLIC base doctest PRIVATE yyjson)
if(EMSCRIPTEN)
  target_link_options(test_support INTERFACE -O0 -sASSERTIONS=0 -sNODERAWFS -sEXIT_RUNTIME -sSTACK_SIZE=1MB)
endif()

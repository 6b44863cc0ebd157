# The C library shows only its own functions, and drops the code that they do not reach.
ashta_part(c IN_PROGRAM AS SHARED USES endgame/probe PUBLIC_HEADERS probe.h ONLY_IF NOT EMSCRIPTEN)
if(EMSCRIPTEN)
  return()
endif()

add_library(ashta::probe ALIAS ashta_c)
set_target_properties(ashta_c PROPERTIES OUTPUT_NAME ashta-probe EXPORT_NAME probe VERSION ${PROJECT_VERSION} SOVERSION 0)
target_include_directories(ashta_c INTERFACE
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_options(ashta_c PRIVATE LINKER:--as-needed,--gc-sections "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map")

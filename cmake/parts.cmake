# The parts of src/, and the layers that they form. docs/architecture.md has the picture.

# Declares a part: a folder of src/, built as the library ashta_FOLDER (with _ for /).
#
#   ashta_part(endgame/store USES endgame/table LINKS PkgConfig::ashta_zstd PUBLIC_HEADERS tables)
#
# USES            the parts just below it, which must already be declared
# LINKS           other people's libraries
# PUBLIC_HEADERS  those of include/ashta that it is the lowest part to need
# IN_PROGRAM      it belongs to the command or another front end, and not to libashta.a
# AS              SHARED, MODULE or PROGRAM, for one that is a file of its own; otherwise it is a static library
# ONLY_IF         the condition on which it is built; otherwise only its includes are checked
#
# A part has every source under its folder but those of parts declared before it. It may include only its own
# headers and those of the parts below it; check_layers.cmake fails the build for any other.
function(ashta_part folder)
  cmake_parse_arguments(PARSE_ARGV 1 part "IN_PROGRAM" "AS" "ONLY_IF;USES;LINKS;PUBLIC_HEADERS")
  string(REPLACE "/" "_" target "ashta_${folder}")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  get_property(taken GLOBAL PROPERTY ashta_sources)
  list(REMOVE_ITEM sources ${taken})
  set_property(GLOBAL APPEND PROPERTY ashta_sources ${sources})

  set(visible ${folder})
  foreach(lower IN LISTS part_USES)
    get_property(visible_from_lower GLOBAL PROPERTY ashta_visible_from_${lower})
    list(APPEND visible ${visible_from_lower})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_property(GLOBAL PROPERTY ashta_visible_from_${folder} ${visible})
  list(JOIN visible " " visible)
  set_property(GLOBAL APPEND_STRING PROPERTY ashta_layers "set(visible_from_${folder} ${visible})\n")
  foreach(header IN LISTS part_PUBLIC_HEADERS)
    if(NOT header MATCHES "[.]h$")
      string(APPEND header .hpp)
    endif()
    set_property(GLOBAL APPEND_STRING PROPERTY ashta_layers "set(part_of_ashta/${header} ${folder})\n")
  endforeach()
  if(part_ONLY_IF AND NOT (${part_ONLY_IF}))
    return()
  endif()

  set(scope PRIVATE)
  if(NOT part_AS)
    set(part_AS STATIC)
    set(scope PUBLIC)
  endif()
  if(part_AS STREQUAL "PROGRAM")
    add_executable(${target} ${sources})
  else()
    add_library(${target} ${part_AS} ${sources})
  endif()
  target_include_directories(${target} ${scope} "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
  list(TRANSFORM part_USES REPLACE "/" "_")
  list(TRANSFORM part_USES PREPEND ashta_)
  target_link_libraries(${target} ${scope} ${part_LINKS} ${part_USES})
  add_dependencies(${target} ashta_layers)
  if(NOT part_IN_PROGRAM)
    set_property(GLOBAL APPEND PROPERTY ashta_library_parts ${target})
  endif()
endfunction()

# After the last part: makes the target that every part waits for.
function(ashta_check_layers)
  get_property(layers GLOBAL PROPERTY ashta_layers)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/layers.cmake" CONTENT "${layers}")
  file(GLOB_RECURSE code CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.?pp" "${PROJECT_SOURCE_DIR}/include/*.hpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/check_layers.cmake")
  add_custom_command(OUTPUT layers.checked DEPENDS ${code} "${script}" "${PROJECT_BINARY_DIR}/layers.cmake"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DLAYERS=${PROJECT_BINARY_DIR}/layers.cmake"
            "-DWHOLE_TREE=${ASHTA_PROGRAM}" -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch layers.checked
    COMMENT "Checking that no include points up")
  add_custom_target(ashta_layers DEPENDS layers.checked)
endfunction()

# Makes the project's file FOLDER/NAME.EXT the text that the part's function embedded_NAME() returns.
function(ashta_embed part file)
  get_filename_component(name "${file}" NAME_WE)
  file(READ "${PROJECT_SOURCE_DIR}/${file}" text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${file}")
  file(CONFIGURE OUTPUT "embedded_${name}.cpp" @ONLY CONTENT [[
#include "support/embedded.hpp"
std::string_view ashta::embedded_@name@() { return R"embedded(@text@)embedded"; }
]])
  target_sources(ashta_${part} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp")
endfunction()

# Each part is a folder and a library. It links only the parts below it, which keeps includes pointing down.
function(ashta_part name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
  add_library(ashta_${name} STATIC ${sources})
  target_include_directories(ashta_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(ashta_${name} PUBLIC ${ARGN})
endfunction()

# Makes data/NAME.EXT the text that the part's function embedded_NAME() returns.
function(ashta_embed part file)
  get_filename_component(name "${file}" NAME_WE)
  file(READ "${PROJECT_SOURCE_DIR}/data/${file}" text)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/data/${file}")
  file(CONFIGURE OUTPUT "embedded_${name}.cpp" @ONLY CONTENT [[
#include "support/embedded.hpp"
std::string_view ashta::embedded_@name@() { return R"embedded(@text@)embedded"; }
]])
  target_sources(ashta_${part} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp")
endfunction()

ashta_part(support fmt::fmt PkgConfig::ashta_xxhash PkgConfig::ashta_gmpxx PkgConfig::ashta_utf8proc TBB::tbb)

ashta_part(grid ashta_support)
ashta_part(piece ashta_grid)
ashta_part(variant ashta_piece)
ashta_part(game ashta_variant)
ashta_part(endgame ashta_variant hwy::hwy PkgConfig::ashta_zstd nlohmann_json::nlohmann_json)
ashta_part(census ashta_endgame)
ashta_part(play ashta_game ashta_endgame Eigen3::Eigen)
ashta_part(words ashta_support hwy::hwy)
ashta_part(soldiers ashta_support PkgConfig::ashta_cbc nlohmann_json::nlohmann_json)

ashta_embed(piece atlas.tsv)
ashta_embed(variant variants.ini)
ashta_embed(variant unsupported_variants.tsv)
ashta_embed(words english_tiles.txt)

# The kernels keep vectors in arrays, which scalable ones cannot be. SSSE3 alone is too rare to be worth its code.
# The sanitizers take minutes for each instruction set, so they check AVX2 and the plain code.
set(unused_targets "HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_SSSE3$<$<CONFIG:Sanitize>:|HWY_SSE4|HWY_AVX3>")
foreach(target ashta_endgame ashta_words)
  target_compile_definitions(${target} PUBLIC "HWY_DISABLED_TARGETS=(${unused_targets})")
endforeach()

# The generator's loops are a few turns long, and only lose by being vectorised.
target_compile_options(ashta_game PRIVATE -fno-tree-vectorize)
target_compile_options(ashta_play PRIVATE -fno-tree-vectorize)

# Highway includes these files by name, once for each instruction set.
set_source_files_properties(endgame/bits/kernels.cpp words/set_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Merged sources halve the time to build. The solver and the generator stay apart, as they were tuned.
set_target_properties(ashta_support ashta_piece ashta_variant ashta_census ashta_play ashta_words ashta_soldiers
  PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 24)

target_compile_definitions(ashta_play PUBLIC ASHTA_VERSION="${PROJECT_VERSION}")

# Users link one library, and see only the public headers.
add_library(ashta_library STATIC)
add_library(ashta::ashta ALIAS ashta_library)
foreach(part support grid piece variant game endgame census play words soldiers)
  target_sources(ashta_library PRIVATE $<TARGET_OBJECTS:ashta_${part}>)
endforeach()
set_target_properties(ashta_library PROPERTIES OUTPUT_NAME ashta EXPORT_NAME ashta LINKER_LANGUAGE CXX)
target_compile_features(ashta_library PUBLIC cxx_std_20)
target_include_directories(ashta_library PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(ashta_library PRIVATE fmt::fmt hwy::hwy TBB::tbb Threads::Threads PkgConfig::ashta_cbc
  PkgConfig::ashta_gmpxx PkgConfig::ashta_utf8proc PkgConfig::ashta_xxhash PkgConfig::ashta_zstd)

if(NOT ASHTA_PROGRAM)
  return()
endif()

ashta_part(cluster ashta_support)
ashta_part(report ashta_census ashta_play ashta_words ashta_soldiers)
ashta_part(web ashta_report PkgConfig::ashta_httplib)

file(GLOB_RECURSE web_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/*")
add_custom_command(OUTPUT web_files.cpp DEPENDS ${web_files} "${PROJECT_SOURCE_DIR}/cmake/embed_folder.cmake"
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/web" -DOUTPUT=web_files.cpp
          -P "${PROJECT_SOURCE_DIR}/cmake/embed_folder.cmake")
target_sources(ashta_web PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/web_files.cpp")
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/web_files.cpp" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)

if(MPI_CXX_FOUND)
  target_link_libraries(ashta_cluster PRIVATE MPI::MPI_CXX)
  target_compile_definitions(ashta_cluster PRIVATE ASHTA_HAS_MPI)
endif()

file(GLOB cli_sources CONFIGURE_DEPENDS "cli/*.cpp")
add_executable(ashta ${cli_sources})
target_link_libraries(ashta PRIVATE ashta_web ashta_cluster CLI11::CLI11 Threads::Threads)
set_target_properties(ashta PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# These only read flags and write results. Their time to build goes on library headers, so they share them.
set_target_properties(ashta ashta_report ashta_web PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 48)
foreach(target ashta ashta_report ashta_web)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)
endforeach()

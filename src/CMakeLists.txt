# The parts, from the lowest up. cmake/parts.cmake says what a part is.
include("${PROJECT_SOURCE_DIR}/cmake/parts.cmake")

# The kernels keep vectors in arrays, which scalable ones cannot be. SSSE3 alone is too rare to be worth its code.
# The sanitizers take minutes for each instruction set, so they check AVX2 and the plain code.
add_library(ashta_highway INTERFACE)
target_link_libraries(ashta_highway INTERFACE hwy::hwy)
target_compile_definitions(ashta_highway INTERFACE
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_SSSE3$<$<CONFIG:Sanitize>:|HWY_SSE4|HWY_AVX3>)")

ashta_part(support PUBLIC_HEADERS errors job ranks tree_size
  LINKS fmt::fmt PkgConfig::ashta_xxhash PkgConfig::ashta_utf8proc TBB::tbb)
ashta_part(grid USES support PUBLIC_HEADERS offset)
ashta_part(piece USES grid PUBLIC_HEADERS orbits piece rules LINKS PkgConfig::ashta_gmpxx)
ashta_part(variant USES piece PUBLIC_HEADERS variants)
ashta_part(notation USES variant)
ashta_part(game USES notation PUBLIC_HEADERS game perft)
add_subdirectory(endgame)
ashta_part(census USES endgame PUBLIC_HEADERS census lattice)
ashta_part(problem USES game endgame/probe)
ashta_part(play USES problem PUBLIC_HEADERS army engine match value LINKS Eigen3::Eigen)
ashta_part(survey USES play endgame)
ashta_part(words USES support PUBLIC_HEADERS word_list words LINKS ashta_highway)
ashta_part(soldiers USES support PUBLIC_HEADERS infinite_march soldiers
  LINKS PkgConfig::ashta_cbc PkgConfig::ashta_gmpxx nlohmann_json::nlohmann_json)

ashta_embed(piece data/atlas.tsv)
ashta_embed(variant data/variants.ini)
ashta_embed(variant data/unsupported_variants.tsv)
ashta_embed(words data/english_tiles.txt)

# The generator's loops are a few turns long, and only lose by being vectorised.
target_compile_options(ashta_game PRIVATE -fno-tree-vectorize)
target_compile_options(ashta_problem PRIVATE -fno-tree-vectorize)
target_compile_options(ashta_play PRIVATE -fno-tree-vectorize)

# Highway includes this file by name, once for each instruction set.
set_source_files_properties(words/set_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  # Only these two count with GMP. Merged with the rest of their part, they would make every program need it.
  set_source_files_properties(piece/orbits.cpp piece/unions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  # The move generator was tuned in these separate files.
  set_source_files_properties(game/leaves.cpp game/legal.cpp game/perft.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

# Under the sanitizers, optimising more than doubles the time to compile. Only these parts win that back in the tests.
foreach(target ashta_piece ashta_game ashta_census ashta_words ashta_endgame_index ashta_endgame_bits ashta_endgame_table
    ashta_endgame_store ashta_endgame_kernels ashta_endgame_solver)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitize>:-O1>)
endforeach()

# UBSan's checks take most of the time to compile these, so CI leaves them to scripts/long-checks.
if(NOT ASHTA_UBSAN_EVERYWHERE)
  foreach(target ashta_game ashta_problem ashta_play ashta_census ashta_words ashta_endgame_index ashta_endgame_bits
      ashta_endgame_table ashta_endgame_kernels ashta_endgame_solver)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitize>:-fno-sanitize=undefined>)
  endforeach()
endif()

# These run once for a job, and not in its loops.
foreach(target ashta_variant ashta_endgame_rules ashta_survey)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

# Merged sources halve the time to build.
set_target_properties(ashta_support ashta_piece ashta_variant ashta_notation ashta_game ashta_census ashta_problem ashta_play
  ashta_survey ashta_words ashta_soldiers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 24)

target_compile_definitions(ashta_play PUBLIC ASHTA_VERSION="${PROJECT_VERSION}")

# Users link one library, and see only the public headers.
add_library(ashta_library STATIC)
add_library(ashta::ashta ALIAS ashta_library)
get_property(library_parts GLOBAL PROPERTY ashta_library_parts)
foreach(part IN LISTS library_parts)
  target_sources(ashta_library PRIVATE $<TARGET_OBJECTS:${part}>)
endforeach()
set_target_properties(ashta_library PROPERTIES OUTPUT_NAME ashta EXPORT_NAME ashta LINKER_LANGUAGE CXX)
target_compile_features(ashta_library PUBLIC cxx_std_20)
target_include_directories(ashta_library PUBLIC
  "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(ashta_library PRIVATE fmt::fmt hwy::hwy TBB::tbb Threads::Threads PkgConfig::ashta_cbc
  PkgConfig::ashta_gmpxx PkgConfig::ashta_utf8proc PkgConfig::ashta_xxhash PkgConfig::ashta_zstd)
# A program then needs only the shared libraries that it calls: no CBC, for one, unless it searches for soldiers.
target_link_options(ashta_library INTERFACE LINKER:--as-needed)

ashta_part(operations IN_PROGRAM USES census survey words soldiers ONLY_IF ASHTA_PROGRAM OR ASHTA_PYTHON OR EMSCRIPTEN)
if(TARGET ashta_operations)
  ashta_embed(operations web/kit/signature_paths.js)
  # It only reads options and writes results. Much of its time to build goes on library headers, so its files share them.
  set_target_properties(ashta_operations PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 64)
  target_compile_options(ashta_operations PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)
endif()

add_subdirectory(c)
add_subdirectory(python)
add_subdirectory(browser)
if(ASHTA_PROGRAM)
  add_subdirectory(cli)
endif()
ashta_check_layers()

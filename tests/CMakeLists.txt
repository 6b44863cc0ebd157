find_package(GTest REQUIRED)

file(GLOB kit_sources CONFIGURE_DEPENDS "kit/*.cpp")
add_library(ashta_test_kit STATIC ${kit_sources})
target_include_directories(ashta_test_kit PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(ashta_test_kit PUBLIC ashta_operations)
target_compile_definitions(ashta_test_kit PUBLIC
  ASHTA_SOURCE="${PROJECT_SOURCE_DIR}"
  ASHTA_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
  ASHTA_PROGRAM="$<TARGET_FILE:ashta>")
set_target_properties(ashta_test_kit PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
target_compile_options(ashta_test_kit PRIVATE $<$<CONFIG:Sanitize>:-O1>)

# The plain twins in the kit need optimising. The tests themselves would take longer to optimise than to run.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "*_test.cpp")
add_executable(ashta_tests ${test_sources})
target_link_libraries(ashta_tests PRIVATE ashta_test_kit ashta_web ashta_c GTest::gtest_main GTest::gmock)
add_dependencies(ashta_tests ashta ashta-uci)
target_compile_options(ashta_tests PRIVATE -O0)
set_target_properties(ashta_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize" AND NOT ASHTA_UBSAN_EVERYWHERE)
  target_compile_options(ashta_test_kit PRIVATE -fno-sanitize=undefined)
  target_compile_options(ashta_tests PRIVATE -fno-sanitize=undefined)
endif()
# But these compare millions of positions in their own loops.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set_source_files_properties(endgame/plain_twin_test.cpp endgame/game_twin_test.cpp endgame/clock_twin_test.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O1)
endif()

# Tests named Long take many minutes; scripts/long-checks runs them. The sanitizers also skip those named Large.
set(skipped "Long*")
if(NOT MPI_CXX_FOUND)
  string(APPEND skipped ":LargeRanks.*")
endif()
include(GoogleTest)
gtest_discover_tests(ashta_tests TEST_FILTER "-${skipped}" NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)

# The server and its page are tested from outside, by Node.js and Chromium.
add_test(NAME WebApi COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/web/api_test.mjs")
add_test(NAME WebClients COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/web/clients_test.mjs")
add_test(NAME WebStandard COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/web/standard_test.mjs")
set_tests_properties(WebClients WebStandard PROPERTIES ENVIRONMENT "ASHTA_PROGRAM=$<TARGET_FILE:ashta>" COST 100)
add_test(NAME LargeWebPage COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/web/page_test.mjs")
add_test(NAME LargeWebState COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/web/state_test.mjs")
add_test(NAME LargeExamples COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/docs/examples_test.mjs")
set_tests_properties(WebApi LargeWebPage LargeWebState LargeExamples
                     PROPERTIES ENVIRONMENT "ASHTA_PROGRAM=$<TARGET_FILE:ashta>" COST 100)

add_test(NAME LargePython COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/python/check")
set_tests_properties(LargePython PROPERTIES COST 100)

# libFuzzer comes with the sanitizers' compiler. These runs have no coverage to guide them, and so repeat exactly;
# scripts/fuzz makes the long, guided ones.
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  file(GLOB fuzz_sources CONFIGURE_DEPENDS "fuzz/*.cpp")
  add_executable(ashta_fuzz ${fuzz_sources})
  target_link_libraries(ashta_fuzz PRIVATE ashta_test_kit ashta_web)
  target_link_options(ashta_fuzz PRIVATE -fsanitize=fuzzer)
  target_compile_options(ashta_fuzz PRIVATE -O0)
  foreach(parser betza material fen ini problem uci word_list word_position soldiers table api batch)
    add_test(NAME Fuzz.${parser} COMMAND ashta_fuzz --parser=${parser} -seed=1
      -runs=$<IF:$<IN_LIST:${parser},uci$<SEMICOLON>table$<SEMICOLON>ini>,80,500> -keep_seed=1 -timeout=60)
  endforeach()
endif()

# tests/install/check builds these from outside. Here they are only for the linter.
foreach(program main only_solves only_probes)
  add_executable(ashta_consumer_${program} EXCLUDE_FROM_ALL install/consumer/${program}.cpp)
  target_link_libraries(ashta_consumer_${program} PRIVATE ashta::ashta)
endforeach()

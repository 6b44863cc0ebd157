find_package(GTest REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "*.cpp")
add_executable(ashta_tests ${test_sources})
target_include_directories(ashta_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(ashta_tests PRIVATE ashta_report GTest::gtest_main GTest::gmock)
target_compile_definitions(ashta_tests PRIVATE
  ASHTA_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data"
  ASHTA_PROGRAM="$<TARGET_FILE:ashta>")
add_dependencies(ashta_tests ashta)
target_compile_options(ashta_tests PRIVATE $<$<CONFIG:Release>:-O1>)
set_target_properties(ashta_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 8)

# Tests named Long take many minutes; scripts/long-checks runs them. The sanitizers also skip those named Large.
set(skipped "Long*")
if(NOT MPI_CXX_FOUND)
  string(APPEND skipped ":LargeRanks.*")
endif()
include(GoogleTest)
gtest_discover_tests(ashta_tests TEST_FILTER "-${skipped}" NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60)

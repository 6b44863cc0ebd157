file(GLOB bench_sources CONFIGURE_DEPENDS "*.cpp")
add_executable(ashta_bench ${bench_sources} "${PROJECT_SOURCE_DIR}/tests/kit/process.cpp")
target_include_directories(ashta_bench PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(ashta_bench PRIVATE ashta_census)
target_compile_definitions(ashta_bench PRIVATE 
  ASHTA_PROGRAM="$<TARGET_FILE:ashta>"
  ASHTA_BENCH_VARIANTS="${CMAKE_CURRENT_SOURCE_DIR}/variants.ini")
add_dependencies(ashta_bench ashta)
set_target_properties(ashta_bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)

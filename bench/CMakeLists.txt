file(GLOB bench_sources CONFIGURE_DEPENDS "*.cpp")
# scripts/bench builds it. CI only lints it.
add_executable(ashta_bench EXCLUDE_FROM_ALL ${bench_sources})
target_link_libraries(ashta_bench PRIVATE ashta_test_kit)
add_dependencies(ashta_bench ashta)
set_target_properties(ashta_bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32)
# It times other code, and so needs little speed of its own.
target_compile_options(ashta_bench PRIVATE -O1)

# The command, and the parts that only it has.
ashta_part(cluster IN_PROGRAM USES support)
ashta_part(web IN_PROGRAM USES operations LINKS Boost::headers Threads::Threads)
# Each program's main is its own, and no source of the part.
set_property(GLOBAL APPEND PROPERTY ashta_sources
  "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp" "${CMAKE_CURRENT_SOURCE_DIR}/uci_main.cpp")
ashta_part(cli IN_PROGRAM USES web cluster LINKS CLI11::CLI11 Threads::Threads)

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

add_executable(ashta main.cpp)
add_executable(ashta-uci uci_main.cpp)
foreach(program ashta ashta-uci)
  target_link_libraries(${program} PRIVATE ashta_cli)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()

# These only read options and write results. Much of their time to build goes on library headers, so they share them.
set_target_properties(ashta_cli ashta_web PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 64)
# But Boost is slow to compile, and its one source seldom changes.
set_source_files_properties("${PROJECT_SOURCE_DIR}/src/web/http.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
foreach(target ashta_cli ashta_web)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Sanitize>:-O0>)
endforeach()

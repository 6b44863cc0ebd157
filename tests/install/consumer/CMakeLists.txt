# A project of its own that uses ashta: an installed one, or with -DASHTA_GIT=URL one that it fetches.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(ASHTA_GIT)
  include(FetchContent)
  FetchContent_Declare(ashta GIT_REPOSITORY "${ASHTA_GIT}" GIT_TAG main)
  FetchContent_MakeAvailable(ashta)
else()
  find_package(ashta 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
add_executable(only_solves only_solves.cpp)
add_executable(only_probes only_probes.cpp)
# The program in docs/library.md.
add_executable(example "${EXAMPLE}")
foreach(program consumer only_solves only_probes example)
  target_link_libraries(${program} PRIVATE ashta::ashta)
endforeach()

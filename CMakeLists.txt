cmake_minimum_required(VERSION 3.25)
project(ashta VERSION 0.1.0 DESCRIPTION "Exact answers about games on a grid" LANGUAGES CXX)

option(ASHTA_PROGRAM "Build the command as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(ASHTA_PYTHON "Build the compiled part of the Python package" OFF)
option(ASHTA_TESTS "Build the tests and benchmarks" OFF)
option(ASHTA_WERROR "Treat warnings as errors" OFF)
option(ASHTA_UBSAN_EVERYWHERE "In a sanitizer build, check the inner loops and the tests for undefined behaviour too" OFF)
option(ASHTA_MPI "Share tables among MPI ranks, if MPI is installed" ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
# A parent project that names no build type should still get a fast solver.
add_compile_options($<$<CONFIG:>:-O2> $<$<CONFIG:>:-DNDEBUG>)

# So that the library can go into a shared one, such as a Python module, at no cost in speed.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options(-fno-semantic-interposition)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${ASHTA_WERROR})
# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # GCC bug 105329: false alarms inside std::string.
  add_compile_options(-Wno-restrict)
elseif(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # GCC 12's own stable_sort calls a deprecated function.
  add_compile_options(-Wno-deprecated-declarations)
endif()

include(cmake/dependencies.cmake)
find_package(Eigen3 REQUIRED)
find_package(nlohmann_json REQUIRED)
if(ASHTA_PROGRAM)
  find_package(CLI11 REQUIRED)
  find_package(Boost 1.74 CONFIG REQUIRED)
  if(ASHTA_MPI)
    set(MPI_CXX_SKIP_MPICXX ON)
    find_package(MPI COMPONENTS CXX)
  endif()
endif()

include(GNUInstallDirs)
add_subdirectory(src)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
if(ASHTA_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()

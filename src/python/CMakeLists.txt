# ashta._core, the compiled part of the Python package. setup.py builds it.
ashta_part(python IN_PROGRAM AS MODULE USES operations ONLY_IF ASHTA_PYTHON)
if(NOT ASHTA_PYTHON)
  return()
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)
target_link_libraries(ashta_python PRIVATE pybind11::headers Python::Module)
target_compile_options(ashta_python PRIVATE $<$<CONFIG:Release>:-O1>)
# Hidden, so that it cannot clash with another module's copy of a library.
target_link_options(ashta_python PRIVATE LINKER:--as-needed,--exclude-libs,ALL)
set_target_properties(ashta_python PROPERTIES OUTPUT_NAME _core PREFIX "" CXX_VISIBILITY_PRESET hidden
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 24)

// The parts of the module ashta._core. It is plain on purpose: the classes that users see are in
// python/ashta, and _core.pyi there has its types.
#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

namespace ashta::python {

namespace py = pybind11;

using WithoutGil = py::call_guard<py::gil_scoped_release>;

void bind_operations(py::module_& module);
void bind_games(py::module_& module);
void bind_prober(py::module_& module);

}  // namespace ashta::python

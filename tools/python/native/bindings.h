// The parts of the module gridwalk._native, whose types are in _native.pyi.
#pragma once

#include <pybind11/stl.h>

#include <span>

#include "core/grid.h"
#include "tools/python/native/objects.h"

namespace gridwalk::python {

void bind_questions(py::module_& module);
void bind_boggle(py::module_& module);
void bind_search(py::module_& module);
void bind_regions(py::module_& module);
void bind_lines(py::module_& module);

// Of (row, column) tuples.
py::list list_of_cells(std::span<const Cell> cells);

}  // namespace gridwalk::python

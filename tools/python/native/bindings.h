// The parts of the module gridwalk._native, whose types are in _native.pyi.
#pragma once

#include "tools/options/option.h"
#include "tools/python/native/objects.h"

namespace gridwalk::python {

void bind_boards(py::module_& module);
void bind_solvers(py::module_& module);
void bind_fill_holes(py::module_& module);
void bind_runs(py::module_& module);

// Gives the options their values, and applies them. None is as good as absent. Needs the GIL, and
// throws UsageError.
void apply_keywords(const py::dict& keywords, Options& options);

}  // namespace gridwalk::python

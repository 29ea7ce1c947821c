// What the parts of gridwalk._native share: long calls, and the objects that a caller passes. Its
// types are in _native.pyi. All need the GIL.
#pragma once

#include <pybind11/pybind11.h>

#include <functional>
#include <string>
#include <string_view>

#include "engine/base/errors.h"
#include "tools/options/option.h"

namespace gridwalk::python {

namespace py = pybind11;

// Calls `work` without the GIL, so it must touch no Python object. If a signal's handler raises,
// the work is stopped, and the handler's exception comes out of this call.
void run_long_call(const std::function<void()>& work);

// Or a daemon thread would work on while the process destroys the libraries' static objects.
void stop_long_calls_at_exit();

// The only way to run Python code from C++. At exit, Python ends a daemon thread by unwinding its
// stack, and our destructors would then run without the GIL; so this waits for the end instead.
pybind11::object call_python(pybind11::handle function, const pybind11::tuple& arguments);

// For a long loop that holds the GIL. Throws what a signal's handler raises.
void handle_signals();

// To Python it is a TypeError, as well as the ValueError that every UsageError is.
struct WrongType : UsageError {
  using UsageError::UsageError;
};

inline bool is_text(py::handle object) {
  return PyUnicode_Check(object.ptr()) || PyBytes_Check(object.ptr());
}

// Of a str or bytes, which owns it. Half a surrogate pair gives bytes that are not UTF-8, so that
// it is refused as those are.
inline std::string_view text_of(py::handle text) {
  if (PyBytes_Check(text.ptr())) return py::reinterpret_borrow<py::bytes>(text);
  Py_ssize_t size = 0;
  if (const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size)) {
    return {bytes, static_cast<std::size_t>(size)};
  }
  PyErr_Clear();
  return "\xff";
}

// Calls a function of gridwalk._values, which knows NumPy's and pandas' types.
template <typename... Values>
py::object with_python(const char* function, const Values&... values) {
  const auto module = py::reinterpret_borrow<py::object>(
      PyDict_GetItemString(PyImport_GetModuleDict(), "gridwalk._values"));
  return call_python(module.attr(function), py::make_tuple(values...));
}

inline std::string mismatch(std::string_view expected, py::handle given) {
  return "expected " + std::string(expected) + ", not " + Py_TYPE(given.ptr())->tp_name;
}

// The parts of the module gridwalk._native, whose types are in _native.pyi.
void bind_boards(py::module_& module);
void bind_solvers(py::module_& module);

void bind_runs(py::module_& module);

// Gives the options their values, and applies them. None is as good as absent. Needs the GIL, and
// throws UsageError.
void apply_keywords(const py::dict& keywords, Options& options);

}  // namespace gridwalk::python

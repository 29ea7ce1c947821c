// What kind of thing a caller passed, and the text in it. All need the GIL.
#pragma once

#include <pybind11/pybind11.h>

#include <string>
#include <string_view>

#include "engine/base/errors.h"
#include "tools/python/native/long_call.h"

namespace gridwalk::python {

namespace py = pybind11;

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

}  // namespace gridwalk::python

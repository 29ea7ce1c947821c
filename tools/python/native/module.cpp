// The module gridwalk._native: its parts, and what the engine's failures become in Python.
#include "tools/python/native/module.h"

#include <pybind11/stl.h>

#include <cstring>
#include <mutex>

#include "engine/base/log.h"
#include "engine/base/wording.h"
#include "tools/options/invocation.h"

namespace gridwalk::python {
namespace {

// A message may hold a file's name, which can be any bytes.
void raise(py::handle type, const char* message) {
  const auto text = py::reinterpret_steal<py::object>(
      PyUnicode_DecodeUTF8(message, std::strlen(message), "backslashreplace"));
  if (text) PyErr_SetObject(type.ptr(), text.ptr());
}

// The log's warnings wait here, since the engine's threads have no GIL. Never freed, as a daemon
// thread may outlast the module.
void keep_warnings(py::module_& module) {
  struct Kept {
    std::mutex mutex;
    std::vector<std::string> messages;
  };
  static Kept* const kept = new Kept;
  divert_log([](std::string_view message) {
    const std::scoped_lock lock(kept->mutex);
    kept->messages.emplace_back(message);
  });
  set_log_level(LogLevel::kWarning);
  module.def("take_warnings", [] {
    const std::scoped_lock lock(kept->mutex);
    return std::exchange(kept->messages, {});
  });
}

void translate_failures(py::module_& module) {
  const py::tuple bases = py::make_tuple(py::handle(PyExc_ValueError), py::handle(PyExc_TypeError));
  static const py::handle wrong_type =
      PyErr_NewException("gridwalk._native.ArgumentError", bases.ptr(), nullptr);
  module.attr("ArgumentError") = wrong_type;
  py::register_local_exception_translator([](std::exception_ptr failure) {
    try {
      std::rethrow_exception(std::move(failure));
    } catch (const WrongType& error) {
      raise(wrong_type, error.what());
    } catch (const UsageError& error) {
      // A complaint about a file gets the keyword that named the file.
      const bool lacks_keyword = !error.option.empty() && !error.names_option;
      raise(PyExc_ValueError,
            lacks_keyword ? UsageError(error.option, error.what()).what() : error.what());
    } catch (const IoError& error) {
      raise(PyExc_OSError, error.what());
    }
  });
}

}  // namespace
}  // namespace gridwalk::python

PYBIND11_MODULE(_native, module) {
  namespace python = gridwalk::python;
  gridwalk::spell_options_with(gridwalk::keyword_of_option);
  python::stop_long_calls_at_exit();
  python::translate_failures(module);
  python::keep_warnings(module);
  module.attr("version") = gridwalk::version();
  python::bind_boards(module);
  python::bind_solvers(module);
  python::bind_arrays(module);
  python::bind_runs(module);
  python::bind_tables(module);
}

// The module gridwalk._native: its parts, and what the engine's failures become in Python.
#include <pybind11/stl.h>

#include <cstring>
#include <mutex>

#include "engine/base/log.h"
#include "engine/base/version.h"
#include "tools/python/native/bindings.h"
#include "tools/python/native/keywords.h"
#include "tools/python/native/long_call.h"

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
      raise(PyExc_ValueError, error.what());
    } catch (const IoError& error) {
      raise(PyExc_OSError, error.what());
    }
  });
}

}  // namespace

// A board's paths have thousands of cells, and few different ones. The table is never freed, since
// the interpreter is gone by the time that it would be.
py::list list_of_cells(std::span<const Cell> cells) {
  constexpr int kSharedSide = 32;
  static py::handle shared[kSharedSide][kSharedSide];
  py::list list(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const auto [row, col] = cells[i];
    if (row >= kSharedSide || col >= kSharedSide) {
      list[i] = py::make_tuple(row, col);
      continue;
    }
    if (!shared[row][col]) shared[row][col] = py::make_tuple(row, col).release();
    list[i] = shared[row][col];
  }
  return list;
}

}  // namespace gridwalk::python

PYBIND11_MODULE(_native, module) {
  namespace python = gridwalk::python;
  gridwalk::spell_options_with(python::keyword_of_option);
  python::stop_long_calls_at_exit();
  python::translate_failures(module);
  python::keep_warnings(module);
  module.attr("version") = gridwalk::version();
  python::bind_questions(module);
  python::bind_boggle(module);
  python::bind_search(module);
  python::bind_regions(module);
  python::bind_lines(module);
}

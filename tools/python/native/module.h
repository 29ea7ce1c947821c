// What the parts of gridwalk._native share: long calls, the boards that a caller passes, and the
// rows that it gets back. All need the GIL, unless they say otherwise.
#pragma once

#include <pybind11/pybind11.h>

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/errors.h"
#include "engine/base/threads.h"
#include "engine/records/record_parser.h"
#include "engine/rows/row_writer.h"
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
void bind_arrays(py::module_& module);
void bind_runs(py::module_& module);
void bind_tables(py::module_& module);

// Of a BoggleSolver, and null for anything else.
std::shared_ptr<const boggle::Game> game_in(py::handle solver);

// Gives the options their values, and applies them. None is as good as absent. Needs the GIL, and
// throws UsageError.
void apply_keywords(const py::dict& keywords, Options& options);

// A dict, with its other keys, in place of a board.
struct JsonRecord {
  std::string text;
};

// It keeps the lists and borrows their text, so nobody may change them. Needs the GIL.
class Boards {
 public:
  // `first` is where these boards start in the caller's batch, or nothing if there is no batch.
  // All throw UsageError.
  Boards(const py::list& boards, std::optional<std::size_t> first, const py::dict& keywords);
  void add_words(const py::list& words);
  void add_bonuses(const py::list& bonuses);

  std::size_t size() const { return boards_.size(); }

  // Needs no GIL.
  CallerBoard operator[](std::size_t i) const {
    return {boards_[i].text, words_.empty() ? std::nullopt : std::optional(words_[i]),
            bonuses_.empty() ? std::string_view() : bonuses_[i], boards_[i].form, size_};
  }

  int threads() const { return threads_; }
  // As "boards[7]".
  std::string place(std::string_view argument, std::size_t i) const;

 private:
  struct BoardText {
    std::string_view text;
    BoardForm form;
  };

  std::optional<std::size_t> first_;
  std::optional<Size> size_;
  int threads_ = kEveryCpu;
  std::vector<BoardText> boards_;
  std::vector<std::string_view> words_;
  std::vector<std::string_view> bonuses_;

  // These own the text.
  std::vector<py::list> lists_;
  std::deque<std::string> rewritten_;
};

// These two need no GIL. With `words_by_id`, the words' list must outlive the copy.
void copy_row(const Row& row, bool words_by_id, Buffer& out);
std::unique_ptr<RowWriter> row_copier(const Schema& schema);

// Needs the GIL.
class RowReader {
 public:
  // For results, the cells of a path are tuples, and each word is made once and shared.
  explicit RowReader(bool for_results) : for_results_(for_results) {}

  // A dict for each row.
  py::list read_all(std::string_view rows);
  py::object read(std::string_view& rows);

  std::optional<std::string> key_at_fault;  // in the first bad record

 private:
  py::object read_dict(std::string_view& bytes);
  py::object read_words(std::string_view& bytes);
  py::object read_cell(std::string_view& bytes) const;

  bool for_results_;
  std::vector<py::object> words_;
};

}  // namespace gridwalk::python

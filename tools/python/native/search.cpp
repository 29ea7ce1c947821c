// Word Search for Python.
#include "tools/options/puzzle_flags.h"
#include "tools/python/native/bindings.h"
#include "tools/python/native/boards.h"
#include "tools/python/native/keywords.h"

namespace gridwalk::python {
namespace {

struct Searched {
  std::string board;
  std::string word;
  search::Verdict verdict = search::Verdict::kUndecided;
  std::vector<Cell> path;

  static Searched of(search::BatchSolver& solver) {
    const Record& record = solver.record();
    return {board_text(record.board, record.size),
            std::string(*solver.word()),
            solver.verdict(),
            {solver.path().begin(), solver.path().end()}};
  }
};

class SearchSolver {
 public:
  explicit SearchSolver(const py::dict& keywords) {
    const auto flags = flags_of(search::Puzzle{});
    const Keywords given(without(flags.playing, {"word", "words", "word-column"}), keywords);
    options_ = flags.options_from(given.arguments());
  }

  py::list solve(const Questions& questions, const py::object& make_result) {
    py::list results;
    for (const Searched& searched : questions.answers_from(solvers_, Searched::of)) {
      const bool found = searched.verdict == search::Verdict::kFound;
      const bool decided = searched.verdict != search::Verdict::kUndecided;
      results.append(call_python(
          make_result,
          py::make_tuple(searched.board, searched.word,
                         decided ? std::optional(found) : std::nullopt,
                         found ? py::object(list_of_cells(searched.path)) : py::none())));
    }
    return results;
  }

 private:
  search::Options options_;
  SolverPool<search::BatchSolver> solvers_{input_for<search::Puzzle>({}),
                                           [this] { return search::BatchSolver(options_); }};
};

}  // namespace

void bind_search(py::module_& module) {
  py::class_<SearchSolver>(module, "SearchSolver")
      .def(py::init<const py::dict&>())
      .def("solve", &SearchSolver::solve);
}

}  // namespace gridwalk::python

// The solvers of boards for Python, and all that a pickle must hold of a game of Boggle.
#include <fmt/format.h>
#include <pybind11/stl.h>

#include <map>

#include "engine/puzzles/boggle/game.h"
#include "engine/records/record/cells.h"
#include "engine/run/worker_pool.h"
#include "tools/options/invocation.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {
namespace {

class Solver {
 public:
  Solver(std::string_view function, const py::dict& keywords) {
    declare_function(function, call_);
    apply_keywords(keywords, call_.options);
    call_.source.count = 0;
    call_.sink.format = Format::kValues;
  }

  // An object of `type` for each board, with these fields as its attributes.
  py::list solve(const Boards& boards, const std::string& fields, const py::type& type) {
    std::vector<std::string> rows(boards.size());
    run(boards, fields, [&](std::size_t i, const Row& row) {
      thread_local Buffer copy;
      copy_row(row, /*words_by_id=*/true, copy);
      rows[i] = copy.view();
      copy.release();
    });
    py::list results;
    for (std::string_view row : rows) {
      handle_signals();
      const auto result = py::reinterpret_steal<py::object>(
          PyType_GenericNew(reinterpret_cast<PyTypeObject*>(type.ptr()), nullptr, nullptr));
      if (!result) throw py::error_already_set();
      py::setattr(result, "__dict__", reader_.read(row));
      results.append(result);
    }
    return results;
  }

  // As 64-bit integers.
  py::bytes scores(const Boards& boards) {
    std::vector<std::uint64_t> scores(boards.size());
    run(boards, "score", [&](std::size_t i, const Row& row) {
      scores[i] = *row.members().front().value.as<std::uint64_t>();
    });
    return {reinterpret_cast<const char*>(scores.data()), scores.size() * sizeof scores[0]};
  }

 protected:
  Invocation call_;

 private:
  // Throws UsageError for the first bad board.
  void run(const Boards& boards, const std::string& fields, const auto& take) {
    if (!pools_.contains(fields)) {
      call_.sink.fields = fields;
      pools_.try_emplace(fields, call_.make_task());
    }
    WorkerPool& pool = pools_.at(fields);
    std::map<std::size_t, UsageError> bad;
    std::mutex mutex;
    run_long_call([&] {
      pool.run(
          boards.size(), boards.threads(), [&](std::uint64_t i) { return boards[i]; },
          [&](std::size_t i, const Row& row, std::optional<std::string_view> bad_key) {
            if (!bad_key) return take(i, row);
            const std::scoped_lock lock(mutex);
            bad.try_emplace(i, boards.place(bad_key->empty() ? "board" : *bad_key, i),
                            row["error"].text());
            if (bad.size() > 1) bad.erase(bad.rbegin()->first);
          });
    });
    if (!bad.empty()) throw UsageError(bad.begin()->second);
  }

  std::map<std::string, WorkerPool> pools_;  // by their fields
  RowReader reader_{/*for_results=*/true};
};

class BoggleSolver : public Solver {
 public:
  explicit BoggleSolver(const py::dict& keywords) : Solver("PlayBoggle", keywords) {
    run_long_call([this] { game_ = boggle::load_game(options_); });
  }

  BoggleSolver(std::string_view text, std::string_view rules, bool fold_accents, bool is_turkish,
               const std::string& distinct)
      : Solver("PlayBoggle", {}) {
    run_long_call([&] {
      std::vector<std::string> words;
      while (!text.empty()) words.emplace_back(take_row(text, '\n'));
      LoadedList list = boggle::reload_list("of the pickle", words,
                                            {.folding = {fold_accents, distinct}}, is_turkish);
      game_ = std::make_shared<boggle::Game>(std::move(list), boggle::parse_rules(rules, "rules"));
    });
  }

  // The words themselves and not their file, which another machine or a later day may lack.
  py::dict saved() const {
    std::string words;
    for (boggle::WordId word = 0; word < word_count(); ++word)
      words.append(game_->lexicon().spelling(word)).append("\n");
    return py::dict(py::arg("words") = py::bytes(words), py::arg("rules") = to_json(game_->rules()),
                    py::arg("fold_accents") = game_->folding().accents,
                    py::arg("distinct") = game_->folding().distinct,
                    py::arg("is_turkish") = game_->folding().turkish);
  }

  const boggle::SharedGame& game() const { return game_; }
  std::size_t word_count() const { return game_->lexicon().id_limit(); }
  bool has_bonuses() const { return game_->has_bonuses(); }

 private:
  boggle::Options& options_ = call_.settings<SolveSettings<boggle::Puzzle>>().options;
  boggle::SharedGame& game_ = options_.loaded;
};

}  // namespace

boggle::SharedGame game_in(py::handle solver) {
  return py::isinstance<BoggleSolver>(solver) ? solver.cast<const BoggleSolver&>().game() : nullptr;
}

void bind_solvers(py::module_& module) {
  module.def("is_built_in", [](std::string_view keyword, const std::string& name) {
    return keyword == "dice" ? boggle::FaceSet::is_built_in(name)
                             : keyword == "rules" && boggle::is_built_in_game(name);
  });
  py::class_<Solver>(module, "Solver")
      .def(py::init<std::string_view, const py::dict&>())
      .def("solve", &Solver::solve)
      .def("scores", &Solver::scores);
  py::class_<BoggleSolver, Solver>(module, "BoggleSolver")
      .def(py::init<const py::dict&>())
      .def(py::init<std::string_view, std::string_view, bool, bool, const std::string&>(),
           py::arg("words"), py::arg("rules"), py::arg("fold_accents"), py::arg("is_turkish"),
           py::arg("distinct") = "")
      .def("saved", &BoggleSolver::saved)
      .def_property_readonly("word_count", &BoggleSolver::word_count)
      .def_property_readonly("has_bonuses", &BoggleSolver::has_bonuses);
}

}  // namespace gridwalk::python

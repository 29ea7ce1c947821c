// Boggle for Python: a loaded game, its answers, and all that a pickle must hold of it.
#include "engine/puzzles/boggle/batch_solver.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/puzzles/boggle/rules_file.h"
#include "engine/records/record/cells.h"
#include "tools/options/puzzle_flags.h"
#include "tools/options/shared_options.h"
#include "tools/python/native/bindings.h"
#include "tools/python/native/boards.h"
#include "tools/python/native/keywords.h"

namespace gridwalk::python {
namespace {

std::uint64_t score_of(boggle::BatchSolver& solver) { return solver.answer().score; }

struct Solved {
  std::string board;
  std::string bonus;
  boggle::Answer answer;

  static Solved of(boggle::BatchSolver& solver) {
    return {board_text(solver.board(), solver.size()), std::string(solver.bonus()),
            solver.answer()};
  }
};

class BoggleSolver {
 public:
  BoggleSolver(boggle::SharedGame game, Kernel kernel) : game_(std::move(game)), kernel_(kernel) {}

  static std::unique_ptr<BoggleSolver> load(const py::dict& keywords) {
    const auto flags = flags_of(boggle::Puzzle{});
    std::unique_ptr<BoggleSolver> solver;
    Keywords(joined({flags.playing, encoding_options(), without(machine_options(), {"threads"})}),
             keywords)
        .load([&](const Arguments& arguments) {
          const Kernel kernel = kernel_from(arguments);
          solver = std::make_unique<BoggleSolver>(load_game(flags.options_from(arguments)), kernel);
        });
    return solver;
  }

  // The words themselves and not their file, which another machine or a later day may lack.
  py::dict saved() const {
    std::string words;
    for (boggle::WordId word = 0; word < lexicon().id_limit(); ++word) {
      words.append(lexicon().spelling(word)).append("\n");
    }
    return py::dict(py::arg("words") = py::bytes(words), py::arg("rules") = to_json(game_->rules()),
                    py::arg("fold_accents") = game_->folding().accents,
                    py::arg("distinct") = game_->folding().distinct,
                    py::arg("is_turkish") = game_->folding().turkish);
  }

  static std::unique_ptr<BoggleSolver> restore(std::string_view text, std::string_view rules,
                                               bool fold_accents, bool is_turkish,
                                               const std::string& distinct) {
    boggle::SharedGame game;
    run_long_call([&] {
      std::vector<std::string> words;
      while (!text.empty()) words.emplace_back(take_row(text, '\n'));
      LoadedList list =
          load_word_list(ListSource{{"of the pickle"}, words}, {true, {fold_accents, distinct}});
      list.folding.turkish = is_turkish;
      game = std::make_shared<boggle::Game>(std::move(list), boggle::parse_rules(rules, "rules"));
    });
    return std::make_unique<BoggleSolver>(std::move(game), best_kernel());
  }

  std::size_t word_count() const { return lexicon().id_limit(); }
  bool has_bonuses() const { return game_->has_bonuses(); }

  // As 64-bit integers.
  py::bytes scores(const Questions& questions) {
    const std::vector<std::uint64_t> scores = questions.answers_from(for_scores_, score_of);
    return {reinterpret_cast<const char*>(scores.data()), scores.size() * sizeof scores[0]};
  }

  py::list solve(const Questions& questions, bool with_paths, const py::object& make_result) {
    py::list results;
    for (const Solved& solved :
         questions.answers_from(with_paths ? for_paths_ : for_words_, Solved::of)) {
      const boggle::Answer& answer = solved.answer;
      results.append(call_python(
          make_result,
          py::make_tuple(solved.board, answer.score, answer.count, words_of(answer),
                         with_paths ? py::object(paths_of(answer)) : py::none(),
                         solved.bonus.empty() ? std::nullopt : std::optional(solved.bonus))));
    }
    return results;
  }

 private:
  using Pool = SolverPool<boggle::BatchSolver>;

  Pool pool(boggle::Detail detail) {
    const bool keeps_text = detail != boggle::Detail::kScore;
    return {input_for<boggle::Puzzle>({}),
            [=, this] { return boggle::BatchSolver(*game_, detail, kernel_, keeps_text); }};
  }

  const boggle::Lexicon& lexicon() const { return game_->lexicon(); }

  py::list words_of(const boggle::Answer& answer) {
    spellings_.resize(lexicon().id_limit());
    py::list words(answer.count);
    for (std::size_t i = 0; i < answer.count; ++i) {
      py::object& spelling = spellings_[answer.words[i]];
      if (!spelling) spelling = py::cast(lexicon().spelling(answer.words[i]));
      PyList_SET_ITEM(words.ptr(), i, spelling.inc_ref().ptr());
    }
    return words;
  }

  static py::list paths_of(const boggle::Answer& answer) {
    py::list paths(answer.count);
    for (std::size_t i = 0; i < answer.count; ++i) paths[i] = list_of_cells(answer.path(i));
    return paths;
  }

  boggle::SharedGame game_;
  Kernel kernel_;
  Pool for_scores_ = pool(boggle::Detail::kScore);
  Pool for_words_ = pool(boggle::Detail::kWords);
  Pool for_paths_ = pool(boggle::Detail::kPaths);
  std::vector<py::object> spellings_;  // made once each, and shared by all results
};

}  // namespace

void bind_boggle(py::module_& module) {
  module.def("is_built_in", [](std::string_view keyword, const std::string& name) {
    return keyword == "dice" ? boggle::FaceSet::is_built_in(name)
                             : keyword == "rules" && boggle::is_built_in_game(name);
  });
  py::class_<BoggleSolver>(module, "BoggleSolver")
      .def(py::init(&BoggleSolver::load))
      .def("saved", &BoggleSolver::saved)
      .def_static("restore", &BoggleSolver::restore, py::arg("words"), py::arg("rules"),
                  py::arg("fold_accents"), py::arg("is_turkish"), py::arg("distinct") = "")
      .def_property_readonly("word_count", &BoggleSolver::word_count)
      .def_property_readonly("has_bonuses", &BoggleSolver::has_bonuses)
      .def("scores", &BoggleSolver::scores)
      .def("solve", &BoggleSolver::solve);
}

}  // namespace gridwalk::python

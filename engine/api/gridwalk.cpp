#include "core/boggle/solver.h"
#include "engine/base/errors.h"
#include "engine/puzzles/boggle/board_reader.h"
#include "engine/puzzles/boggle/rules_file.h"
#include "engine/solving/caller_records.h"
#include "engine/solving/solver_pool.h"

namespace gridwalk {

class BoggleCaller {
 public:
  explicit BoggleCaller(const Game& game)
      : lexicon_(game.lexicon()), reader_(game), solver_(lexicon_, best_kernel(), share_out) {}

  template <typename Text>
  void solve(std::span<const Text> texts, BoggleDetail wanted, BoggleResult* results) {
    const auto detail = static_cast<boggle::Detail>(wanted);
    while (!texts.empty()) {
      std::size_t count = 0;
      for (std::size_t cells = 0;
           count < texts.size() && !boggle::Solver::is_full_group(count, cells); ++count) {
        results[count].error = read(texts[count], boards_[count]);
        cells += boards_[count].tiles.size();
      }
      solver_.solve(std::span(boards_).first(count), detail, answers_);
      for (std::size_t i = 0; i < count; ++i) {
        copy(answers_[i], detail, *results++);
        boggle::release_if_large(boards_[i], answers_[i]);
      }
      texts = texts.subspan(count);
    }
  }

 private:
  std::string_view read(std::string_view text, boggle::Board& board) {
    const Record& record = input_.record(text);
    const std::string_view error =
        record.error.empty() ? reader_.read(record, board) : record.error;
    if (!error.empty()) board.reset({});
    return error;
  }

  void copy(const boggle::Answer& answer, boggle::Detail detail, BoggleResult& result) const {
    if (answer.failure != boggle::Failure::kNone) {
      result.error = failure_message(answer.failure);
      return;
    }
    result.score = answer.score;
    result.count = answer.count;
    if (detail == boggle::Detail::kScore) return;
    result.words.resize(answer.count);
    for (std::size_t i = 0; i < answer.count; ++i) {
      result.words[i] = lexicon_.spelling(answer.words[i]);
      if (detail == boggle::Detail::kPaths) result.paths.push_back(path_of(answer.path(i)));
    }
  }

  const boggle::Lexicon& lexicon_;
  CallerInput input_{Puzzle::kBoggle};
  BoardReader reader_;
  boggle::Solver solver_;
  std::vector<boggle::Board> boards_{boggle::Solver::kGroup};
  std::vector<boggle::Answer> answers_{boggle::Solver::kGroup};
};

namespace {

Game game_of(const BoggleOptions& options) try {
  spell_options_with(
      [](std::string_view name) { return (name == "rules" ? "--" : "") + std::string(name); });
  const auto path = options.word_list.empty() ? std::nullopt : std::optional(options.word_list);
  return {load_word_list(path, {options.proper_names, options.fold_accents}),
          load_rules(options.rules), options.fold_accents};
} catch (const UsageError& error) {
  throw LoadError(error.what());
}

}  // namespace

// Without the attribute, g++ warns that the fields are more hidden than the class.
class [[gnu::visibility("default")]] Boggle::Loaded {
 public:
  explicit Loaded(const BoggleOptions& options) : game(game_of(options)) {}

  const Game game;
  SolverPool<BoggleCaller> callers{[this] { return std::make_unique<BoggleCaller>(game); }};
};

Boggle::Boggle(const BoggleOptions& options) : loaded_(std::make_shared<Loaded>(options)) {}

BoggleResult Boggle::solve(std::string_view board, BoggleDetail detail) const {
  BoggleResult result;
  loaded_->callers.lend([&](BoggleCaller& caller) {
    caller.solve(std::span<const std::string_view>(&board, 1), detail, &result);
  });
  return result;
}

std::vector<BoggleResult> Boggle::solve(std::span<const std::string> boards, BoggleDetail detail,
                                        int threads) const {
  return loaded_->callers.answer_all<BoggleResult>(
      boards, threads, [=](BoggleCaller& caller, auto some, BoggleResult* results) {
        caller.solve(some, detail, results);
      });
}

}  // namespace gridwalk

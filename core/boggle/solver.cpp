#include "core/boggle/solver.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

#include "core/boggle/hinter.h"
#include "core/boggle/kernels/lane_kernel.h"
#include "core/boggle/kernels/tally.h"
#include "core/boggle/large_board_solver.h"

namespace gridwalk::boggle {
namespace {

// Bonuses make a word's points depend on its path.
Wanted wanted_of(const Board& board, Detail detail) {
  if (!board.bonuses.empty()) return Wanted::kBestPaths;
  return detail == Detail::kPaths ? Wanted::kFirstPaths : Wanted::kWords;
}

}  // namespace

StepLimit budget_for(const Board& board) {
  return StepLimit(kStepsPerBoard + LevelSearch::kStepsPerCell * board.tiles.size());
}

class Solver::Impl {
 public:
  Impl(const Lexicon& lexicon, KernelSteps steps, ParallelFor parallel_for)
      : lexicon_(lexicon),
        lanes_(steps.make_lanes != nullptr ? steps.make_lanes(lexicon) : nullptr),
        tally_(lexicon, steps.sort),
        search_(lexicon, steps.advance),
        large_boards_(lexicon, search_, steps.advance, std::move(parallel_for)),
        tracer_(lexicon) {}

  std::size_t solve(std::span<const Board> boards, Detail detail, std::span<Answer> answers,
                    const std::function<bool()>& enough, bool with_hints);

 private:
  Failure solve_alone(const Board& board, Detail detail, Answer& answer);
  Failure large_boards(const Board& board, Wanted wanted, std::optional<SearchedCells> begun = {});
  Failure appraise_by_tracing(const Board& board);
  Failure trace_unfinished(const Board& board, Answer& answer);

  const Lexicon& lexicon_;
  std::unique_ptr<LaneKernel> lanes_;  // none for the portable kernel
  Tally tally_;
  LevelSearch search_;
  LargeBoardSolver large_boards_;
  Tracer tracer_;
  std::optional<Hinter> hinter_;
  StepLimit budget_;
  FoundWords found_words_;
  std::vector<std::size_t> declined_;
};

Solver::Solver(const Lexicon& lexicon, KernelSteps steps, ParallelFor parallel_for)
    : impl_(std::make_unique<Impl>(lexicon, steps, std::move(parallel_for))) {}

Solver::~Solver() = default;

std::size_t Solver::solve(std::span<const Board> boards, Detail detail, std::span<Answer> answers,
                          const std::function<bool()>& enough, bool with_hints) {
  return impl_->solve(boards, detail, answers, enough, with_hints);
}

std::size_t Solver::Impl::solve(std::span<const Board> boards, Detail detail,
                                std::span<Answer> answers, const std::function<bool()>& enough,
                                bool with_hints) {
  for (Answer& answer : answers.first(boards.size())) {
    answer.failure = Failure::kNone;
    answer.took_budget = false;
    answer.word_nodes.clear();
  }
  declined_.clear();
  if (lanes_) {
    lanes_->solve({boards, answers, detail, with_hints, tally_, declined_});
    std::sort(declined_.begin(), declined_.end());
  } else {
    declined_.resize(boards.size());
    std::iota(declined_.begin(), declined_.end(), 0);
  }
  for (std::size_t i = 0; i < boards.size() && detail == Detail::kPaths; ++i) {
    if (!std::ranges::binary_search(declined_, i))
      answers[i].failure = trace_unfinished(boards[i], answers[i]);
  }
  for (const std::size_t i : declined_) {
    if (i > 0 && enough && enough()) return i;
    Answer& answer = answers[i];
    answer.failure = solve_alone(boards[i], detail, answer);
    if (!with_hints || answer.failure != Failure::kNone) continue;
    if (!hinter_) hinter_.emplace(lexicon_);
    if (!hinter_->count(boards[i], answer.hints)) answer.failure = Failure::kOutOfSteps;
  }
  return boards.size();
}

Failure Solver::Impl::solve_alone(const Board& board, Detail detail, Answer& answer) {
  const Wanted wanted = wanted_of(board, detail);
  const std::size_t cells = board.tiles.size();
  std::optional<SearchedCells> searched;
  if (cells <= LargeBoardSolver::band_cells(board.size))
    searched = search_.run(lexicon_.trie(), board, {0, cells}, wanted);
  if (searched && searched->end == cells) {
    tally_.from_nodes(search_.found_nodes(), wanted, detail, answer);
  } else {
    answer.took_budget = true;
    if (const Failure failure = large_boards(board, wanted, searched); failure != Failure::kNone)
      return failure;
    tally_.from_words(found_words_, wanted, detail, answer);
  }
  if (answer.score > kMaxScore) return Failure::kScoreTooLarge;
  return detail == Detail::kPaths ? trace_unfinished(board, answer) : Failure::kNone;
}

Failure Solver::Impl::large_boards(const Board& board, Wanted wanted,
                                   std::optional<SearchedCells> begun) {
  budget_ = budget_for(board);
  if (large_boards_.run(board, wanted, budget_, found_words_, begun)) return Failure::kNone;
  if (wanted != Wanted::kBestPaths) return Failure::kOutOfSteps;
  const Failure failure = large_boards(board, Wanted::kFirstPaths);
  return failure == Failure::kNone ? appraise_by_tracing(board) : failure;
}

// Where there are too many walks to take them all. A best path cannot start before the first one.
Failure Solver::Impl::appraise_by_tracing(const Board& board) {
  budget_ = budget_for(board);
  tracer_.prepare(board, budget_);
  for (std::size_t i = 0; i < found_words_.words.size(); ++i) {
    Way& way = found_words_.ways[i];
    const std::string_view letters = lexicon_.letters(found_words_.words[i]);
    tracer_.find_best(letters, {tracer_.place(way.path.start()), board.tiles.size()});
    if (budget_.spent()) return Failure::kOutOfSteps;
    way = {{tracer_.path().front(), 0, PackedPath::kUnfinished},
           tracer_.value() + lexicon_.points_for_length(letters.size())};
  }
  return Failure::kNone;
}

// Of an unfinished path, only the start is sure.
Failure Solver::Impl::trace_unfinished(const Board& board, Answer& answer) {
  answer.traced_paths.clear();
  if (PackedPath::are_finished(answer.paths)) [[likely]]
    return Failure::kNone;
  budget_ = budget_for(board);
  tracer_.prepare(board, budget_);
  const bool may_be_known = answer.took_budget && board.bonuses.empty();
  for (std::size_t i = 0; i < answer.paths.size(); ++i) {
    if (answer.paths[i].finished()) continue;
    if (const auto* const known =
            may_be_known ? large_boards_.long_path(answer.words[i]) : nullptr) {
      answer.traced_paths[i] = *known;
      continue;
    }
    const std::string_view letters = lexicon_.letters(answer.words[i]);
    const std::size_t start = tracer_.place(answer.paths[i].start());
    if (board.bonuses.empty()) {
      tracer_.find_first(letters, {start, start + 1});
    } else {
      tracer_.find_best(letters, {start, start + 1});
    }
    if (budget_.spent()) return Failure::kOutOfSteps;
    answer.traced_paths[i].assign(tracer_.path().begin(), tracer_.path().end());
  }
  return Failure::kNone;
}

}  // namespace gridwalk::boggle

#include "core/boggle/solver.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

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

Budget budget_for(const Board& board) {
  constexpr std::uint64_t kStepsPerBoard = 500'000'000;
  return Budget(kStepsPerBoard + Sweep::kStepsPerCell * board.tiles.size());
}

class Solver::Means {
 public:
  Means(const Lexicon& lexicon, KernelSteps steps, ParallelFor parallel_for)
      : lexicon_(lexicon),
        lanes_(steps.make_lanes != nullptr ? steps.make_lanes(lexicon) : nullptr),
        tally_(lexicon, steps.sort),
        sweep_(lexicon, steps.advance),
        survey_(lexicon, sweep_, steps.advance, std::move(parallel_for)),
        tracer_(lexicon) {}

  std::size_t solve(std::span<const Board> boards, Detail detail, std::span<Answer> answers,
                    const std::function<bool()>& enough);

 private:
  Failure solve_alone(const Board& board, Detail detail, Answer& answer);
  Failure survey(const Board& board, Wanted wanted, std::optional<Swept> begun = {});
  Failure appraise_by_tracing(const Board& board);
  Failure trace_unfinished(const Board& board, Answer& answer);

  const Lexicon& lexicon_;
  std::unique_ptr<LaneKernel> lanes_;  // none for the portable kernel
  Tally tally_;
  Sweep sweep_;
  Survey survey_;
  Tracer tracer_;
  Budget budget_;
  Harvest harvest_;
  std::vector<std::size_t> declined_;
};

Solver::Solver(const Lexicon& lexicon, KernelSteps steps, ParallelFor parallel_for)
    : means_(std::make_unique<Means>(lexicon, steps, std::move(parallel_for))) {}

Solver::~Solver() = default;

std::size_t Solver::solve(std::span<const Board> boards, Detail detail, std::span<Answer> answers,
                          const std::function<bool()>& enough) {
  return means_->solve(boards, detail, answers, enough);
}

std::size_t Solver::Means::solve(std::span<const Board> boards, Detail detail,
                                 std::span<Answer> answers, const std::function<bool()>& enough) {
  for (Answer& answer : answers.first(boards.size())) {
    answer.failure = Failure::kNone;
    answer.took_budget = false;
    answer.word_nodes.clear();
  }
  declined_.clear();
  if (lanes_ && detail != Detail::kPaths) {
    lanes_->solve({boards, answers, detail, tally_, declined_});
    std::sort(declined_.begin(), declined_.end());
  } else {
    declined_.resize(boards.size());
    std::iota(declined_.begin(), declined_.end(), 0);
  }
  for (const std::size_t i : declined_) {
    if (i > 0 && enough && enough()) return i;
    answers[i].failure = solve_alone(boards[i], detail, answers[i]);
  }
  return boards.size();
}

Failure Solver::Means::solve_alone(const Board& board, Detail detail, Answer& answer) {
  const Wanted wanted = wanted_of(board, detail);
  const std::size_t cells = board.tiles.size();
  std::optional<Swept> swept;
  if (cells <= Survey::band_cells(board.size))
    swept = sweep_.run(lexicon_.trie(), board, {0, cells}, wanted);
  if (swept && swept->end == cells) {
    tally_.from_finds(sweep_.finds(), wanted, detail, answer);
  } else {
    answer.took_budget = true;
    if (const Failure failure = survey(board, wanted, swept); failure != Failure::kNone)
      return failure;
    tally_.from_harvest(harvest_, wanted, detail, answer);
  }
  if (answer.score > kMaxScore) return Failure::kScoreTooLarge;
  return detail == Detail::kPaths ? trace_unfinished(board, answer) : Failure::kNone;
}

Failure Solver::Means::survey(const Board& board, Wanted wanted, std::optional<Swept> begun) {
  budget_ = budget_for(board);
  if (survey_.run(board, wanted, budget_, harvest_, begun)) return Failure::kNone;
  if (wanted != Wanted::kBestPaths) return Failure::kOutOfSteps;
  const Failure failure = survey(board, Wanted::kFirstPaths);
  return failure == Failure::kNone ? appraise_by_tracing(board) : failure;
}

// Where there are too many walks to take them all. A best path cannot start before the first one.
Failure Solver::Means::appraise_by_tracing(const Board& board) {
  budget_ = budget_for(board);
  tracer_.prepare(board, budget_);
  for (std::size_t i = 0; i < harvest_.words.size(); ++i) {
    Way& way = harvest_.ways[i];
    const std::string_view letters = lexicon_.letters(harvest_.words[i]);
    tracer_.find_best(letters, {tracer_.place(way.path.start()), board.tiles.size()});
    if (budget_.spent()) return Failure::kOutOfSteps;
    way = {{tracer_.path().front(), 0, PackedPath::kUnfinished},
           tracer_.value() + lexicon_.points_for_length(letters.size())};
  }
  return Failure::kNone;
}

// Of an unfinished path, only the start is sure.
Failure Solver::Means::trace_unfinished(const Board& board, Answer& answer) {
  answer.traced_paths.clear();
  for (std::size_t i = 0; i < answer.paths.size(); ++i) {
    if (answer.paths[i].finished()) [[likely]]
      continue;
    if (answer.traced_paths.empty()) {
      budget_ = budget_for(board);
      tracer_.prepare(board, budget_);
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

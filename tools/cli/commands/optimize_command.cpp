// gridwalk optimize.

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/job/output_name.h"
#include "engine/puzzles/boggle/optimizer.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/boggle/shape.h"
#include "tools/cli/command.h"
#include "tools/cli/commands/puzzle_flags.h"
#include "tools/cli/exit_code.h"
#include "tools/cli/job_options.h"
#include "tools/cli/seed_option.h"
#include "tools/cli/signals.h"

namespace gridwalk {
namespace {

// Enough for the best 4x4 board, most times.
constexpr std::uint64_t kUsualEvaluations = 2'000'000;
constexpr std::uint64_t kMostTop = 100'000;

// Gives the boards of a ranking in order, to be solved and written as any others are.
Generator ranked_boards(const std::vector<std::vector<generate::Face>>& ranking,
                        const FaceSet& faces, Size size) {
  const auto new_maker = [&ranking, &faces, size](const OnTrouble&) -> Maker {
    return [&ranking, &faces, size, next = std::size_t{0}](Random&, MadePuzzle& made) mutable {
      made.size = size;
      made.plain = faces.write_board(size, ranking[next++], made.board);
      return std::string();
    };
  };
  return {Puzzle::kBoggle, new_maker, {}};
}

int run_optimize(const Arguments& arguments) {
  const Stopwatch wall;
  Job job = job_from(arguments, Puzzle::kBoggle);
  const Shape shape = Shape::of_size(arguments.size("size").value_or(Size{4, 4}));
  const SharedGame game = game_from(arguments);
  const FaceSet faces = FaceSet::of_letters(game->lexicon().alphabet(), false);
  // Not in one initialiser: g++ 12 frees a nested aggregate twice if a later value throws.
  generate::AnnealRequest request;
  request.tray = {shape.size, shape.cells, faces.dice(), true};
  request.palette = faces.palette(*game);
  request.count_words = arguments.choice("maximize", {"score", "words"}) == 1;
  request.top = arguments.number("top", 1, kMostTop).value_or(1);
  request.stop_at = arguments.number("stop-at").value_or(UINT64_MAX);
  const OptimizeOptions options{
      seed_from(arguments),
      arguments.number("evaluations", 1, INT64_MAX).value_or(kUsualEvaluations), job.threads,
      job.kernel};

  // Everything that could be refused is, before the search.
  std::vector<std::vector<generate::Face>> ranking;
  job.task = std::make_unique<BoggleTask>(
      TaskOptions{
          std::make_unique<GeneratedOrigin>(ranked_boards(ranking, faces, shape.size), 0, false),
          format_from(arguments), false, job.kernel},
      game);
  const std::atomic<bool>* const stop = catch_stop_signals();
  job.opened_output = make_output(job.output);
  warn_if_misnamed(job.output.path, job.task->settings());
  allow_a_slow_stop();  // the best boards so far are worth waiting for

  const generate::Leaderboard best = optimize(request, options, stop);
  for (const auto& entry : best.entries()) ranking.push_back(entry.faces);
  job.generated = ranking.size();
  job.threads = 1;  // one maker must give all the boards
  Report unused;
  run_job(job, unused);
  log_info("best {} in {:.1f} s; threads {}, kernel {}, word list {}", best.best_value(),
           wall.seconds(), options.threads, kernel_name(options.kernel), game->list_hash());
  if (caught_signal() != 0) throw Interrupted();
  return kExitAnswered;
}

}  // namespace

Command optimize_command() {
  const Options own{{"size", "RxC", "rows and columns (default: 4x4)"},
                    {"maximize", "score|words", "what makes a board best (default: score)"},
                    {"top", "K", "how many different boards to write, best first (default: 1)"},
                    {"evaluations", "N", "the most boards to try (default: 2000000)"},
                    {"stop-at", "VALUE", "stop once a board has this score, or this many words"}};
  return {"optimize",
          "",
          "Search for the highest-scoring Boggle boards of a size.",
          "gridwalk optimize --size 3x3 --seed 1 --evaluations 100000 --fields board,score",
          joined({own, seed_options(), boggle_options(), format_options(), output_options(),
                  machine_options()}),
          nullptr,
          run_optimize};
}

}  // namespace gridwalk

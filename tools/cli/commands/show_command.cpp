// gridwalk show.
#include "engine/results/show/show_task.h"
#include "tools/cli/command.h"
#include "tools/cli/exit_code.h"
#include "tools/cli/job_options.h"
#include "tools/cli/signals.h"
#include "tools/options/puzzle_flags.h"

namespace gridwalk {
namespace {

int run_show(const Arguments& arguments) {
  Job job = job_from(arguments);
  job.input.cells = UsualPuzzle::kCells;
  const ShowOptions show{arguments.has("html"), wants_colour(job), arguments.text("word")};
  std::vector<Artist> artists;
  for_each_puzzle([&]<typename Puzzle>(Puzzle puzzle) {
    // One with no flags here must not read those of show, such as --word, as its own.
    const Flags<Puzzle> flags = flags_of(puzzle);
    const auto options =
        flags.drawing.empty() ? typename Puzzle::Options{} : flags.options_from(arguments);
    Puzzle::describe_input(options, job.input);
    artists.push_back(Puzzle::artist(options, show));
  });
  job.task = std::make_unique<ShowTask>(std::move(artists), show, job.input);
  Report report;
  run_job(job, report, catch_stop_signals());
  return report.counts.problems() > 0 ? kExitProblems : kExitAnswered;
}

}  // namespace

Command show_command() {
  Options own{{"html", "", "write one page, on which choosing a word draws its path"},
              {"word", "WORD", "draw this word's path on each Boggle board"}};
  for_each_puzzle([&](auto puzzle) { own = joined({own, flags_of(puzzle).drawing}); });
  return {"show",
          "[FILE...]",
          "Draw results: boards, words, paths and captured cells.",
          "echo pers/latg/sine/ters | gridwalk boggle | gridwalk show --word plates",
          joined({own, output_options()}),
          nullptr,
          run_show};
}

}  // namespace gridwalk

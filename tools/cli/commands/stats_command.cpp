// gridwalk stats.
#include "engine/commands/stats.h"
#include "engine/puzzles/table.h"
#include "tools/cli/command.h"
#include "tools/cli/exit_code.h"
#include "tools/options/shared_options.h"

namespace gridwalk {
namespace {

int run_stats(const Arguments& arguments) {
  arguments.forbid_together("json", "top");
  InputOptions input = input_from(arguments);
  input.cells = UsualPuzzle::kCells;
  if (arguments.has("json")) {
    const Figures figures = figures_of(arguments.operands(), input);
    print(to_json(figures));
    return figures.errors > 0 ? kExitProblems : kExitAnswered;
  }
  const Summary summary =
      summarise(arguments.operands(), input, arguments.number("top", 0, 100'000).value_or(10));
  print(summary_text(summary));
  return summary.errors + summary.unreadable > 0 ? kExitProblems : kExitAnswered;
}

}  // namespace

Command stats_command() {
  return {"stats",
          "[FILE...]",
          "Summarise results: percentiles, a histogram, top boards and words.",
          "gridwalk generate boggle --count 1000 --seed 1 | gridwalk stats",
          {{"top", "K", "how many boards and words to list (default: 10)"},
           {"json", "", "write the line that a solver's --summary does"}},
          nullptr,
          run_stats};
}

}  // namespace gridwalk

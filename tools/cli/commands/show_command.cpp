// gridwalk show.
#include <unistd.h>

#include <cstdlib>

#include "engine/results/show/show_task.h"
#include "tools/cli/command.h"
#include "tools/cli/commands/puzzle_flags.h"
#include "tools/cli/exit_code.h"
#include "tools/cli/job_options.h"
#include "tools/cli/signals.h"

namespace gridwalk {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool wants_colour(const Job& job) {
  return job.output.path.empty() && ::isatty(STDOUT_FILENO) == 1 &&
         environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

int run_show(const Arguments& arguments) {
  Job job = job_from(arguments, Puzzle::kBoggle);
  ShowOptions options{arguments.has("html"),         wants_colour(job),
                      arguments.text("word"),        rules_from(arguments),
                      arguments.has("fold-accents"), symbols_from(arguments, job.input)};
  job.task = std::make_unique<ShowTask>(std::move(options), job.input);
  Report report;
  run_job(job, report, catch_stop_signals());
  return report.counts.problems() > 0 ? kExitProblems : kExitAnswered;
}

// Those that decide which paths a board has.
Options path_options() {
  Options options = boggle_options();
  std::erase_if(options, [](const Option& option) {
    return option.name == "dict" || option.name == "min-length" || option.name == "proper-names";
  });
  return options;
}

}  // namespace

Command show_command() {
  const Options own{{"html", "", "write one page, on which choosing a word draws its path"},
                    {"word", "WORD", "draw this word's path on each Boggle board"}};
  return {"show",
          "[FILE...]",
          "Draw results: boards, words, paths and captured cells.",
          "echo pers/latg/sine/ters | gridwalk boggle | gridwalk show --word plates",
          joined({own, path_options(), regions_options(), output_options()}),
          nullptr,
          run_show};
}

}  // namespace gridwalk

// gridwalk boggle, search and regions.
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/regions/puzzle.h"
#include "engine/puzzles/search/puzzle.h"
#include "tools/cli/command.h"
#include "tools/cli/commands/puzzle_flags.h"
#include "tools/cli/job_options.h"

namespace gridwalk {
namespace {

Job boggle_job(const Arguments& arguments) {
  Job job = job_from(arguments, Puzzle::kBoggle);
  TaskOptions task = reading_task(arguments, job);
  job.task = std::make_unique<BoggleTask>(std::move(task), game_from(arguments));
  return job;
}

Job search_job(const Arguments& arguments) {
  Job job = job_from(arguments, Puzzle::kSearch);
  SearchOptions search = search_from(arguments, job.input);
  job.task = std::make_unique<SearchTask>(reading_task(arguments, job), std::move(search));
  return job;
}

Job regions_job(const Arguments& arguments) {
  Job job = job_from(arguments, Puzzle::kRegions);
  RegionsSymbols symbols = symbols_from(arguments, job.input);
  job.task = std::make_unique<RegionsTask>(reading_task(arguments, job), std::move(symbols));
  return job;
}

Options solving(const Options& own) {
  return joined({own, format_options(), input_options(), job_options()});
}

}  // namespace

Command boggle_command() {
  return {"boggle",
          "[FILE...]",
          "Find every listed word on each board.",
          "echo pers/latg/sine/ters | gridwalk boggle --fields board,score,count",
          solving(boggle_options()),
          boggle_job};
}

Command search_command() {
  return {"search",
          "[FILE...]",
          "Say whether a word lies on a board, and where.",
          "echo ABCE/SFCS/ADEE | gridwalk search --word SEE",
          solving(search_options()),
          search_job};
}

Command regions_command() {
  return {"regions",
          "[FILE...]",
          "Capture each region of O that does not reach the border.",
          "echo XXX/XOX/XXX | gridwalk regions",
          solving(regions_options()),
          regions_job};
}

}  // namespace gridwalk

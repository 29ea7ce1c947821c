// The three commands that every puzzle has: its own, which solves, and generate and verify.
#include "engine/commands/show.h"
#include "engine/io/byte_source.h"
#include "tools/cli/board_as_file.h"
#include "tools/cli/command.h"
#include "tools/cli/job_options.h"
#include "tools/options/puzzle_tasks.h"

namespace gridwalk {
namespace {

template <typename Puzzle>
Job solving_job(const Arguments& arguments) {
  check_inputs_of_solver(arguments.operands());
  Job job = job_from(arguments);
  const bool draws = arguments.choice("format", {"text", "jsonl", "csv", "tsv"}) == 0;
  TaskOptions task{
      .format = draws ? format_to_draw(arguments.text("fields")) : format_from(arguments),
      .kernel = job.kernel,
      .reducing = reducing_from(arguments)};
  if (draws && arguments.has("keep")) {
    throw UsageError("keep", "a drawing has no place for it; choose another --format");
  }
  auto options = options_from<Puzzle>(arguments, job.input);
  if (draws) {
    const ShowOptions show{false, wants_colour(job), {}};
    InputOptions results;
    Puzzle::describe_input(options, results);
    task.make_redraw = drawings_by(Puzzle::artist(options, show), show, results);
  }
  job.task = reading_task(lines_from<Puzzle>(arguments, std::move(options)), job.input, task);
  return job;
}

template <typename Puzzle>
Job generating_job(const Arguments& arguments) {
  Job job = job_from(arguments);
  job.files = requests_from<Puzzle>(arguments, job.input);
  for (const std::string& file : job.files) check_input(file);
  if (job.files.empty()) job.generated = count_from(arguments);
  job.task = generating_task_from<Puzzle>(arguments, job.input, seed_of_job);
  return job;
}

template <typename Puzzle>
Job verifying_job(const Arguments& arguments) {
  Job job = job_from(arguments);
  job.kernel = Kernel::kPortable;
  job.task = verifying_task_from<Puzzle>(arguments, job.input);
  return job;
}

}  // namespace

void add_solve_commands(std::vector<Command>& commands) {
  const Options before{
      {"board", "TEXT", "solve this board, written as in a file; repeatable", true}};
  const Options after = joined({without(format_options(), {"format"}),
                                {{"format", "jsonl|csv|tsv|text",
                                  "the syntax of the results, or text to draw them (default: as "
                                  "the output is named, or jsonl)"}},
                                input_options(),
                                job_options()});
  for_each_puzzle([&]<typename Puzzle>(Puzzle puzzle) {
    const Flags<Puzzle> flags = flags_of(puzzle);
    commands.push_back({std::string(Puzzle::kName), "[FILE...]", flags.solve.summary,
                        flags.solve.example, joined({before, solve_options(flags), after}),
                        solving_job<Puzzle>});
  });
}

void add_generate_commands(std::vector<Command>& commands) {
  for_each_puzzle([&]<typename Puzzle>(Puzzle puzzle) {
    const Flags<Puzzle> flags = flags_of(puzzle);
    commands.push_back({"generate " + std::string(Puzzle::kName), "", flags.generate.summary,
                        flags.generate.example,
                        joined({generate_options(flags), format_options(), job_options()}),
                        generating_job<Puzzle>});
  });
}

void add_verify_commands(std::vector<Command>& commands) {
  const Options after =
      joined({format_options(), input_options(), without(job_options(), {"kernel"})});
  for_each_puzzle([&]<typename Puzzle>(Puzzle puzzle) {
    const Flags<Puzzle> flags = flags_of(puzzle);
    commands.push_back({"verify " + std::string(Puzzle::kName), "[FILE...]", flags.verify.summary,
                        flags.verify.example, joined({verify_options(flags), after}),
                        verifying_job<Puzzle>});
  });
}

}  // namespace gridwalk

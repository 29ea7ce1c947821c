// The three commands that every puzzle has: its own, which solves, and generate and verify.
#include "engine/base/errors.h"
#include "engine/results/show/show_task.h"
#include "engine/results/verify/verify_task.h"
#include "tools/cli/board_as_file.h"
#include "tools/cli/command.h"
#include "tools/cli/commands/puzzle_flags.h"
#include "tools/cli/job_options.h"

namespace gridwalk {
namespace {

// Also tells the job's reader of them.
template <typename Puzzle>
auto options_for(const Arguments& arguments, Job& job) {
  auto options = flags_of(Puzzle{}).options_from(arguments);
  job.input.cells = Puzzle::kCells;
  Puzzle::describe_input(options, job.input);
  // Where there is a list of words, the column is that list's.
  if (Puzzle::kCells.has_words && !arguments.has("words")) {
    job.input.word_column = arguments.text("word-column").value_or(job.input.word_column);
  }
  return options;
}

template <typename Puzzle>
Job solving_job(const Arguments& arguments) {
  check_inputs_of_solver(arguments.operands());
  Job job = job_from(arguments);
  const bool draws = arguments.choice("format", {"text", "jsonl", "csv", "tsv"}) == 0;
  const TaskOptions task{draws ? format_to_draw(arguments.text("fields")) : format_from(arguments),
                         job.kernel};
  auto options = options_for<Puzzle>(arguments, job);
  if (!draws) {
    job.task = reading_task(Puzzle::lines(std::move(options)), job.input, task);
    return job;
  }
  const ShowOptions show{false, wants_colour(job), {}};
  InputOptions results;
  Puzzle::describe_input(options, results);
  Artist artist = Puzzle::artist(options, show);
  job.task =
      std::make_unique<DrawnTask>(reading_task(Puzzle::lines(std::move(options)), job.input, task),
                                  std::move(artist), show, results);
  return job;
}

template <typename Puzzle>
Job generating_job(const Arguments& arguments) {
  arguments.forbid_together("unique", "shard");
  Job job = job_from(arguments);
  const TaskOptions task{format_from(arguments), job.kernel, arguments.has("prompts")};
  if (task.prompts && task.format.syntax != Syntax::kJsonl) {
    throw UsageError("--prompts are JSON Lines, and cannot have another --format");
  }
  job.generated = arguments.number("count", 0, INT64_MAX).value_or(1);
  const Generator generator = Puzzle::generator(flags_of(Puzzle{}).order_from(arguments), task);
  job.task = generating_task(generator, seed_from(arguments), arguments.has("unique"), task);
  return job;
}

template <typename Puzzle>
Job verifying_job(const Arguments& arguments) {
  Job job = job_from(arguments);
  Checks checks = Puzzle::checks(options_for<Puzzle>(arguments, job));
  const double sample = arguments.fraction("sample").value_or(1);
  if (sample == 0) throw UsageError("--sample 0 would check nothing");
  if (sample < 1) log_info("checking {:g}% of the records", 100 * sample);
  job.kernel = Kernel::kPortable;
  job.task =
      std::make_unique<VerifyTask>(std::move(checks), job.input, format_from(arguments), sample);
  return job;
}

}  // namespace

void add_solve_commands(std::vector<Command>& commands) {
  const Options before{
      {"board", "TEXT", "solve this board, written as in a file; repeatable", true}};
  const Options after =
      joined({without(format_options(), {"format"}),
              {{"format", "jsonl|csv|tsv|text",
                "the syntax of the results, or text to draw them (default: jsonl)"}},
              input_options(),
              job_options()});
  for_each_puzzle([&]<typename Puzzle>(Puzzle puzzle) {
    const Flags<Puzzle> flags = flags_of(puzzle);
    commands.push_back({std::string(Puzzle::kName), "[FILE...]", flags.solve.summary,
                        flags.solve.example, joined({before, flags.playing, after}),
                        solving_job<Puzzle>});
  });
}

void add_generate_commands(std::vector<Command>& commands) {
  const Options before =
      joined({{{"count", "N", "how many puzzles (default: 1)"}}, seed_options()});
  const Options after{{"unique", "", "no board is a rotation or reflection of an earlier one"},
                      {"prompts", "", "write {question, answer, metadata} records"}};
  for_each_puzzle([&]<typename Puzzle>(Puzzle puzzle) {
    const Flags<Puzzle> flags = flags_of(puzzle);
    commands.push_back({"generate " + std::string(Puzzle::kName), "", flags.generate.summary,
                        flags.generate.example,
                        joined({before, flags.ordering, after, format_options(), job_options()}),
                        generating_job<Puzzle>});
  });
}

void add_verify_commands(std::vector<Command>& commands) {
  const Options after =
      joined({{{"sample", "SHARE", "check only this share of the records, such as 0.01"}},
              format_options(),
              input_options(),
              without(job_options(), {"kernel"})});
  for_each_puzzle([&]<typename Puzzle>(Puzzle puzzle) {
    const Flags<Puzzle> flags = flags_of(puzzle);
    commands.push_back({"verify " + std::string(Puzzle::kName), "[FILE...]", flags.verify.summary,
                        flags.verify.example, joined({flags.playing, after}),
                        verifying_job<Puzzle>});
  });
}

}  // namespace gridwalk

// gridwalk slurm.
#include <fmt/format.h>

#include "engine/base/errors.h"
#include "engine/io/stream.h"
#include "tools/cli/command.h"
#include "tools/cli/output_format.h"
#include "tools/cli/slurm/submission.h"

namespace gridwalk {
namespace {

constexpr std::uint64_t kMostShards = 100'000;

// These go to sbatch under the same names.
Options resource_options() {
  return {{"partition,p", "NAME", "the partition to run in"},
          {"account,A", "NAME", "the account to charge"},
          {"qos", "NAME", "the quality of service"},
          {"time,t", "TIME", "the time limit of each shard, and of the merge"},
          {"cpus-per-task,c", "N", "CPUs, and so threads, for each shard"},
          {"mem", "SIZE", "memory for each shard, and for the merge"}};
}

// A value is joined to its option, so that it is never taken for another. An empty one cannot be.
void repeat_option(const Option& option, const Arguments& arguments, Words& words) {
  const std::string name = fmt::format("--{}", option.long_name());
  for (const std::string& value : arguments.all(option.long_name())) {
    words.push_back(value.empty() ? name : fmt::format("{}={}", name, value));
    if (value.empty() && !option.value.empty()) words.emplace_back();
  }
}

Words sbatch_options_from(const Arguments& arguments) {
  Words words;
  for (const Option& option : resource_options()) repeat_option(option, arguments, words);
  for (const std::string& word : arguments.all("sbatch")) {
    if (!word.starts_with('-')) {
      throw UsageError(
          fmt::format("--sbatch: '{}' is not an option, as in --sbatch=--nice=5", word));
    }
    if (word.starts_with("--ar") || word.starts_with("-a")) {
      throw UsageError(
          "sbatch", word + " would make an array of the merge too; see --shards and --max-running");
    }
    words.push_back(word);
  }
  return words;
}

// The output, the errors and the report are the merge's, and every shard resumes.
Words shared_options(const Command& command, const Arguments& given) {
  Words words;
  for (const Option& option : command.options) {
    const std::string_view name = option.long_name();
    if (!given.has(name)) continue;
    if (name == "shard" || name == "plan" || name == "fail-fast" || name == "estimate" ||
        name == "help") {
      throw UsageError(fmt::format("--{} cannot be used in the command that slurm runs", name));
    }
    if (option.names_file() && is_stream(*given.text(name))) {
      throw UsageError(fmt::format("--{}: other machines cannot use {}; name a regular file", name,
                                   *given.text(name)));
    }
    if (name != "output" && name != "errors" && name != "report" && name != "resume")
      repeat_option(option, given, words);
  }
  return words;
}

// Makes the job as a shard will, so that a mistake shows now and not in the queue.
Plan plan_of(const Command& command, Words options, const ClusterJob& cluster) {
  if (cluster.errors) options.push_back("--errors=" + *cluster.errors);
  options.emplace_back("--");
  options.insert(options.end(), cluster.inputs.begin(), cluster.inputs.end());
  Job job = command.make_job(parse_arguments(command, options));
  job.command = command.name;
  return make_plan(job, cluster.shards);
}

int run_slurm(const Arguments& arguments) {
  arguments.require("shards");
  arguments.forbid_together("wait", "dry-run");
  Words words = arguments.operands();
  const Command* const command = take_command(words);
  if (command == nullptr || command->make_job == nullptr) {
    throw UsageError("slurm needs a batch command after --, as in: -- boggle boards.txt -o OUT");
  }
  Arguments given = parse_arguments(*command, words);
  choose_format(*command, given);
  ClusterJob job{WorkFolder(given.text("output").value_or("")),
                 *arguments.number("shards", 1, kMostShards),
                 arguments.number("max-running", 1, kMostShards),
                 sbatch_options_from(arguments),
                 {},
                 given.operands(),
                 given.has("threads"),
                 given.text("report"),
                 given.text("errors"),
                 given.text("format"),
                 !given.has("no-lock")};
  Words options = shared_options(*command, given);

  // A seed that was left to chance is drawn once, and kept by later submissions.
  bool seeded =
      given.has("seed") || std::ranges::count(command->options, "seed", &Option::name) == 0;
  const auto adopt_seed = [&](const Settings& settings) {
    const auto seed = setting(settings, "seed");
    if (seed && !std::exchange(seeded, true)) options.push_back("--seed=" + *seed);
  };
  adopt_seed(job.folder.earlier_settings());
  const Plan plan = plan_of(*command, options, job);
  adopt_seed(plan.settings);

  job.command = arguments.operands();
  job.command.resize(job.command.size() - words.size());
  job.command.insert(job.command.end(), options.begin(), options.end());
  return submit_job(job, plan,
                    arguments.has("dry-run") ? Submitting::kDryRun
                    : arguments.has("wait")  ? Submitting::kAndWait
                                             : Submitting::kAndReturn);
}

}  // namespace

Command slurm_command() {
  return {
      "slurm",
      "-- COMMAND [ARGUMENT...]",
      "Run a batch command on a Slurm cluster, in shards.",
      "gridwalk slurm --shards 64 --dry-run -- generate boggle --count 1000000 -o boards.jsonl.zst",
      joined({{{"shards", "N", "how many tasks share the job"},
               {"max-running", "N", "the most shards that run at once (default: no limit)"},
               {"wait", "", "stay until the job ends, and give its exit code"},
               {"dry-run", "", "print the scripts, and submit nothing"}},
              resource_options(),
              {{"sbatch", "OPTION", "any other option of sbatch, as one word; repeatable", true}}}),
      nullptr,
      run_slurm};
}

}  // namespace gridwalk

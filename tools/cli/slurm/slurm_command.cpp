// gridwalk slurm.
#include <fmt/format.h>

#include "engine/base/errors.h"
#include "engine/io/partial_file.h"
#include "tools/cli/command.h"
#include "tools/cli/slurm/cluster_job.h"

namespace gridwalk {
namespace {

constexpr std::uint64_t kMostShards = 100'000;

struct SlurmSettings {
  std::optional<std::uint64_t> shards;
  std::optional<std::uint64_t> most_running;
  bool waits = false;
  bool is_dry_run = false;
  std::string resource;  // each goes to sbatch as it was given
  Words sbatch;
};

// These go to sbatch under the same names.
constexpr std::array<std::string_view, 6> kResources{"partition", "account",       "qos",
                                                     "time",      "cpus-per-task", "mem"};

// A value is joined to its option, so that it is never taken for another. An empty one cannot be.
void repeat_option(const Option& option, Words& words) {
  const std::string name = fmt::format("--{}", option.name);
  for (const std::string& value : option.values) {
    words.push_back(value.empty() ? name : fmt::format("{}={}", name, value));
    if (value.empty() && option.type != Option::Type::kSwitch) words.emplace_back();
  }
}

Words sbatch_options_of(Options& options, const Words& others) {
  Words words;
  for (const std::string_view name : kResources) repeat_option(*options.find(name), words);
  for (const std::string& word : others) {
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

// The output, the errors and the report are the merge's, and every shard resumes. So is the limit
// on errors, unless it is one for each file.
Words shared_options(const Options& given) {
  Words words;
  for (const Option& option : given.all()) {
    const std::string_view name = option.name;
    if (!given.has(name)) continue;
    if (name == "shard" || name == "plan" || name == "fail-fast" || name == "estimate" ||
        name == "help") {
      throw UsageError(fmt::format("--{} cannot be used in the command that slurm runs", name));
    }
    if (option.names_file() && is_stream(option.values.front())) {
      throw UsageError(fmt::format("--{}: other machines cannot use {}; name a regular file", name,
                                   option.values.front()));
    }
    if (name == "max-errors" && !given.has("output-dir")) continue;
    if (name != "output" && name != "errors" && name != "report" && name != "resume")
      repeat_option(option, words);
  }
  return words;
}

// Makes the job as a shard will, so that a mistake shows now and not in the queue.
Job job_of_shards(const Command& command, Words options, const ClusterJob& cluster) {
  if (cluster.errors) options.push_back("--errors=" + *cluster.errors);
  if (cluster.has_output_folder) options.emplace_back("--resume");
  options.emplace_back("--");
  options.insert(options.end(), cluster.inputs.begin(), cluster.inputs.end());
  CommandLine line(command);
  line.parse(options);
  line.find_inputs();
  Job job = line.make_job();
  if (const auto folder = line.output_folder()) folder->check(job, line.inputs);
  return job;
}

int run_slurm(CommandLine& slurm, const SlurmSettings& settings) {
  slurm.options.apply();
  if (!settings.shards) throw UsageError("--shards is required");
  slurm.options.refuse_together("wait", "dry-run");
  Words words = slurm.source.files;
  const Command* const command = take_command(words);
  if (command == nullptr || CommandLine(*command).run) {
    throw UsageError("slurm needs a batch command after --, as in: -- boggle boards.txt -o OUT");
  }
  CommandLine line(*command);
  line.parse(words);
  line.choose_format();
  Options& chosen = line.options;
  const std::optional<OutputFolder> results = line.output_folder();
  ClusterJob job{results ? WorkFolder(*results) : WorkFolder(chosen.given("output").value_or("")),
                 *settings.shards,
                 settings.most_running,
                 sbatch_options_of(slurm.options, settings.sbatch),
                 {},
                 line.source.files,
                 chosen.has("threads"),
                 chosen.given("report"),
                 chosen.given("errors"),
                 chosen.given("format"),
                 !chosen.has("no-lock"),
                 results.has_value(),
                 chosen.given("max-errors")};
  Words options = shared_options(chosen);
  line.find_inputs();
  if (Option* const limit = chosen.find("max-errors")) limit->apply();
  job.max_errors = line.max_errors();

  // A seed that was left to chance is drawn once, and kept by later submissions.
  bool seeded = chosen.has("seed") || chosen.find("seed") == nullptr;
  const auto adopt_seed = [&](const StoredSettings& stored) {
    const auto seed = setting(stored, "seed");
    if (seed && !std::exchange(seeded, true)) options.push_back("--seed=" + *seed);
  };
  if (!results) adopt_seed(job.folder.earlier_settings());
  const Job whole = job_of_shards(*command, options, job);
  const auto plan = results ? std::nullopt : std::optional(make_plan(whole, job.shards));
  adopt_seed(whole.task.settings);

  job.command = slurm.source.files;
  job.command.resize(job.command.size() - words.size());
  job.command.insert(job.command.end(), options.begin(), options.end());
  return submit_job(job, plan,
                    settings.is_dry_run ? Submitting::kDryRun
                    : settings.waits    ? Submitting::kAndWait
                                        : Submitting::kAndReturn);
}

}  // namespace

void declare_slurm(CommandLine& line) {
  const auto settings = std::make_shared<SlurmSettings>();
  Options& options = line.options;
  options.group(group::kOwn);
  options.number("shards", settings->shards, "how many tasks share the job", 1, kMostShards);
  options.number("max-running", settings->most_running,
                 "the most shards that run at once (default: no limit)", 1, kMostShards);
  options.flag("wait", settings->waits, "stay until the job ends, and give its exit code");
  options.flag("dry-run", settings->is_dry_run, "print the scripts, and submit nothing");
  options.text("partition", settings->resource, "the partition to run in").letter = 'p';
  options.text("account", settings->resource, "the account to charge").letter = 'A';
  options.text("qos", settings->resource, "the quality of service");
  options.text("time TIME", settings->resource, "the time limit of each shard, and of the merge")
      .letter = 't';
  options.text("cpus-per-task N", settings->resource, "CPUs, and so threads, for each shard")
      .letter = 'c';
  options.text("mem SIZE", settings->resource, "memory for each shard, and for the merge");
  options.texts("sbatch OPTION", settings->sbatch,
                "any other option of sbatch, as one word; repeatable");
  line.run = [&line, settings] { return run_slurm(line, *settings); };
}

}  // namespace gridwalk

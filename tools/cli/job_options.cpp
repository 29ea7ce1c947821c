#include "tools/cli/job_options.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <random>

#include "engine/base/cpu_count.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/io/byte_source.h"
#include "engine/io/partial_file.h"
#include "engine/job/job_state.h"

namespace gridwalk {
namespace {

constexpr std::uint64_t kMostThreads = 1024;

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::optional<Shard> shard_from(const Arguments& arguments) {
  const auto text = arguments.text("shard");
  if (!text) return std::nullopt;
  const std::size_t slash = text->find('/');
  const auto index = whole_number(text->substr(0, slash));
  const auto count =
      slash == std::string::npos ? std::nullopt : whole_number(text->substr(slash + 1));
  if (index && count && *index < *count) return Shard{*index, *count};
  throw UsageError(fmt::format("--shard: '{}' is not I/N with I from 0 to N-1, as in 0/8", *text));
}

std::optional<std::uint64_t> saved_seed(const Arguments& arguments) {
  if (!arguments.has("resume") || !arguments.has("output")) return std::nullopt;
  const std::string output = follow_links(*arguments.text("output"));
  for (const std::string& path : {checkpoint_path(output), manifest_path(output)}) {
    if (const auto state = read_state(path)) {
      return whole_number(setting(state->settings, "seed").value_or(""));
    }
  }
  return std::nullopt;
}

}  // namespace

Options seed_options() {
  return {
      {"seed", "S", "the same seed gives the same output (default: a new one, which is logged)"}};
}

Options machine_options() {
  return {{"threads", "N", "threads to use (default: every CPU that the process may use)"},
          {"kernel", "auto|avx512|avx2|neon|portable",
           "the instruction set (default: the CPU's best)"}};
}

Options format_options() {
  return {{"fields", "a,b,c", "which fields to write, in order; work for others is not done"},
          {"format", "jsonl|csv|tsv", "the syntax of the results (default: jsonl)"}};
}

Options input_options() {
  return {{"input-format", "auto|lines|grid|json|csv",
           "the form of the input (default: tell by looking)"},
          {"size", "RxC", "rows and columns of boards whose text does not show them"},
          {"board-column", "NAME", "the CSV column or JSON key of the board (default: board)"}};
}

Options output_options() {
  return {
      {"output,o", "FILE", "write here, once the run has finished; .gz and .zst are compressed"}};
}

Options job_options() {
  return joined({output_options(),
                 {{"resume", "", "start the job, continue it, or find it done; needs -o"},
                  {"shard", "I/N", "do share I of N, from 0; merge joins the parts"},
                  {"plan", "FILE", "with --shard: the split that slurm worked out"},
                  {"report", "FILE", "write the counts and timing as JSON"},
                  {"fail-fast", "", "stop at the first record that is bad, undecided or wrong"}},
                 machine_options()});
}

int threads_from(const Arguments& arguments) {
  const auto threads = arguments.number("threads", 1, kMostThreads);
  return threads ? static_cast<int>(*threads) : usable_cpus();
}

Kernel kernel_from(const Arguments& arguments) {
  if (arguments.choice("kernel", {"auto", "avx512", "avx2", "neon", "portable"}).value_or(0) == 0) {
    return best_kernel();
  }
  const Kernel kernel = *kernel_named(*arguments.text("kernel"));
  if (cpu_runs(kernel)) return kernel;
  throw UsageError(fmt::format("--kernel: this CPU cannot run {}; its best is {}",
                               kernel_name(kernel), kernel_name(best_kernel())));
}

FormatOptions format_from(const Arguments& arguments) {
  return {arguments.choice<Syntax>("format", {"jsonl", "csv", "tsv"}).value_or(Syntax::kJsonl),
          arguments.text("fields")};
}

std::optional<Neighbours> neighbours_from(const Arguments& arguments) {
  const auto chosen = arguments.choice("neighbours", {"4", "8"});
  if (!chosen) return std::nullopt;
  return *chosen == 0 ? Neighbours::kFour : Neighbours::kEight;
}

Job job_from(const Arguments& arguments) {
  Job job;
  job.threads = threads_from(arguments);
  job.kernel = kernel_from(arguments);
  job.fail_fast = arguments.has("fail-fast");
  job.shard = shard_from(arguments);
  job.plan = arguments.text("plan").value_or("");
  job.output.path = arguments.text("output").value_or("");
  job.output.resume = arguments.has("resume");
  job.input.size = arguments.size("size");
  job.input.form =
      arguments.choice<InputForm>("input-format", {"auto", "lines", "grid", "json", "csv"})
          .value_or(InputForm::kAuto);
  job.input.board_column = arguments.text("board-column").value_or(job.input.board_column);
  job.input.boards = arguments.all("board");
  job.files = arguments.operands();
  for (const std::string& file : job.files) check_input(file);  // before a word list is loaded
  return job;
}

bool wants_colour(const Job& job) {
  return job.output.path.empty() && ::isatty(STDOUT_FILENO) == 1 &&
         environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

std::uint64_t seed_from(const Arguments& arguments) {
  if (const auto seed = arguments.number("seed")) return *seed;
  if (arguments.has("shard")) throw UsageError("--shard needs a --seed that all the shards share");
  std::random_device device;
  const std::uint64_t fresh = (std::uint64_t{device()} << 32 | device()) >> 11;  // exact in JSON
  const std::uint64_t seed = saved_seed(arguments).value_or(fresh);
  log_info("seed {}", seed);
  return seed;
}

}  // namespace gridwalk

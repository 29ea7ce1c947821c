#include "tools/cli/job_options.h"

#include <fmt/format.h>

#include "engine/base/cpu_count.h"
#include "engine/base/errors.h"
#include "engine/io/byte_source.h"

namespace gridwalk {
namespace {

constexpr std::uint64_t kMostThreads = 1024;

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

}  // namespace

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
          {"size", "RxC", "rows and columns of boards whose text does not show them"}};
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
  return {static_cast<Syntax>(arguments.choice("format", {"jsonl", "csv", "tsv"}).value_or(0)),
          arguments.text("fields")};
}

Neighbours neighbours_from(const Arguments& arguments, Neighbours usual) {
  const auto chosen = arguments.choice("neighbours", {"4", "8"});
  return !chosen ? usual : *chosen == 0 ? Neighbours::kFour : Neighbours::kEight;
}

Job job_from(const Arguments& arguments, Puzzle puzzle) {
  Job job;
  job.threads = threads_from(arguments);
  job.kernel = kernel_from(arguments);
  job.fail_fast = arguments.has("fail-fast");
  job.shard = shard_from(arguments);
  job.plan = arguments.text("plan").value_or("");
  job.output.path = arguments.text("output").value_or("");
  job.output.resume = arguments.has("resume");
  job.input.puzzle = puzzle;
  job.input.size = arguments.size("size");
  job.input.form = static_cast<InputForm>(
      arguments.choice("input-format", {"auto", "lines", "grid", "json", "csv"}).value_or(0));
  job.files = arguments.operands();
  for (const std::string& file : job.files) check_input(file);  // before a word list is loaded
  return job;
}

TaskOptions reading_task(const Arguments& arguments, const Job& job) {
  return {std::make_unique<InputOrigin>(job.input), format_from(arguments), false, job.kernel};
}

}  // namespace gridwalk

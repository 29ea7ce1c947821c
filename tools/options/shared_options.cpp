#include "tools/options/shared_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "engine/base/cpu_count.h"
#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"

namespace gridwalk {
namespace {

std::vector<std::string> keep_from(const Arguments& arguments) {
  std::vector<std::string> names;
  for (const std::string& name : arguments.all("keep")) {
    if (name.empty() || !is_valid_utf8(name)) {
      throw UsageError("keep", excerpt(name) + " cannot be the name of a column or key");
    }
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

}  // namespace

Options seed_options() {
  return {
      {"seed", "S", "the same seed gives the same output (default: a new one, which is logged)"}};
}

Options encoding_options() {
  return {{"encoding", "NAME",
           "of the files that have no byte order mark, such as windows-1252 (default: UTF-8)"}};
}

Options shard_options() {
  return {{"shard", "I/N", "do share I of N, from 0; merge joins the parts"}};
}

Options keep_options() {
  return {{"keep", "NAME", "copy this column or key of the input to its result; repeatable", true}};
}

Options machine_options() {
  return {{"threads", "N", "threads to use (default: every CPU that the process may use)"},
          {"kernel", "auto|avx512|avx2|neon|portable",
           "the instruction set (default: the CPU's best)"}};
}

Options format_options() {
  return {{"fields", "a,b,c", "which fields to write, in order; work for others is not done"},
          {"format", "jsonl|csv|tsv",
           "the syntax of the results (default: as the output is named, or jsonl)"}};
}

Options input_options() {
  return {{"input-format", "auto|lines|grid|json|csv",
           "the form of the input (default: tell by looking)"},
          {"size", "RxC", "rows and columns of boards whose text does not show them"},
          {"board-column", "NAME", "the CSV column or JSON key of the board (default: board)"}};
}

int threads_from(const Arguments& arguments) {
  constexpr std::uint64_t kMostThreads = 1024;
  const auto threads = arguments.number("threads", 1, kMostThreads);
  return threads ? static_cast<int>(*threads) : usable_cpus();
}

Kernel kernel_from(const Arguments& arguments) {
  if (arguments.choice("kernel", {"auto", "avx512", "avx2", "neon", "portable"}).value_or(0) == 0) {
    return best_kernel();
  }
  const Kernel kernel = *kernel_named(*arguments.text("kernel"));
  if (cpu_runs(kernel)) return kernel;
  throw UsageError("kernel", fmt::format("this CPU cannot run {}; its best is {}",
                                         kernel_name(kernel), kernel_name(best_kernel())));
}

FormatOptions format_from(const Arguments& arguments) {
  return {arguments.choice<Syntax>("format", {"jsonl", "csv", "tsv"}).value_or(Syntax::kJsonl),
          arguments.has("word-counts") ? std::nullopt : arguments.text("fields"),
          keep_from(arguments)};
}

std::optional<Neighbours> neighbours_from(const Arguments& arguments) {
  const auto chosen = arguments.choice("neighbours", {"4", "8"});
  if (!chosen) return std::nullopt;
  return *chosen == 0 ? Neighbours::kFour : Neighbours::kEight;
}

std::optional<Offensive> offensive_from(const Arguments& arguments) {
  return arguments.choice<Offensive>("offensive", {"hide", "keep"});
}

InputOptions input_from(const Arguments& arguments) {
  InputOptions input;
  input.size = arguments.size("size");
  input.form = arguments.choice<InputForm>("input-format", {"auto", "lines", "grid", "json", "csv"})
                   .value_or(InputForm::kAuto);
  input.board_column = arguments.text("board-column").value_or(input.board_column);
  input.boards = arguments.all("board");
  input.encoding = arguments.encoding();
  input.keep = keep_from(arguments);
  return input;
}

Bounds bounds_from(const Arguments& arguments, const std::string& name) {
  Bounds bounds;
  bounds.least = arguments.number("min-" + name).value_or(bounds.least);
  bounds.most = arguments.number("max-" + name).value_or(bounds.most);
  if (bounds.least <= bounds.most) return bounds;
  throw UsageError(fmt::format("{} {} is more than {} {}", option_name("min-" + name), bounds.least,
                               option_name("max-" + name), bounds.most));
}

Reducing reducing_from(const Arguments& arguments) {
  constexpr std::uint64_t kMostTop = 10'000'000;
  arguments.forbid_together("top", "summary");
  for (const char* const other : {"top", "summary"})
    arguments.forbid_together(other, "word-counts");
  if (const auto top = arguments.number("top", 1, kMostTop)) return {Reduce::kTop, *top};
  const bool is_summary = arguments.has("summary");
  if (!is_summary && !arguments.has("word-counts")) return {};

  const std::string_view name = is_summary ? "summary" : "word-counts";
  for (const char* const other : {"prompts", "template"}) arguments.forbid_together(name, other);
  const std::string format = arguments.text("format").value_or("jsonl");
  if (is_summary ? format != "jsonl" : format == "text") {
    throw UsageError(name,
                     fmt::format("it cannot be written with {} {}", option_name("format"), format));
  }
  for (const std::string_view idle : {"fields", "keep"}) {
    if (!arguments.has(idle) || (is_summary && idle == "fields")) continue;
    log_warning("{} has no effect on the lines of {}", option_name(idle), option_name(name));
  }
  return {is_summary ? Reduce::kSummary : Reduce::kWordCounts};
}

std::optional<Shard> shard_from(const Arguments& arguments) {
  const auto text = arguments.text("shard");
  if (!text) return std::nullopt;
  const std::size_t slash = text->find('/');
  const auto index = whole_number(text->substr(0, slash));
  const auto count =
      slash == std::string::npos ? std::nullopt : whole_number(text->substr(slash + 1));
  if (index && count && *index < *count) return Shard{*index, *count};
  throw UsageError("shard", fmt::format("'{}' is not I/N with I from 0 to N-1, as in 0/8", *text));
}

std::uint64_t seed_from(const Arguments& arguments) {
  if (const auto seed = arguments.number("seed")) return *seed;
  if (arguments.has("shard")) {
    throw UsageError(fmt::format("{} needs a {} that all the shards share", option_name("shard"),
                                 option_name("seed")));
  }
  std::random_device device;
  return (std::uint64_t{device()} << 32 | device()) >> 11;  // exact in JSON
}

}  // namespace gridwalk

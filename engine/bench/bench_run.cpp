// What one run of `gridwalk bench` measured: as JSON, and as a table beside an earlier run. Users
// keep these files, so a key must go on meaning what it does.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <simdjson.h>

#include <algorithm>

#include "engine/base/errors.h"
#include "engine/base/wording.h"
#include "engine/bench/bench.h"
#include "engine/io/text_stream.h"
#include "engine/records/json/json_text.h"

namespace gridwalk {
namespace {

constexpr std::uint64_t kBenchFormat = 1;

BenchRun bench_run_of(simdjson::dom::element root) {
  const auto text = [](simdjson::dom::element value) {
    return std::string(std::string_view(value));
  };
  BenchRun run{text(root["cpu"]),       text(root["kernel"]),
               root["threads"],         text(root["word_list_hash"]),
               text(root["signature"]), {}};
  for (const simdjson::dom::element workload : root["workloads"].get_array()) {
    std::string_view hash;
    const bool has_hash = workload["answers_hash"].get(hash) == simdjson::SUCCESS;
    run.workloads.push_back({text(workload["name"]), workload["boards_per_second"],
                             workload["slowest"], workload["fastest"], 0,
                             std::string(has_hash ? hash : "")});
  }
  return run;
}

// Runs on different days differ by more than the rounds of one run do.
constexpr double kDriftBetweenRuns = 0.1;

const WorkloadRate* rate_named(const std::string& name, const BenchRun& run) {
  const auto found = std::find_if(run.workloads.begin(), run.workloads.end(),
                                  [&](const WorkloadRate& rate) { return rate.name == name; });
  return found == run.workloads.end() ? nullptr : &*found;
}

bool is_slower(const WorkloadRate& now, const BenchRun& before) {
  const WorkloadRate* const old = rate_named(now.name, before);
  return old != nullptr && now.fastest < old->slowest * (1 - kDriftBetweenRuns);
}

bool answers_differ(const WorkloadRate& now, const BenchRun& before) {
  const WorkloadRate* const old = rate_named(now.name, before);
  return old != nullptr && !old->answers_hash.empty() && old->answers_hash != now.answers_hash;
}

std::string change_since(const WorkloadRate& now, const BenchRun& before) {
  const WorkloadRate* const old = rate_named(now.name, before);
  if (old == nullptr) return fmt::format("{:>9}", "new");
  return fmt::format("{:>+8.1f}%{}{}", 100 * (now.median / old->median - 1),
                     is_slower(now, before) ? "  SLOWER" : "",
                     answers_differ(now, before) ? "  ANSWERS CHANGED" : "");
}

std::string fact_line(std::string_view name, const std::string& now, const std::string& before) {
  return fmt::format("{:<11}{}{}\n", name, now,
                     now == before ? "" : "  CHANGED from " + harmless(before));
}

}  // namespace

std::string to_json(const BenchRun& run) {
  std::vector<std::string> workloads;
  for (const WorkloadRate& rate : run.workloads) {
    workloads.push_back(fmt::format(
        R"({{"name":"{}","boards_per_second":{:.2f},"slowest":{:.2f},"fastest":{:.2f},"trie_steps":{},"answers_hash":"{}"}})",
        rate.name, rate.median, rate.slowest, rate.fastest,
        rate.trie_steps > 0 ? fmt::format("{:.1f}", rate.trie_steps) : "null", rate.answers_hash));
  }
  return fmt::format(R"({{"format":{},"version":"{}","cpu":{},"kernel":"{}","threads":{},)"
                     R"("word_list_hash":"{}","signature":"{}","workloads":[{}]}})"
                     "\n",
                     kBenchFormat, version(), json_string(run.cpu), run.kernel, run.threads,
                     run.word_list_hash, run.signature, fmt::join(workloads, ","));
}

BenchRun read_bench_run(const std::string& path) {
  const std::string json = read_small_file({path});
  simdjson::dom::parser parser;
  try {
    const simdjson::dom::element root = parser.parse(json);
    if (std::uint64_t(root["format"]) == kBenchFormat) return bench_run_of(root);
  } catch (const simdjson::simdjson_error&) {
    throw UsageError(
        fmt::format("{} is not a run that gridwalk bench {} saved", path, option_name("json")));
  }
  throw UsageError(fmt::format("{} was saved by a newer gridwalk", path));
}

bool has_regressed(const BenchRun& now, const BenchRun& before) {
  return now.signature != before.signature ||
         std::any_of(now.workloads.begin(), now.workloads.end(), [&](const WorkloadRate& rate) {
           return is_slower(rate, before) || answers_differ(rate, before);
         });
}

std::string bench_table(const BenchRun& now, const BenchRun* before) {
  std::string text = fmt::format("{:<18}{:>12}{:>9}{:>12}{}\n", "workload", "boards/s", "spread",
                                 "trie steps", before != nullptr ? "   change" : "");
  for (const WorkloadRate& rate : now.workloads) {
    text +=
        fmt::format("{:<18}{:>12.{}f}{:>8.1f}%{:>12}{}\n", rate.name, rate.median,
                    rate.median < 1000 ? 1 : 0, 100 * (rate.fastest - rate.slowest) / rate.median,
                    rate.trie_steps > 0 ? fmt::format("{:.0f}", rate.trie_steps) : "-",
                    before != nullptr ? change_since(rate, *before) : "");
  }
  const BenchRun& old = before != nullptr ? *before : now;
  return text + "\n" + fact_line("cpu", now.cpu, old.cpu) +
         fact_line("kernel", now.kernel, old.kernel) +
         fact_line("threads", std::to_string(now.threads), std::to_string(old.threads)) +
         fact_line("word list", now.word_list_hash, old.word_list_hash) +
         fact_line("signature", now.signature, old.signature);
}

}  // namespace gridwalk

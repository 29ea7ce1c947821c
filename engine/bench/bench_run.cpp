#include "engine/bench/bench_run.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <simdjson.h>

#include "engine/base/errors.h"
#include "engine/base/version.h"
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

}  // namespace gridwalk

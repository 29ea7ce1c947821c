#include "engine/bench/comparison.h"

#include <fmt/format.h>

#include <algorithm>

#include "engine/base/terminal_text.h"

namespace gridwalk {
namespace {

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

#include "engine/run/reduce/figures.h"

#include <fmt/format.h>

#include <iterator>

namespace gridwalk {
namespace {

std::string distribution_json(const Distribution& values) {
  std::string percentiles;
  for (const int percent : kPercents) {
    percentiles += fmt::format(R"({}"p{}":{})", percentiles.empty() ? "" : ",", percent,
                               values.percentile(percent));
  }
  return fmt::format(R"({{"min":{},"max":{},"mean":{},"percentiles":{{{}}},"histogram":{}}})",
                     values.least(), values.most(), values.mean(), percentiles,
                     histogram_json(values));
}

}  // namespace

std::string histogram_json(const Distribution& values) {
  std::string json = "[";
  for (const auto& [value, times] : values.counts()) {
    fmt::format_to(std::back_inserter(json), "{}[{},{}]", json.size() > 1 ? "," : "", value, times);
  }
  return json + "]";
}

std::string to_json(const Figures& figures) {
  std::string json;
  const auto add = [&](std::string_view key, const auto& value) {
    json += fmt::format(R"({}"{}":{})", json.empty() ? '{' : ',', key, value);
  };
  const auto add_verdicts = [&](std::string_view yes, std::string_view no, Verdicts verdicts) {
    if (verdicts.yes + verdicts.no + verdicts.neither == 0) return;
    add(yes, verdicts.yes);
    add(no, verdicts.no);
  };
  const auto add_mean = [&](std::string_view key, Mean mean) {
    if (mean.count > 0) add(key, mean.sum / static_cast<double>(mean.count));
  };
  add("boards", figures.answered + figures.errors);
  add("errors", figures.errors);
  add("undecided", figures.outcomes.found.neither + figures.outcomes.ok.neither);
  add_verdicts("found", "not_found", figures.outcomes.found);
  add_verdicts("ok", "wrong", figures.outcomes.ok);
  add_mean("mean_precision", figures.outcomes.precision);
  add_mean("mean_recall", figures.outcomes.recall);
  add_mean("mean_reward", figures.outcomes.reward);
  for (std::size_t i = 0; i < kNumberFields.size(); ++i) {
    if (figures.numbers[i].count() == 0) continue;
    add(field_name(kNumberFields[i]), distribution_json(figures.numbers[i]));
  }
  return json + "}\n";
}

}  // namespace gridwalk

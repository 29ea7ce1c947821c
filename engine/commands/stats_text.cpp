// Lays a summary out as text: counts, percentiles, a histogram and two rankings.
#include <fmt/format.h>

#include <algorithm>

#include "engine/base/terminal_text.h"
#include "engine/base/wording.h"
#include "engine/commands/stats.h"

namespace gridwalk {
namespace {

using TableRows = std::vector<std::vector<std::string>>;

std::string decimal(WideInteger value) { return fmt::format("{}", value); }

// Columns from `numbers_from` up to `numbers_end` are set to the right.
std::string tabulated(const TableRows& rows, std::size_t numbers_from, std::size_t numbers_end) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], columns_of(row[i]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string room(widths[i] - columns_of(row[i]), ' ');
      text += "  " + (i >= numbers_from && i < numbers_end ? room + row[i] : row[i] + room);
    }
    text.erase(text.find_last_not_of(' ') + 1).push_back('\n');
  }
  return text;
}

std::string counts_text(const Summary& summary) {
  TableRows rows{{"lines", std::to_string(summary.lines)}};
  const auto add_share = [&](const char* name, std::uint64_t count) {
    if (count == 0) return;
    rows.push_back({name, std::to_string(count),
                    fmt::format("{:.1f}%", 100.0 * static_cast<double>(count) / summary.lines)});
  };
  const auto add_mean = [&](const char* name, Mean mean) {
    if (mean.count > 0) rows.push_back({name, fmt::format("{:.4f}", mean.sum / mean.count)});
  };
  add_share("errors", summary.errors);
  add_share("unreadable", summary.unreadable);
  add_share("found", summary.outcomes.found.yes);
  add_share("not found", summary.outcomes.found.no);
  add_share("undecided", summary.outcomes.found.neither);
  add_share("ok", summary.outcomes.ok.yes);
  add_share("wrong", summary.outcomes.ok.no);
  add_share("unchecked", summary.outcomes.ok.neither);
  add_mean("mean precision", summary.outcomes.precision);
  add_mean("mean recall", summary.outcomes.recall);
  add_mean("mean reward", summary.outcomes.reward);
  return "Counts\n" + tabulated(rows, 1, SIZE_MAX);
}

std::string percentiles_text(const Summary& summary) {
  TableRows rows{{"", "mean", "min"}};
  for (const int percent : kPercents) rows[0].push_back(fmt::format("{}%", percent));
  rows[0].emplace_back("max");
  double rounding = 0;
  for (const auto& [name, values, top] : summary.measures) {
    if (values.count() == 0) continue;
    rows.push_back(
        {std::string(name), fmt::format("{:.2f}", values.mean()), decimal(values.least())});
    for (const int percent : kPercents) {
      rows.back().push_back(decimal(values.percentile(percent)));
    }
    rows.back().push_back(decimal(values.most()));
    rounding = std::max(rounding, values.rounding());
  }
  const std::string doubt = fmt::format(" (rounded down by up to {:.2g}%)", 100 * rounding);
  return fmt::format("\nPercentiles{}\n{}", rounding > 0 ? doubt : "",
                     tabulated(rows, 1, SIZE_MAX));
}

std::string histogram_text(const Summary::Measure& measure) {
  constexpr std::size_t kMostBins = 20;
  constexpr std::uint64_t kLongestBar = 50;
  const std::vector<Distribution::Bin> bins = measure.values.histogram(kMostBins);
  const std::uint64_t tallest = std::ranges::max(bins, {}, &Distribution::Bin::count).count;
  const char* const to = measure.values.least() < 0 ? " to " : "-";
  TableRows rows;
  for (const auto& [first, last, count] : bins) {
    rows.push_back({first == last ? decimal(first) : decimal(first) + to + decimal(last),
                    std::to_string(count),
                    std::string((count * kLongestBar + tallest - 1) / tallest, '#')});
  }
  return fmt::format("\nHistogram of {}\n{}", measure.name, tabulated(rows, 0, 2));
}

std::string top_boards_text(const Summary::Measure& measure) {
  TableRows rows;
  for (const auto& [value, label] : measure.top) {
    rows.push_back({decimal(value), harmless(label)});
  }
  if (rows.empty()) return {};
  return fmt::format("\nTop boards by {}\n{}", measure.name, tabulated(rows, 0, 1));
}

std::string top_words_text(const WordCounts& words, std::size_t how_many) {
  TableRows rows;
  for (const auto& [word, count] : words.top(how_many)) {
    rows.push_back({std::to_string(count), harmless(shortened(word))});
  }
  if (rows.empty()) return {};
  const std::string note = words.shortfall() == 0
                               ? fmt::format("of {} different", words.size())
                               : fmt::format("counts may be low by up to {}", words.shortfall());
  return fmt::format("\nMost frequent words ({})\n{}", note, tabulated(rows, 0, 1));
}

}  // namespace

std::string summary_text(const Summary& summary) {
  std::string text = counts_text(summary);
  const auto* const lead = std::ranges::find_if(
      summary.measures, [](const Summary::Measure& measure) { return measure.values.count() > 0; });
  if (lead != summary.measures.end()) {
    text += percentiles_text(summary) + histogram_text(*lead) + top_boards_text(*lead);
  }
  return text + top_words_text(summary.words, summary.top_size);
}

}  // namespace gridwalk

// Lays a summary out as text: counts, percentiles, a histogram and two rankings.
#include <fmt/format.h>

#include <algorithm>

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

std::string counts_text(const Statistics& summary, const Counts& counts) {
  TableRows rows{{"lines", std::to_string(counts.records)}};
  const auto add_share = [&](const char* name, std::uint64_t count) {
    if (count == 0) return;
    rows.push_back({name, std::to_string(count),
                    fmt::format("{:.1f}%", 100.0 * static_cast<double>(count) / counts.records)});
  };
  const auto [found, ok] = summary.verdicts;
  add_share("errors", counts.errors - summary.unreadable);
  add_share("unreadable", summary.unreadable);
  add_share("found", found.yes);
  add_share("not found", found.no);
  add_share("undecided", found.neither);
  add_share("ok", ok.yes);
  add_share("wrong", ok.no);
  add_share("unchecked", ok.neither);
  for (std::size_t i = 0; i < summary.means.size(); ++i) {
    const auto [sum, count] = summary.means[i];
    if (count > 0)
      rows.push_back(
          {fmt::format("mean {}", Summary::kMeans[i]), fmt::format("{:.4f}", sum / count)});
  }
  return "Counts\n" + tabulated(rows, 1, SIZE_MAX);
}

std::string percentiles_text(const Statistics& summary) {
  TableRows rows{{"", "mean", "min"}};
  for (const int percent : kPercents) rows[0].push_back(fmt::format("{}%", percent));
  rows[0].emplace_back("max");
  double rounding = 0;
  for (std::size_t i = 0; const std::string_view name : Statistics::kMeasures) {
    const Distribution& values = summary.measure(i++);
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

std::string histogram_text(std::string_view name, const Distribution& values) {
  constexpr std::size_t kMostBins = 20;
  constexpr std::uint64_t kLongestBar = 50;
  const std::vector<Distribution::Bin> bins = values.histogram(kMostBins);
  const std::uint64_t tallest = std::ranges::max(bins, {}, &Distribution::Bin::count).count;
  const char* const to = values.least() < 0 ? " to " : "-";
  TableRows rows;
  for (const auto& [first, last, count] : bins) {
    rows.push_back({first == last ? decimal(first) : decimal(first) + to + decimal(last),
                    std::to_string(count),
                    std::string((count * kLongestBar + tallest - 1) / tallest, '#')});
  }
  return fmt::format("\nHistogram of {}\n{}", name, tabulated(rows, 0, 2));
}

std::string top_boards_text(std::string_view name, const TopLines& top) {
  TableRows rows;
  for (const auto& [value, label] : top.lines()) {
    rows.push_back({decimal(value), harmless(label)});
  }
  if (rows.empty()) return {};
  return fmt::format("\nTop boards by {}\n{}", name, tabulated(rows, 0, 1));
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

std::string Statistics::as_text(const Counts& counts) const {
  std::string text = counts_text(*this, counts);
  for (std::size_t i = 0; i < kMeasures.size(); ++i) {
    if (measure(i).count() == 0) continue;
    text += percentiles_text(*this) + histogram_text(kMeasures[i], measure(i)) +
            top_boards_text(kMeasures[i], top_boards[i]);
    break;
  }
  return text + top_words_text(words, top_size.value_or(0));
}

}  // namespace gridwalk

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

std::string with_spaces(std::string_view key) {
  std::string words(key);
  std::ranges::replace(words, '_', ' ');
  return words;
}

std::string counts_text(const Totals& summary, std::uint64_t unreadable, const Counts& counts) {
  TableRows rows{{"lines", std::to_string(counts.records)}};
  const auto add_share = [&](const char* name, std::uint64_t count) {
    if (count == 0) return;
    rows.push_back({name, std::to_string(count),
                    fmt::format("{:.1f}%", 100.0 * static_cast<double>(count) / counts.records)});
  };
  const auto [found, ok] = summary.verdicts;
  add_share("errors", counts.errors - unreadable);
  add_share("unreadable", unreadable);
  add_share("found", found.yes);
  add_share("not found", found.no);
  add_share("undecided", found.neither);
  add_share("ok", ok.yes);
  add_share("wrong", ok.no);
  add_share("unchecked", ok.neither);
  for (std::size_t i = 0; i < summary.means.size(); ++i) {
    if (const Mean& mean = summary.means[i]; mean.count > 0)
      rows.push_back({with_spaces(Totals::kMeans[i]), fmt::format("{:.4f}", mean.value())});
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

// Headings and cells, which are empty for what the group lacks.
std::vector<std::pair<std::string, std::string>> cells_of(const Totals& totals) {
  const auto count = [](std::uint64_t number) { return number > 0 ? decimal(number) : ""; };
  const auto [found, ok] = totals.verdicts;
  std::vector<std::pair<std::string, std::string>> cells{
      {"boards", count(totals.answered + totals.errors)},
      {"errors", count(totals.errors)},
      {"found", count(found.yes)},
      {"not found", count(found.no)},
      {"ok", count(ok.yes)},
      {"wrong", count(ok.no)},
      {"undecided", count(found.neither + ok.neither)}};
  for (std::size_t i = 0; const Mean& mean : totals.means) {
    cells.emplace_back(with_spaces(Totals::kMeans[i++]),
                       mean.count > 0 ? fmt::format("{:.4f}", mean.value()) : "");
  }
  for (std::size_t i = 0; const Distribution& values : totals.numbers) {
    const std::string name(Totals::kNumbers[i++]);
    const bool is_known = values.count() > 0;
    cells.emplace_back("mean " + name, is_known ? fmt::format("{:.2f}", values.mean()) : "");
    cells.emplace_back("max " + name, is_known ? decimal(values.most()) : "");
  }
  return cells;
}

}  // namespace

// It leaves out the columns that no group has.
std::string Statistics::groups_as_text() const {
  TableRows rows(1);
  for (const std::string& name : names_) rows[0].push_back(harmless(name));
  for (const auto& [heading, cell] : cells_of({})) rows[0].push_back(heading);
  for_each_group([&](Row values, const Totals& totals) {
    std::vector<std::string>& row = rows.emplace_back();
    for (const Member& member : values.members()) row.push_back(harmless(member.value.text()));
    for (const auto& [heading, cell] : cells_of(totals)) row.push_back(cell);
  });
  for (std::size_t i = rows[0].size() - 1; i > names_.size(); --i) {
    const auto is_empty = [=](const auto& row) { return row[i].empty(); };
    if (!std::all_of(rows.begin() + 1, rows.end(), is_empty)) continue;
    for (auto& row : rows) row.erase(row.begin() + i);
  }
  return tabulated(rows, names_.size(), SIZE_MAX);
}

std::string Statistics::as_text(const Counts& counts) const {
  std::string text = counts_text(whole_, unreadable, counts);
  for (std::size_t i = 0; i < kMeasures.size(); ++i) {
    if (measure(i).count() == 0) continue;
    text += percentiles_text(*this) + histogram_text(kMeasures[i], measure(i)) +
            top_boards_text(kMeasures[i], top_boards[i]);
    break;
  }
  return text + top_words_text(words, top_size.value_or(0));
}

}  // namespace gridwalk

#include "engine/run/reduce/totals.h"

#include <fmt/format.h>

#include "engine/base/unicode.h"

namespace gridwalk {
namespace {

constexpr std::array<std::string_view, 3> kCounts{"boards", "errors", "undecided"};
constexpr std::array<std::string_view, 2> kOpposites{"not_found", "wrong"};  // of the verdicts

// Ascending [value, times] pairs.
std::string histogram_json(const Distribution& values) {
  std::string json = "[";
  for (const auto& [value, times] : values.counts()) {
    fmt::format_to(std::back_inserter(json), "{}[{},{}]", json.size() > 1 ? "," : "", value, times);
  }
  return json + "]";
}

void describe_spread(const Distribution& values, Row& spread, Row& percentiles) {
  for (const int percent : kPercents) {
    percentiles.add_number(percentiles.keep(fmt::format("p{}", percent)),
                           fmt::to_string(values.percentile(percent)));
  }
  spread.add_number("min", fmt::to_string(values.least()));
  spread.add_number("max", fmt::to_string(values.most()));
  spread.add("mean", values.mean());
  spread.add("percentiles", &percentiles);
  spread.add("histogram", value::Json{spread.keep(histogram_json(values))});
}

std::vector<Column> columns_of_spread() {
  std::vector<Column> percentiles(kPercents.size());
  std::ranges::transform(kPercents, percentiles.begin(), [](int percent) {
    return Column::of_type(fmt::format("p{}", percent), field::kInteger);
  });
  return {Column::of_type("min", field::kInteger), Column::of_type("max", field::kInteger),
          Column::of_type("mean", field::kReal),
          Column::of_type("percentiles", field::kObject, percentiles),
          Column::of_type("histogram", field::kHistogram)};
}

}  // namespace

std::vector<Column> Totals::columns_for(const Schema& rows) {
  std::vector<Column> columns;
  const auto add = [&](std::string_view name, FieldType type, std::vector<Column> members = {}) {
    columns.push_back(Column::of_type(name, type, std::move(members)));
  };
  for (const std::string_view name : kCounts) add(name, field::kInteger);
  for (std::size_t i = 0; i < kVerdicts.size(); ++i) {
    if (!rows.has(kVerdicts[i])) continue;
    for (const std::string_view name : {kVerdicts[i], kOpposites[i]}) add(name, field::kInteger);
  }
  for (const std::string_view name : std::span(kMeans).subspan(kReward)) {
    if (rows.has("reward")) add(name, field::kReal);
  }
  for (const std::string_view name : kNumbers) {
    if (rows.has(name)) add(name, field::kObject, columns_of_spread());
  }
  return columns;
}

bool Totals::has_column(std::string_view name, const std::optional<Schema>& rows) {
  const auto is_in = [=](const auto& names) {
    return std::ranges::any_of(names, [=](auto own) { return equals_in_any_case(name, own); });
  };
  return is_in(kCounts) || is_in(kVerdicts) || is_in(kOpposites) || is_in(kMeans) ||
         is_in(std::span(kNumbers).first(kUsualNumbers)) ||
         (is_in(kNumbers) && (!rows || rows->has(to_lower(name))));
}

void Totals::describe(Row row, const std::function<void(const Row&)>& take) const {
  const std::array counts{answered + errors, errors, verdicts[0].neither + verdicts[1].neither};
  for (std::size_t i = 0; i < kCounts.size(); ++i) row.add(kCounts[i], counts[i]);
  for (std::size_t i = 0; i < kVerdicts.size(); ++i) {
    const auto [yes, no, neither] = verdicts[i];
    if (yes + no + neither == 0) continue;
    row.add(kVerdicts[i], yes);
    row.add(kOpposites[i], no);
  }
  for (std::size_t i = 0; i < kMeans.size(); ++i) {
    if (means[i].count > 0) row.add(kMeans[i], means[i].value());
  }
  std::array<Row, kNumbers.size()> spreads;
  std::array<Row, kNumbers.size()> percentiles;
  for (std::size_t i = 0; i < kNumbers.size(); ++i) {
    if (numbers[i].count() == 0) continue;
    describe_spread(numbers[i], spreads[i], percentiles[i]);
    row.add(kNumbers[i], &spreads[i]);
  }
  take(row);
}

// A job's own numbers are never negative.
std::string Totals::saved() const {
  std::string json =
      fmt::format(R"({{"answered":{},"errors":{},"found":{},"not_found":{},"undecided":{})",
                  answered, errors, verdicts[0].yes, verdicts[0].no, verdicts[0].neither);
  for (std::size_t i = 0; i < kNumbers.size(); ++i) {
    if (numbers[i].count() > 0 || i < kUsualNumbers)
      json += fmt::format(R"(,"{}":{})", kNumbers[i], histogram_json(numbers[i]));
  }
  for (std::size_t i = 0; i < kMeans.size(); ++i) {
    const auto [count, wholes, units] = means[i];
    if (count == 0) continue;
    json += fmt::format(R"(,"{}":[{},{},{},{}])", kMeans[i], count, wholes,
                        static_cast<std::uint64_t>(units >> 64), static_cast<std::uint64_t>(units));
  }
  return json + "}";
}

// Format 2 has no errors, undecided searches or means.
void Totals::add_saved(simdjson::dom::element saved) {
  const auto count_of = [&](std::string_view key) {
    return saved[key].error() == simdjson::NO_SUCH_FIELD ? 0 : std::uint64_t(saved[key]);
  };
  answered += count_of("answered");
  errors += count_of("errors");
  verdicts[0].add({count_of("found"), count_of("not_found"), count_of("undecided")});
  for (std::size_t i = 0; i < kNumbers.size(); ++i) {
    if (i >= kUsualNumbers && saved[kNumbers[i]].error() == simdjson::NO_SUCH_FIELD) continue;
    for (const auto pair : simdjson::dom::array(saved[kNumbers[i]]))
      numbers[i].add(std::uint64_t(pair.at(0)), pair.at(1));
  }
  for (std::size_t i = 0; i < kMeans.size(); ++i) {
    simdjson::dom::array mean;
    if (saved[kMeans[i]].get(mean) != simdjson::SUCCESS) continue;
    means[i].add({mean.at(0), mean.at(1),
                  WideInteger{std::uint64_t(mean.at(2))} << 64 | std::uint64_t(mean.at(3))});
  }
}

}  // namespace gridwalk

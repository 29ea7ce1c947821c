#include "engine/run/reduce/summary.h"

#include <fmt/format.h>
#include <simdjson.h>

#include "engine/run/reduce/counter.h"

namespace gridwalk {
namespace {

// A search has a row for each word of a board. Nothing if the row does not tell which is its board.
std::optional<std::uint64_t> board_of(const Row& row) {
  const Value& index = row["index"];
  if (const auto* const own = index.as<std::uint64_t>()) return *own;
  if (!index.is_present() || !(row.has("found") || row.has("word"))) return std::nullopt;
  return std::hash<std::string>()(index.text() + " " + row["board"].text());
}

// Ascending [value, times] pairs.
std::string histogram_json(const Distribution& values) {
  std::string json = "[";
  for (const auto& [value, times] : values.counts()) {
    fmt::format_to(std::back_inserter(json), "{}[{},{}]", json.size() > 1 ? "," : "", value, times);
  }
  return json + "]";
}

void describe(const Distribution& values, Row& spread, Row& percentiles) {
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

}  // namespace

// Fractions are added in input order, so that the threads do not change their rounding.
class Summary::Part final : public RowSink {
 public:
  Part(Summary& all, const RowWriter* writer) : RowSink(writer), all_(all) {
    const auto find = [&](const auto& names, std::vector<std::size_t>& places) {
      for (std::size_t i = 0; i < names.size(); ++i) {
        if (!all.fields_ || all.fields_->has(names[i])) places.push_back(i);
      }
    };
    find(kNumbers, with_number_);
    find(kVerdicts, with_verdict_);
    find(kMeans, with_mean_);
  }

  void take(const Row& row, std::uint64_t /*rank*/, Batch& /*batch*/) override {
    const std::optional<std::uint64_t> board = board_of(row);
    if (boards_ == 0) first_board_ = board;
    if (boards_ == 0 || !board || board != last_board_) ++boards_;
    last_board_ = board;
    for (const std::size_t i : with_number_) {
      const std::optional<WideInteger> number = number_in(row, kNumbers[i]);
      if (number && *number >= 0) counters_[i].add(*number);
      if (number && *number < 0) negative_.emplace_back(i, *number);
    }
    for (const std::size_t i : with_verdict_) {
      if (!row.has(kVerdicts[i])) continue;
      const std::optional<bool> verdict = row[kVerdicts[i]].boolean();
      ++(!verdict ? verdicts_[i].neither : *verdict ? verdicts_[i].yes : verdicts_[i].no);
    }
    for (const std::size_t i : with_mean_) {
      if (const auto fraction = row[kMeans[i]].real()) fractions_.emplace_back(i, *fraction);
    }
  }

  void end_batch() override {
    for (const std::size_t i : with_number_) counters_[i].flush();
  }

  void commit() override {
    if (boards_ == 0) return;
    all_.answered +=
        std::exchange(boards_, 0) - (first_board_ && first_board_ == all_.last_board_ ? 1 : 0);
    all_.last_board_ = last_board_;
    for (const std::size_t i : with_number_) {
      for (const auto [value, times] : std::exchange(counters_[i].counts, {}))
        all_.numbers[i].add(value, times);
    }
    for (const auto& [i, value] : std::exchange(negative_, {})) all_.numbers[i].add(value);
    for (const std::size_t i : with_verdict_) {
      const auto [yes, no, neither] = std::exchange(verdicts_[i], {});
      Verdicts& sum = all_.verdicts[i];
      sum = {sum.yes + yes, sum.no + no, sum.neither + neither};
    }
    for (const auto& [i, fraction] : std::exchange(fractions_, {})) {
      all_.means[i] = {all_.means[i].sum + fraction, all_.means[i].count + 1};
    }
  }

 private:
  Summary& all_;
  std::vector<std::size_t> with_number_, with_verdict_, with_mean_;  // places among their names
  std::uint64_t boards_ = 0;
  std::optional<std::uint64_t> first_board_, last_board_;
  std::vector<Counter> counters_{kNumbers.size(), Counter()};
  std::vector<std::pair<std::size_t, WideInteger>> negative_;
  std::array<Verdicts, kVerdicts.size()> verdicts_;
  std::vector<std::pair<std::size_t, double>> fractions_;
};

std::vector<Column> Summary::columns_for(const Schema& lines) {
  Schema needed("index");
  for (const std::string_view name : {"score", "count", "captured", "found"}) {
    if (lines.has(name) || (name == "count" && lines.has("words"))) needed.require(name);
  }
  return needed.columns;
}

std::optional<WideInteger> Summary::number_in(const Row& row, std::string_view field) {
  const std::optional<WideInteger> number = row[field].integer();
  if (number || field != "count") return number;
  const auto words = row["words"].words();
  return words ? std::optional<WideInteger>(words->size()) : std::nullopt;
}

std::unique_ptr<RowSink> Summary::make_sink(const RowWriter* writer) {
  return std::make_unique<Part>(*this, writer);
}

void Summary::save(const TakeText& take) const {
  std::string json = fmt::format(R"({{"answered":{},"found":{},"not_found":{})", answered,
                                 verdicts[0].yes, verdicts[0].no);
  for (std::size_t i = 0; i < kNumbers.size(); ++i) {
    json += fmt::format(R"(,"{}":{})", kNumbers[i], histogram_json(numbers[i]));
  }
  take(json + "}");
}

void Summary::take_saved(const std::string& json) {
  simdjson::dom::parser parser;
  const simdjson::dom::element root = parser.parse(json);
  answered += std::uint64_t(root["answered"]);
  verdicts[0].yes += std::uint64_t(root["found"]);
  verdicts[0].no += std::uint64_t(root["not_found"]);
  for (std::size_t i = 0; i < kNumbers.size(); ++i) {
    for (const auto pair : simdjson::dom::array(root[kNumbers[i]]))
      numbers[i].add(std::uint64_t(pair.at(0)), pair.at(1));
  }
}

// A job's own count of undecided searches also has those from before a resume.
void Summary::write(const Counts& counts, const TakeText& take_line) const {
  auto [found, ok] = verdicts;
  found.neither = std::max(found.neither, counts.undecided);
  Row row{{"boards", answered + counts.errors},
          {"errors", counts.errors},
          {"undecided", found.neither + ok.neither}};
  for (const auto& [yes, no, of] : {std::tuple("found", "not_found", found), {"ok", "wrong", ok}}) {
    if (of.yes + of.no + of.neither == 0) continue;
    row.add(yes, of.yes);
    row.add(no, of.no);
  }
  for (std::size_t i = 0; i < kMeans.size(); ++i) {
    const auto [sum, count] = means[i];
    if (count > 0)
      row.add(row.keep(fmt::format("mean_{}", kMeans[i])), sum / static_cast<double>(count));
  }
  std::array<Row, kNumbers.size()> spreads;
  std::array<Row, kNumbers.size()> percentiles;
  for (std::size_t i = 0; i < kNumbers.size(); ++i) {
    if (numbers[i].count() == 0) continue;
    describe(numbers[i], spreads[i], percentiles[i]);
    row.add(kNumbers[i], &spreads[i]);
  }
  Buffer line;
  writer_->write_other(row, line);
  take_line(line.view());
}

}  // namespace gridwalk

#include "engine/run/reduce/summary.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <deque>

#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/records/json/json_text.h"
#include "engine/records/record_view.h"
#include "engine/run/reduce/batch_totals.h"

namespace gridwalk {
namespace {

// Numbers go first, even if they are a table's text, and null last.
std::tuple<int, double, std::string> order_of(const Value& given) {
  const std::optional<double> number = given.real();
  return {number ? 0 : given.is_null() ? 2 : 1, number.value_or(0), given.text()};
}

}  // namespace

class Summary::Part final : public RowSink {
 public:
  Part(Summary& all, const RowWriter* writer) : RowSink(writer), all_(all), fields_(all.rows_) {
    batch_totals_.emplace_back(/*is_large=*/true);
  }

  void take(const Row& row, std::uint64_t /*rank*/, Batch& batch) override {
    group_of(row, batch).add(row, fields_);
  }

  void take_error(const Row& row, std::string_view key, Batch& batch) override {
    group_of(row, batch).add_error();
    if (writer_ != nullptr) RowSink::take_error(row, key, batch);
  }

  void end_batch() override {
    for (std::size_t i = 0; i < std::max<std::size_t>(places_.size(), 1); ++i)
      batch_totals_[i].flush();
  }

  void commit() override {
    if (all_.names_.empty()) return batch_totals_.front().move_to(all_.whole_);
    for (const auto& [values, place] : places_)
      batch_totals_[place].move_to(all_.totals_of(values));
    places_.clear();
  }

 private:
  BatchTotals& group_of(const Row& row, Batch& batch) {
    constexpr std::size_t kLargeOnes = 8;
    if (all_.names_.empty()) return batch_totals_.front();
    const auto [group, is_new] = places_.try_emplace(values_of(row), places_.size());
    if (is_new) batch.gathered_bytes += sizeof(BatchTotals) + group->first.size();
    if (group->second == batch_totals_.size())
      batch_totals_.emplace_back(batch_totals_.size() < kLargeOnes);
    return batch_totals_[group->second];
  }

  // Two ways to write an accent or a whole number are one value.
  Value usual_form_of(const Value& given) {
    if (const auto* const text = given.as<std::string_view>()) {
      return is_valid_utf8(*text) && !is_surely_nfc(*text) ? values_.keep(to_nfc(*text)) : *text;
    }
    const bool is_number = given.as<value::Json>() != nullptr && !given.written().starts_with('"');
    if (const auto whole = is_number && given.opener() == 0 ? given.integer() : std::nullopt)
      return value::Json{values_.keep(fmt::to_string(*whole))};
    return given.is_present() ? given : value::Null{};
  }

  std::string values_of(const Row& row) {
    values_.clear();
    for (const Member& member : row.members().last(all_.names_.size()))
      values_.add("", usual_form_of(member.value));
    json_.release();
    append_members(json_, values_, '[');
    if (json_.size() <= kMostBytesOfValues) return std::string(json_.view());
    throw UsageError("by", fmt::format("the values {} are past the limit of {} bytes",
                                       shortened(json_.view()), kMostBytesOfValues));
  }

  Summary& all_;
  TotalledFields fields_;
  std::deque<BatchTotals> batch_totals_;
  std::unordered_map<std::string, std::size_t> places_;  // of the batch's groups, among those
  Row values_;
  Buffer json_;
};

std::string group_names_json(const std::vector<KeptKey>& by) {
  std::vector<std::string> names(by.size());
  std::ranges::transform(by, names.begin(), json_string, &KeptKey::new_name);
  return fmt::format("[{}]", fmt::join(names, ","));
}

Summary::Summary(const Sink& sink, std::optional<Schema> rows) : rows_(std::move(rows)) {
  std::vector<Column> line = rows_ ? rows_->groups : std::vector<Column>(sink.by.size());
  for (std::size_t i = 0; i < line.size(); ++i) {
    const std::string& name = line[i].name = names_.emplace_back(sink.by[i].new_name);
    if (!Totals::has_column(name, rows_) && !equals_in_any_case(name, "error")) continue;
    throw UsageError("by", fmt::format("a summary cannot have a second '{0}'; give it another "
                                       "name, as in {1}=by_{0}",
                                       name, sink.by[i].name));
  }
  if (rows_) std::ranges::move(Totals::columns_for(*rows_), std::back_inserter(line));
  writer_ = sink.writer_for(Schema(std::move(line)));
}

std::vector<Column> Summary::columns_for(const Schema& lines) {
  Schema needed("index");
  for (const std::string_view name :
       {"score", "count", "captured", "regions", "sizes", "found", "reward", "answer"}) {
    if (lines.has(name) || (name == "count" && lines.has("words"))) needed.require(name);
  }
  return needed.columns;
}

std::unique_ptr<RowSink> Summary::make_sink(const RowWriter* writer) {
  return std::make_unique<Part>(*this, writer);
}

Totals& Summary::totals_of(const std::string& values) {
  if (groups_.size() < kMostGroups || groups_.contains(values)) return groups_[values];
  throw UsageError("by", fmt::format("there are more groups than the limit of {}", kMostGroups));
}

// Taken from the number of groups alone, since it is asked for after every batch.
std::size_t Summary::saved_bytes() const { return groups_.size() << 10; }

void Summary::save(const TakeText& take) const {
  if (names_.empty()) return take(whole_.saved());
  take("[");
  for (const char* comma = ""; const auto& [values, totals] : groups_)
    take(fmt::format("{}[{},{}]", std::exchange(comma, ","), json_string(values), totals.saved()));
  take("]");
}

void Summary::take_saved(const std::string& json) {
  simdjson::dom::parser parser;
  const simdjson::dom::element root = parser.parse(json);
  if (names_.empty()) return whole_.add_saved(root);
  for (const auto group : simdjson::dom::array(root))
    totals_of(std::string(std::string_view(group.at(0)))).add_saved(group.at(1));
}

void Summary::for_each_group(const std::function<void(Row, const Totals&)>& take) const {
  Row padded;
  std::map<std::pair<std::vector<decltype(order_of({}))>, std::string_view>, const Totals*> ordered;
  for (const auto& [json, totals] : groups_) {
    const value::Json list{padded.keep(json)};
    const RecordView values(list);
    std::vector<decltype(order_of({}))> order;
    for (const Member& member : values.members()) order.push_back(order_of(member.value));
    ordered.emplace(std::pair(std::move(order), list.text), &totals);
  }
  for (const auto& [key, totals] : ordered) {
    RecordView values(value::Json{key.second});
    for (std::size_t i = 0; i < names_.size(); ++i) values.members()[i].name = names_[i];
    take(std::move(values), *totals);
  }
}

void Summary::write(const Counts& counts, const TakeText& take_line) const {
  take_line(writer_->header());
  Buffer line;
  const auto write_line = [&](Row values, const Totals& totals) {
    line.clear();
    totals.describe(std::move(values), [&](const Row& row) { writer_->write_other(row, line); });
    take_line(line.view());
  };
  if (!names_.empty()) return for_each_group(write_line);
  // The job's own counts are whole even if its rows have no verdict, or it was begun in format 2.
  Totals whole = whole_;
  whole.errors = counts.errors;
  whole.verdicts[0].neither = std::max(whole.verdicts[0].neither, counts.undecided);
  write_line({}, whole);
}

}  // namespace gridwalk

#include "engine/records/request_parser.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <mutex>

#include "engine/base/log.h"
#include "engine/base/pattern.h"
#include "engine/base/wording.h"
#include "engine/records/csv/csv_parser.h"
#include "engine/records/json/json_text.h"
#include "engine/records/record/messages.h"
#include "engine/records/record/request_key.h"

namespace gridwalk {
namespace {

// A letter too many, too few or wrong, or two that have changed places.
bool is_one_slip_from(std::string_view typed, std::string_view key) {
  const auto [one, other] = std::ranges::mismatch(typed, key);
  typed = {one, typed.end()};
  key = {other, key.end()};
  if (typed.empty() || key.empty()) return typed.size() + key.size() <= 1;
  const bool are_swapped = std::min(typed.size(), key.size()) > 1 && typed[0] == key[1] &&
                           typed[1] == key[0] && typed.substr(2) == key.substr(2);
  return are_swapped || typed.substr(1) == key.substr(1) || typed.substr(1) == key ||
         typed == key.substr(1);
}

void warn_of(const std::string& name, const RequestKeys& keys, const FileLayout& layout,
             std::uint64_t line) {
  constexpr std::size_t kMostWarnings = 20;
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  if (layout.keys_warned.size() == kMostWarnings || !layout.keys_warned.insert(name).second) return;
  log_warning(
      "{}: line {} has {}, which sets nothing; a record can set {}. {} copies it to the results",
      layout.name, line, name, fmt::join(keys.own, ", "), option_name("keep"));
}

}  // namespace

Request RequestParser::parse(const RawBatch& batch, std::size_t i) {
  const RecordSpan& span = batch.spans[i];
  const FileLayout& layout = *batch.layout;
  const std::string_view text = batch.bytes.view().substr(span.offset, span.length);
  request_ = {};
  passed_over_.clear();
  has_split_words_ = false;
  if (span.refused) return {.id = "", .error = std::string(text), .values = {}};
  layout.form == InputForm::kCsv ? read_csv(text, layout) : read_json(text);
  for (const std::string& name : passed_over_) warn_of(name, keys_, layout, span.line);
  if (has_split_words_) kWordsSplitAtBlanks.warn(layout, span.line);
  return std::move(request_);
}

void RequestParser::read_json(std::string_view text) {
  cursor_.start(text);
  if (!cursor_.take('{')) {
    return fail(
        fmt::format(R"(not a JSON object, such as {{"{}": ["cat", "dog"]}})", keys_.own.front()));
  }
  if (cursor_.take_items('}', [this] { return read_member(); }) && cursor_.at_end()) return;
  fail(json_fault_at(cursor_.rest()));
}

bool RequestParser::read_member() {
  const std::optional<std::string> name(cursor_.take_string());
  if (!name || !cursor_.take(':')) return false;
  if (cursor_.take_null() || cursor_.take_literal("NaN")) return true;
  if (equals_in_any_case(*name, "date") && !request_.id.empty()) return cursor_.skip_value();
  if (equals_in_any_case(*name, "id") || equals_in_any_case(*name, "date")) {
    const auto text = cursor_.take_string();
    request_.id = text ? json_string(*text) : cursor_.take_number().value_or("");
    if (request_.id.empty()) fail("the id is neither text nor a number");
    return !request_.id.empty() || cursor_.skip_value();
  }
  return is_own(*name) ? read_value(*name, false) : cursor_.skip_value();
}

bool RequestParser::read_value(const std::string& name, bool is_listed) {
  const std::string key = request_key(name);
  if (!is_listed && cursor_.take('[')) {
    request_.values[key];
    return cursor_.take_items(']', [&] { return read_value(name, true); });
  }
  std::optional<std::string_view> text = cursor_.take_scalar();
  for (const std::string_view literal : {"true", "false", "True", "False"}) {
    if (!text && cursor_.take_literal(literal)) text = literal;
  }
  if (!text) {
    if (!cursor_.skip_value()) return false;
    fail(key + " holds something that is neither text nor a number");
    return true;
  }
  add_value(name, with_plain_blanks(*text), is_listed);
  return true;
}

// Only a cell that is named for several words is split at blanks, and only if it has no commas.
void RequestParser::add_value(const std::string& name, std::string text, bool is_listed) {
  const bool has_several = equals_in_any_case(name, "plant") || equals_in_any_case(name, "words");
  if (has_several && !is_listed && text.find_first_of(",;\n") == std::string::npos) {
    has_split_words_ = has_split_words_ || text.find(' ') != std::string::npos;
    std::ranges::replace(text, ' ', ',');
  }
  if (!text.empty()) request_.values[request_key(name)].push_back({std::move(text), is_listed});
}

void RequestParser::read_csv(std::string_view text, const FileLayout& layout) {
  const std::vector<std::string>& names = layout.columns.names;
  std::vector<CsvField> cells;
  const CsvSplit split = split_csv(text, layout.columns.delimiter, cells);
  if (const std::string fault = fault_of_fields(split, cells, layout.columns, 0); !fault.empty()) {
    fail(split == CsvSplit::kWhole ? fault + "; quote a cell that has commas" : fault);
  }
  static const Pattern remark(
      "( [^ ]+){4}|[!?:]\r?$|[a-z]{4}\\.\r?$|^[-=~_]{3}|^\\([0-9]+ rows?\\)");
  if (cells.size() == 1 && names.size() > 1 && layout.columns.id == 0 && remark.is_in(text))
    return fail(excerpt(cells[0].text) +
                " looks like a remark; if it is an id, end its line with a comma");
  std::string storage;
  bool has_passed_name = false;  // before which a data frame has its index
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const std::string name = i < names.size() ? names[i] : "";
    const std::string value = with_plain_blanks(cells[i].value(storage));
    has_passed_name = has_passed_name || !name.empty();
    if (value.empty() || is_missing_value(value)) continue;
    if (i == layout.columns.id) {
      request_.id = json_string(value);
    } else if (name.empty() && has_passed_name) {
      fail(fmt::format("{} is in column {}, which has no name", excerpt(value), i + 1));
    } else if (!name.empty() && is_own(name)) {
      read_cell(name, value);
    }
  }
}

// A data frame saves a list as Python writes it.
void RequestParser::read_cell(const std::string& name, const std::string& text) {
  if (!text.starts_with('[')) return add_value(name, text, false);
  Buffer padded;
  padded.append(text);
  cursor_.start(padded.view());
  if (!read_value(name, false) || !cursor_.at_end())
    fail(request_key(name) + ": " + json_fault_at(cursor_.rest()));
}

// A sheet may have notes beside its requests, but a constraint that is passed over does harm.
bool RequestParser::is_own(const std::string& name) {
  const std::string key = request_key(name);
  if (std::ranges::count(keys_.own, key) > 0) return true;
  if (std::ranges::count(kept_, to_lower(name), to_lower) > 0) return false;
  const auto meant = std::ranges::find_if(
      keys_.own, [&](const std::string& own) { return is_one_slip_from(key, own); });
  const bool is_bound =
      std::ranges::any_of(std::array{"min_", "max_", "minimum", "maximum"},
                          [&](const char* start) { return key.starts_with(start); });
  if (std::ranges::count(keys_.fixed, key) > 0) {
    fail(fmt::format("{} is the same for every record, so give it as {}", excerpt(name),
                     option_name(key)));
  } else if (meant != keys_.own.end() || is_bound || std::ranges::count(keys_.mistaken, key) > 0) {
    fail(fmt::format("a record cannot set {}; choose from {}, or copy it to the results with {}",
                     excerpt(name), fmt::join(keys_.own, ", "), option_name("keep")));
  } else {
    passed_over_.push_back(excerpt(name));
  }
  return false;
}

void RequestParser::fail(std::string error) {
  if (request_.error.empty()) request_.error = std::move(error);
}

}  // namespace gridwalk

#include "engine/records/provenance.h"

#include <algorithm>

#include "engine/records/json/json_text.h"
#include "engine/records/record/messages.h"

namespace gridwalk {

void Provenance::describe(const RawBatch& batch, std::size_t i, LineLabel& label) {
  read(batch, i);
  label.file = batch.file_name();
  label.line = batch.spans[i].line;
  label.kept = values_;
}

void Provenance::describe(std::string_view json, LineLabel& label) {
  values_.assign(names_.size(), "");
  read_json(json);
  for (std::size_t n = 0; n < names_.size(); ++n) {
    if (!values_[n].empty()) continue;
    values_[n] = "null";
    if (!std::exchange(has_warned_, true))
      log_warning("a record has no {} for {}", excerpt(names_[n]), option_name("keep"));
  }
  label.kept = values_;
}

void Provenance::read(const RawBatch& batch, std::size_t i) {
  if (names_.empty() || index_ == batch.first_index + i) return;
  index_ = batch.first_index + i;
  const RecordSpan& span = batch.spans[i];
  const std::string_view text = batch.bytes.view().substr(span.offset, span.length);
  values_.assign(names_.size(), "");
  if (!span.refused) {
    const bool is_csv = batch.layout->form == InputForm::kCsv;
    is_csv ? read_csv(text, batch.layout->columns) : read_json(text);
  }
  for (std::size_t n = 0; n < names_.size(); ++n) {
    if (!values_[n].empty()) continue;
    values_[n] = "null";
    if (span.refused || Doubt::was_warned(*batch.layout, kNothingToKeepBit)) continue;
    const std::string doubt = fmt::format("has no {} for ", excerpt(names_[n]));
    Doubt{kNothingToKeepBit, doubt, "keep"}.warn(*batch.layout, span.line);
  }
}

// Spreadsheets drop empty cells from the end of a row.
void Provenance::read_csv(std::string_view text, const CsvColumns& columns) {
  split_csv(text, columns.delimiter, cells_);
  cells_.resize(columns.count);
  for (std::size_t n = 0; n < columns.kept.size(); ++n) {
    values_[n] = json_string(cells_[columns.kept[n]].value(unquoted_));
  }
}

// Of a record that is not valid, this takes what comes before the fault. It passes over what
// `reward` forgives in a reply.
void Provenance::read_json(std::string_view text) {
  const auto read_member = [this] {
    const auto key = cursor_.take_string();
    if (!key) return false;
    const std::size_t place = std::ranges::find(names_, *key) - names_.begin();
    if (!cursor_.take(':')) return false;
    const std::string_view value = cursor_.rest();
    if (!cursor_.skip_value()) return cursor_.skip_broken_string() || cursor_.take_literal("NaN");
    if (place == names_.size()) return true;
    cursor_.start(value);
    values_[place].clear();
    copy_json(values_[place]);
    return true;
  };
  cursor_.start(text);
  if (cursor_.take('{')) cursor_.take_items('}', read_member);
}

// A valid value, which may have line ends, comments or Python's spelling, as one line of JSON.
void Provenance::copy_json(std::string& out) {
  const char opener = cursor_.peek();
  if (cursor_.take('[') || cursor_.take('{')) {
    const char closer = opener == '[' ? ']' : '}';
    const std::size_t start = (out += opener).size();
    cursor_.take_items(closer, [&] {
      if (out.size() > start) out += ',';
      copy_json(out);
      if (opener == '{' && cursor_.take(':')) copy_json(out += ':');
      return true;
    });
    out += closer;
  } else if (const auto text = cursor_.take_string()) {
    out += json_string(*text);
  } else if (const auto number = cursor_.take_number()) {
    out += *number;
  } else if (cursor_.take_null()) {
    out += "null";
  } else if (cursor_.skip_value()) {
    out += opener == 't' || opener == 'T' ? "true" : "false";
  }
}

}  // namespace gridwalk

// Splits a result line into its fields.
#include "engine/records/result_line.h"

#include "engine/base/unicode.h"

namespace gridwalk {
namespace {

std::optional<Field> field_called(std::string_view name) {
  for (std::size_t i = 0; i < kFields.size(); ++i) {
    if (equals_in_any_case(name, field_name(static_cast<Field>(i)))) return static_cast<Field>(i);
  }
  return std::nullopt;
}

}  // namespace

void ResultLine::clear() {
  for (Value& old : values_) {
    old.kind = Kind::kAbsent;
    old.text.release();
  }
  metadata_ = {};
}

bool ResultLine::read(std::string_view json) {
  clear();
  return read_object(json);
}

bool ResultLine::read(RawBatch& batch, std::size_t i) {
  clear();
  RecordSpan& span = batch.spans[i];
  if (span.refused) return false;
  if (batch.layout->form == InputForm::kJson) return read_json(batch, span);
  return batch.layout->form == InputForm::kCsv &&
         read_csv(batch.bytes.view().substr(span.offset, span.length), *batch.layout);
}

bool ResultLine::read_json(RawBatch& batch, RecordSpan& span) {
  if (!read_object(batch.bytes.view().substr(span.offset, span.length))) return false;
  if (has(Field::kBoard) || metadata_.empty()) return true;
  span.offset = metadata_.data() - batch.bytes.data();
  span.length = metadata_.size();
  return read_object(metadata_);
}

bool ResultLine::read_object(std::string_view text) {
  const auto read_member = [this] {
    const auto key = cursor_.take_string();
    if (!key || !cursor_.take(':')) return false;
    if (const auto field = field_called(*key)) return read_value(value(*field));
    const bool is_metadata = *key == "metadata" && cursor_.peek() == '{';
    const char* const start = cursor_.rest().data();
    if (!cursor_.skip_value()) return false;
    if (is_metadata) metadata_ = {start, cursor_.rest().data()};
    return true;
  };
  cursor_.start(text);
  return cursor_.take('{') && cursor_.take_items('}', read_member) && cursor_.at_end();
}

bool ResultLine::read_value(Value& into) {
  const std::optional<std::string_view> string = cursor_.take_string();
  const char* const start = cursor_.rest().data();
  if (!string && !cursor_.skip_value()) return false;
  into.kind = string ? Kind::kText : Kind::kJson;
  into.text.release();
  into.text.append(string ? *string : std::string_view(start, cursor_.rest().data()));
  return true;
}

bool ResultLine::read_csv(std::string_view text, const FileLayout& layout) {
  const char delimiter = layout.columns.delimiter;
  if (header_ != layout.header) {
    header_ = layout.header;
    split_csv(header_, delimiter, cells_);
    columns_.clear();
    for (const CsvField& name : cells_) columns_.push_back(field_called(name.text));
  }
  if (split_csv(text, delimiter, cells_) != CsvSplit::kWhole) return false;
  // Spreadsheets drop empty cells from the end of a row.
  cells_.resize(columns_.size());
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    if (!columns_[i] || has(*columns_[i])) continue;
    Value& into = value(*columns_[i]);
    into.kind = Kind::kText;
    into.text.append(cells_[i].value(unquoted_));
  }
  return true;
}

}  // namespace gridwalk

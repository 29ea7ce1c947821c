#include "engine/records/record_view.h"

#include <algorithm>

#include "engine/base/unicode.h"
#include "engine/records/json/json_cursor.h"
#include "engine/records/json/json_text.h"
#include "engine/records/record/record_cutter.h"

namespace gridwalk {
namespace {

// A string with escapes is copied, since the cursor's own copy does not last.
std::optional<std::string_view> take_lasting_string(JsonCursor& cursor, Row& row) {
  cursor.peek();
  const char* const quote = cursor.rest().data();
  const std::optional<std::string_view> text = cursor.take_string();
  return text && text->data() != quote + 1 ? row.keep(*text) : text;
}

// Absent at a syntax error.
Value take_value(JsonCursor& cursor, Row& row) {
  if (const auto text = take_lasting_string(cursor, row)) return *text;
  const std::string_view rest = cursor.rest();
  if (!cursor.skip_value()) return {};
  const char first = ascii_lower(rest.front());
  if (first == '"') return value::Broken{rest};
  if (first == 'n') return value::Null{};
  if (first == 't' || first == 'f') return first == 't';
  return value::Json{{rest.data(), cursor.rest().data()}};
}

bool goes_on_inside(std::string_view name, const Member& outer) {
  return name.size() > outer.name.size() && name[outer.name.size()] == '.';
}

}  // namespace

RecordView::RecordView(const Value& nested) {
  if (nested.opener() != 0) read_json(nested.written(), nested.opener());
}

void RecordView::start(std::string_view text) {
  clear();
  text_ = text;
  fault_.clear();
  is_whole_ = false;
  own_members_ = 0;
  columns_ = nullptr;
}

bool RecordView::read(const RawBatch& batch, std::size_t i) {
  const RawRecord raw = batch[i];
  start(raw.text);
  if (raw.refused) fault_ = text_;
  if (raw.refused) return false;
  return batch.layout->form == InputForm::kCsv ? read_csv(text_, batch.layout->columns)
                                               : read_json(text_);
}

bool RecordView::read_json(std::string_view text, char opener) {
  start(text);
  is_whole_ = add_json(text, opener);
  own_members_ = members().size();
  return is_whole_;
}

bool RecordView::add_json(std::string_view text, char opener) {
  JsonCursor cursor(/*is_lenient=*/true);
  cursor.start(text);
  const auto read_member = [&] {
    const auto name = opener == '{' ? take_lasting_string(cursor, *this) : "";
    if (!name || (opener == '{' && !cursor.take(':'))) return false;
    const Value taken = take_value(cursor, *this);
    if (taken.is_present()) add(*name, taken);
    return taken.is_present();
  };
  if (!cursor.take(opener)) return false;
  if (cursor.take_items(opener == '{' ? '}' : ']', read_member) && cursor.at_end()) return true;
  fault_ = json_fault_at(cursor.rest());
  return false;
}

bool RecordView::read_sequence(std::string_view text) {
  start(text);
  JsonCursor cursor;
  for (cursor.start(text); !cursor.at_end();) {
    add("", take_value(cursor, *this));
    if (!members().back().value.is_present()) return false;
  }
  return true;
}

// Spreadsheets drop empty cells from the end of a row.
bool RecordView::read_csv(std::string_view text, const CsvColumns& columns) {
  start(text);
  columns_ = &columns;
  const CsvSplit split = split_csv(text, columns.delimiter, cells_);
  fault_ = fault_of_fields(split, cells_, columns, 0);
  if (split == CsvSplit::kWhole && !fault_.empty()) fault_ += "; quote a cell that has commas";
  std::string unquoted;
  for (std::size_t i = 0; i < columns.count; ++i) {
    const std::string_view cell = i < cells_.size() ? cells_[i].value(unquoted) : "";
    add(columns.names[i], cell.data() == unquoted.data() ? keep(cell) : cell);
  }
  return is_whole_ = fault_.empty();
}

Value RecordView::kept(std::string_view name, std::size_t place) {
  if (columns_ == nullptr) return value_at(members().first(own_members_), name);
  const Member& cell = members()[columns_->kept[place]];
  return goes_on_inside(name, cell) ? value_inside(cell, name) : cell.value;
}

// A key that has the dots itself comes first.
Value RecordView::value_at(std::span<const Member> members, std::string_view name) {
  const auto exact = std::ranges::find(members.rbegin(), members.rend(), name, &Member::name);
  if (exact != members.rend()) return exact->value;
  const auto outer = std::find_if(members.rbegin(), members.rend(), [=](const Member& member) {
    return name.starts_with(member.name) && goes_on_inside(name, member);
  });
  return outer != members.rend() ? value_inside(*outer, name) : Value();
}

// An object may have been saved as text. The value is copied, since the inner view does not last.
Value RecordView::value_inside(const Member& outer, std::string_view name) {
  RecordView inner;
  if (outer.value.written().empty() || !inner.read_json(outer.value.written())) return {};
  const Value found = value_at(inner.members(), name.substr(outer.name.size() + 1));
  if (found.as<std::string_view>() != nullptr) return keep(found.written());
  return found.as<value::Json>() != nullptr ? value::Json{keep(found.written())} : found;
}

bool RecordView::open_prompt(RawBatch& batch, std::size_t i) {
  if (!is_whole_ || has("board") || (*this)["metadata"].opener() != '{') return false;
  const std::string_view metadata = (*this)["metadata"].written();
  batch.narrow(i, metadata);
  return add_json(metadata, '{');
}

// In a table it may be in any column, and then no other has a result. But a word to search for is
// any text, and so is an answer.
std::string RecordView::error() const {
  const Row& row = *this;
  if (row["error"].is_filled()) return row["error"].text();
  const auto marked = std::ranges::find_if(members(), [&](const Member& member) {
    const auto* const text = member.value.as<std::string_view>();
    if (text == nullptr || !text->starts_with(kErrorMark)) return false;
    if (member.name == "word") return has("board") && !row["board"].is_filled();
    return member.name != "answer" && member.name != "id" && member.name != "file";
  });
  if (marked == members().end()) return {};
  const auto is_answered = [&](std::string_view name) {
    const bool may_be_kept = name == "regions" || name == "sizes";
    return name != marked->name && !may_be_kept && row[name].is_filled();
  };
  if (is_answered("board") || std::ranges::any_of(kResultFields, is_answered)) return {};
  return marked->value.text().substr(kErrorMark.size());
}

std::string id_in(const Value& given) {
  if (const auto* const text = given.as<std::string_view>()) return json_string(*text);
  return given.as<value::Json>() != nullptr && given.opener() == 0 ? given.text() : "";
}

}  // namespace gridwalk

// A JSON object or a table's row, as named values. Lists and objects within it stay as they were
// written, until a view of their own opens them. It borrows the record's text, which kPadding
// readable bytes follow. One thread at a time.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/csv_fields.h"
#include "engine/records/record/raw_batch.h"
#include "engine/records/value.h"

namespace gridwalk {

class RecordView : public Row {
 public:
  RecordView() = default;
  // The members of an object, or the nameless items of a list. Any other value has none.
  explicit RecordView(const Value& nested);

  // Each returns whether the record is whole. If not, the view has what came before the fault().
  bool read(const RawBatch& batch, std::size_t i);
  bool read_json(std::string_view text, char opener = '{');
  bool read_sequence(
      std::string_view text);  // of JSON values that are all valid, as nameless items
  bool read_csv(std::string_view text, const CsvColumns& columns);

  std::string_view text() const { return text_; }
  // Empty also for a record that is neither an object nor a row.
  const std::string& fault() const { return fault_; }
  bool is_whole() const { return is_whole_; }
  std::size_t cells() const { return cells_.size(); }  // of a row, as it was written

  // The value of InputOptions::keep[place], which has this name.
  Value kept(std::string_view name, std::size_t place);

  // For results. If this is a prompt, adds the members of its metadata, narrows its span to them
  // for a RecordParser, and returns true.
  bool open_prompt(RawBatch& batch, std::size_t i);
  // The message of an error line, and empty for any other.
  std::string error() const;

 private:
  void start(std::string_view text);
  bool add_json(std::string_view text, char opener);
  Value value_at(std::span<const Member> members, std::string_view name);
  Value value_inside(const Member& outer, std::string_view name);

  std::string_view text_;
  std::string fault_;
  bool is_whole_ = false;
  std::size_t own_members_ = 0;
  const CsvColumns* columns_ = nullptr;
  std::vector<CsvField> cells_;
};

// As Record::id. Empty unless the value is text or a number.
std::string id_in(const Value& given);

struct Request {
  struct Item {
    std::string text;
    bool is_listed = false;  // an element of a list, and so one thing
  };

  std::string id;     // JSON text, or empty
  std::string error;  // if there is one, only the id means anything
  // By RequestKeys::own. A null or an empty cell is not there, and an empty list has no items.
  std::map<std::string, std::vector<Item>, std::less<>> values;
};

// Of batch[i]. `options` has its `requests`. Warns, once a file, of each key that it passes
// over.
Request read_request(const RawBatch& batch, std::size_t i, const InputOptions& options);

}  // namespace gridwalk

// What a line can say of the record that it answers: its file, its line, and the values of the
// columns or keys that are kept. One thread at a time.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/base/csv_fields.h"
#include "engine/records/json/json_cursor.h"
#include "engine/records/record/raw_batch.h"
#include "engine/rows/row_writer.h"

namespace gridwalk {

class Provenance {
 public:
  explicit Provenance(std::vector<std::string> keep) : names_(std::move(keep)) {}

  // Before a parser sees batch.spans[i], since it may build a very large board over the text.
  void before_parsing(const RawBatch& batch, std::size_t i) {
    if (batch.spans[i].length > kRewriteInPlaceBytes) read(batch, i);
  }

  // The label's views last until the next call, and while the batch is left alone.
  void describe(const RawBatch& batch, std::size_t i, LineLabel& label);

  // For a record of no file. kPadding readable bytes follow `json`.
  void describe(std::string_view json, LineLabel& label);

 private:
  void read(const RawBatch& batch, std::size_t i);
  void read_json(std::string_view text);
  void read_csv(std::string_view text, const CsvColumns& columns);
  void copy_json(std::string& out);

  std::vector<std::string> names_;
  std::vector<std::string> values_;     // as JSON
  std::optional<std::uint64_t> index_;  // of the record that they are of
  JsonCursor cursor_;
  std::vector<CsvField> cells_;
  std::string unquoted_;
  bool has_warned_ = false;
};

}  // namespace gridwalk

// Parses the header and the records of the CSV form. One thread at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/csv_fields.h"
#include "engine/input/record/raw_batch.h"
#include "engine/input/record/record_builder.h"

namespace gridwalk {

// The columns of a line that names a `board` column, or unless `needs_board` one of results.
std::optional<CsvColumns> read_csv_header(std::string_view line, bool needs_board);

class CsvParser {
 public:
  // Both outlive the parser.
  CsvParser(RecordBuilder& builder, const InputOptions& options)
      : builder_(builder), options_(options) {}

  bool parse(std::string_view text, const CsvColumns& columns);

 private:
  // Empty if the record has no such column. Valid until the next call.
  std::string_view value_in(std::size_t column);
  bool check_fields(CsvSplit split, const CsvColumns& columns);
  bool is_error_line(const CsvColumns& columns) const;
  bool read_board(const CsvColumns& columns);

  RecordBuilder& builder_;
  const InputOptions& options_;
  std::vector<CsvField> fields_;
  std::string unquoted_;
};

}  // namespace gridwalk

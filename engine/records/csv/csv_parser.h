// Parses the header and the records of the CSV form. One thread at a time.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/csv_fields.h"
#include "engine/records/json/json_parser.h"
#include "engine/records/record/raw_batch.h"
#include "engine/records/record/record_builder.h"

namespace gridwalk {

// The columns of a line that names the board's column, or one of results if no board is needed, or
// a key if the records are requests.
std::optional<CsvColumns> read_csv_header(std::string_view line, const InputOptions& options);

// What is wrong with a record that was split so, or nothing.
std::string fault_of_fields(CsvSplit split, const std::vector<CsvField>& fields,
                            const CsvColumns& columns, std::size_t fewest);

class CsvParser {
 public:
  // All outlive the parser.
  CsvParser(RecordBuilder& builder, JsonParser& json, const InputOptions& options)
      : builder_(builder), json_(json), options_(options) {}

  bool parse(std::string_view text, const CsvColumns& columns);

 private:
  RecordBuilder& builder_;
  JsonParser& json_;
  const InputOptions& options_;
  std::vector<CsvField> fields_;
  std::string unquoted_;
};

}  // namespace gridwalk

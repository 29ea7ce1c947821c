// The fields of a CSV record, quoted as in RFC 4180, and the header that names them. Pure
// functions.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/input/record/raw_batch.h"

namespace gridwalk {

struct CsvField {
  std::string_view text;  // without its quotes, or without blanks at its ends
  bool is_quoted = false;

  // Undoes doubled quotes, CRLF, and the apostrophe that keeps a cell from being a formula.
  // The result is a part of `text` or of `storage`.
  std::string_view value(std::string& storage) const;
};

enum class CsvSplit { kWhole, kOpenQuote, kTextAfterQuote, kTooManyFields };

// As many as the widest spreadsheet has.
constexpr std::size_t kMaxCsvFields = 16'384;

CsvSplit split_csv(std::string_view record, char delimiter, std::vector<CsvField>& fields);

// The columns of a line that names a `board` column, or unless `needs_board` one of results.
std::optional<CsvColumns> read_csv_header(std::string_view line, bool needs_board);

}  // namespace gridwalk

// The fields of a CSV record, quoted as in RFC 4180. Pure functions.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/base/buffer.h"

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

// What databases, R, pandas and spreadsheets write for an empty cell: NULL, NA, #N/A and their
// like. In lower case, such as "null", these are also words and boards.
bool is_missing_value(std::string_view text, bool also_in_lower_case = false);

// Quoted where it must be, and guarded against a spreadsheet taking it for a formula.
void append_csv_cell(Buffer& out, std::string_view value, char delimiter);

}  // namespace gridwalk

#include "engine/base/csv_fields.h"

#include <algorithm>
#include <array>

#include "engine/base/unicode.h"

namespace gridwalk {
namespace {

bool is_padding(char byte, char delimiter) {
  return byte != delimiter && (byte == ' ' || byte == '\t' || byte == '\r');
}

void skip_padding(std::string_view& text, char delimiter) {
  while (!text.empty() && is_padding(text.front(), delimiter)) text.remove_prefix(1);
}

std::size_t closing_quote(std::string_view text) {
  std::size_t at = text.find('"', 1);
  while (at < text.size() - 1 && text[at + 1] == '"') at = text.find('"', at + 2);
  return at;
}

// Apostrophes are passed over, so that adding one can always be undone.
bool looks_like_formula(std::string_view cell) {
  const auto skip = [&](std::string_view bytes) {
    cell.remove_prefix(std::min(cell.find_first_not_of(bytes), cell.size()));
  };
  const auto starts_with_any = [&](std::string_view bytes) {
    return !cell.empty() && bytes.find(cell.front()) != std::string_view::npos;
  };
  skip("'");
  if (starts_with_any("\t\r\n")) skip("\t\r\n ");
  return starts_with_any("=+-@");
}

}  // namespace

bool is_missing_value(std::string_view text, bool also_in_lower_case) {
  constexpr std::array kMarks{"NULL", "None", "N/A", "NA", "NaN", "#N/A", "<NA>", "\\N"};
  return text.size() <= 4 && std::ranges::any_of(kMarks, [&](std::string_view mark) {
           return text == mark || (also_in_lower_case && equals_in_any_case(mark, text));
         });
}

// A reader would trim spaces at the ends, and take a leading # for a comment.
void append_csv_cell(Buffer& out, std::string_view value, char delimiter) {
  if (value.empty()) return;
  const bool quoted = value.front() == ' ' || value.front() == '#' || value.back() == ' ' ||
                      std::any_of(value.begin(), value.end(), [=](char c) {
                        return c == delimiter || c == '"' || c == '\n' || c == '\r' || c == '\t';
                      });
  if (quoted) out.append('"');
  if (looks_like_formula(value)) out.append('\'');
  for (std::size_t quote = 0; (quote = value.find('"')) != std::string_view::npos;) {
    out.append(value.substr(0, quote + 1));
    out.append('"');
    value.remove_prefix(quote + 1);
  }
  out.append(value);
  if (quoted) out.append('"');
}

std::string_view CsvField::value(std::string& storage) const {
  constexpr std::size_t kNone = std::string_view::npos;
  std::string_view rest = text;
  if (rest.starts_with('\'') && looks_like_formula(rest)) rest.remove_prefix(1);
  if (!is_quoted || (rest.find('"') == kNone && rest.find('\r') == kNone)) return rest;
  storage.clear();
  for (std::size_t i = 0; i < rest.size(); i += rest[i] == '"' ? 2 : 1) {
    if (rest[i] != '\r') storage.push_back(rest[i]);
  }
  return storage;
}

CsvSplit split_csv(std::string_view record, char delimiter, std::vector<CsvField>& fields) {
  fields.clear();
  for (; fields.size() < kMaxCsvFields; record.remove_prefix(1)) {
    skip_padding(record, delimiter);
    if (record.starts_with('"')) {
      const std::size_t close = closing_quote(record);
      if (close == std::string_view::npos) return CsvSplit::kOpenQuote;
      fields.push_back({record.substr(1, close - 1), true});
      record.remove_prefix(close + 1);
      skip_padding(record, delimiter);
      if (!record.empty() && record.front() != delimiter) return CsvSplit::kTextAfterQuote;
    } else {
      std::string_view text = record.substr(0, record.find(delimiter));
      record.remove_prefix(text.size());
      while (!text.empty() && is_padding(text.back(), delimiter)) text.remove_suffix(1);
      fields.push_back({text});
    }
    if (record.empty()) return CsvSplit::kWhole;
  }
  return CsvSplit::kTooManyFields;
}

}  // namespace gridwalk

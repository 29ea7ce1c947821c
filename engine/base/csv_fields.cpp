#include "engine/base/csv_fields.h"

#include <algorithm>
#include <array>

#include "engine/base/formula.h"
#include "engine/input/record/row_syntax.h"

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

CsvColumns name_columns(const std::vector<CsvField>& fields, char delimiter) {
  const auto column_of = [&fields](std::string_view name) {
    const auto found = std::ranges::find_if(
        fields, [name](const CsvField& field) { return equals_in_any_case(field.text, name); });
    return found == fields.end() ? CsvColumns::kAbsent
                                 : static_cast<std::size_t>(found - fields.begin());
  };
  return {.delimiter = delimiter,
          .count = fields.size(),
          .board = column_of("board"),
          .id = column_of("id"),
          .word = column_of("word"),
          .bonus = column_of("bonus"),
          .error = column_of("error")};
}

bool names_result(const CsvField& field) {
  constexpr std::array kNames{"score", "count", "words", "found", "result", "captured", "ok"};
  return std::ranges::any_of(kNames, [&](const char* name) { return field.text == name; });
}

}  // namespace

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

std::optional<CsvColumns> read_csv_header(std::string_view line, bool needs_board) {
  std::optional<CsvColumns> widest;
  std::vector<CsvField> fields;
  for (const char delimiter : {',', ';', '\t'}) {
    if (split_csv(line, delimiter, fields) != CsvSplit::kWhole) continue;
    const CsvColumns columns = name_columns(fields, delimiter);
    if (columns.board == CsvColumns::kAbsent &&
        (needs_board || !std::ranges::any_of(fields, names_result)))
      continue;
    if (!widest || columns.count > widest->count) widest = columns;
  }
  return widest;
}

}  // namespace gridwalk

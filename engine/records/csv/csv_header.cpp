// Reads the header of the CSV form, and checks its records against that. Pure functions.
#include <fmt/format.h>

#include <algorithm>

#include "engine/base/unicode.h"
#include "engine/records/record/record.h"
#include "engine/records/record/record_cutter.h"

namespace gridwalk {
namespace {

CsvColumns name_columns(const std::vector<CsvField>& fields, char delimiter,
                        const InputOptions& options) {
  const auto column_of = [&fields](std::string_view name) {
    const auto found = std::ranges::find_if(fields, [name](const CsvField& field) {
      const std::string_view text =
          field.text.substr(field.text == name || !field.text.starts_with('#') ? 0 : 1);
      return text.size() == name.size() && to_lower(text) == name;
    });
    return found == fields.end() ? CsvColumns::kAbsent
                                 : static_cast<std::size_t>(found - fields.begin());
  };
  std::vector<std::size_t> kept;
  for (const KeptKey& key : options.keep) {
    // What follows a dot may be a key of the JSON in a cell.
    std::size_t column = CsvColumns::kAbsent;
    for (std::size_t end = key.name.size();
         column == CsvColumns::kAbsent && end > 0 && end != std::string::npos;
         end = key.name.rfind('.', end - 1)) {
      const std::string name = key.name.substr(0, end);
      const auto exact = std::ranges::find(fields, name, &CsvField::text);
      column = exact != fields.end() ? exact - fields.begin() : column_of(to_lower(name));
    }
    kept.push_back(column);
  }
  std::vector<std::string> names(fields.size());
  std::ranges::transform(fields, names.begin(), &CsvField::text);
  return {
      .delimiter = delimiter,
      .count = fields.size(),
      .board = column_of(to_lower(options.board_column)),
      .id = column_of(options.requests && column_of("id") == CsvColumns::kAbsent ? "date" : "id"),
      .word = column_of(to_lower(options.word_column)),
      .bonus = column_of("bonus"),
      .error = column_of("error"),
      .kept = std::move(kept),
      .names = std::move(names)};
}

bool names_result(const CsvField& name) { return std::ranges::count(kResultFields, name.text) > 0; }

bool is_header(const std::vector<CsvField>& fields, const CsvColumns& columns,
               const InputOptions& options) {
  if (!options.requests) {
    return columns.board != CsvColumns::kAbsent ||
           (!options.needs_board && std::ranges::any_of(fields, names_result));
  }
  return columns.id != CsvColumns::kAbsent ||
         std::ranges::any_of(fields, [&](const CsvField& name) {
           return std::ranges::count(options.requests->own, request_key(name.text)) > 0;
         });
}

}  // namespace

bool is_error_line(const std::vector<CsvField>& fields, const CsvColumns& columns) {
  const auto is_message = [](const CsvField& field) { return field.text.starts_with(kErrorMark); };
  if (!fields[columns.board].text.empty()) return is_message(fields[columns.board]);
  return (columns.error < fields.size() && !fields[columns.error].text.empty()) ||
         std::ranges::any_of(fields, is_message);
}

std::optional<CsvColumns> read_csv_header(std::string_view line, const InputOptions& options) {
  std::optional<CsvColumns> widest;
  std::vector<CsvField> fields;
  for (const char delimiter : {',', ';', '\t'}) {
    if (split_csv(line, delimiter, fields) != CsvSplit::kWhole) continue;
    const CsvColumns columns = name_columns(fields, delimiter, options);
    if (!is_header(fields, columns, options)) continue;
    if (!widest || columns.count > widest->count) widest = columns;
  }
  return widest;
}

std::string fault_of_fields(CsvSplit split, const std::vector<CsvField>& fields,
                            const CsvColumns& columns, std::size_t fewest) {
  if (split == CsvSplit::kOpenQuote) return "a quote is not closed";
  if (split == CsvSplit::kTextAfterQuote)
    return fmt::format("field {} has text after its closing quote", fields.size());
  if (split == CsvSplit::kTooManyFields)
    return fmt::format("more fields than the limit of {}", kMaxCsvFields);
  const bool has_surplus =
      std::any_of(fields.begin() + std::min(columns.count, fields.size()), fields.end(),
                  [](const CsvField& field) { return !field.text.empty(); });
  if (!has_surplus && fields.size() >= fewest) return {};
  return fmt::format("the header has {} fields and this record has {}", columns.count,
                     fields.size());
}

}  // namespace gridwalk

#include "engine/rows/schema.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "engine/base/csv_fields.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/records/json/json_text.h"

namespace gridwalk {
namespace {

Field field_named(const std::string& name, const std::vector<Field>& known) {
  std::vector<std::string_view> names;
  for (const Field field : known) {
    if (field_name(field) == name) return field;
    names.push_back(field_name(field));
  }
  throw UsageError("fields", fmt::format("there is no field '{}' here; choose from {}", name,
                                         fmt::join(names, ", ")));
}

}  // namespace

LineFormat::LineFormat(const FormatOptions& options, std::vector<Field> usual,
                       const std::vector<Field>& on_request)
    : syntax_(options.syntax) {
  if (options.fields) {
    usual.insert(usual.end(), on_request.begin(), on_request.end());
    choose(*options.fields, usual);
  } else {
    for (const Field field : usual) add(field);
  }
  for (std::size_t i = 0; i < options.keep.size(); ++i) keep(i, options.keep[i]);
  has_provenance_ = !kept_.empty() || has(Field::kFile) || has(Field::kLine);
}

void LineFormat::choose(const std::string& fields, const std::vector<Field>& known) {
  std::istringstream names(fields + ",");
  for (std::string name; std::getline(names >> std::ws, name, ',');) {
    const Field field = field_named(name, known);
    if (has(field)) throw UsageError("fields", fmt::format("'{}' is there twice", name));
    add(field);
  }
}

void LineFormat::add(Field field) {
  Column& column = columns_.emplace_back(Column{.field = field});
  column.key_length =
      fmt::format(",\"{}\":", field_name(field)).copy(column.key.data(), column.key.size());
}

// Tools that load a table take names in any case to be the same.
void LineFormat::keep(std::size_t place, const std::string& name) {
  const auto is_called = [&](Field field) { return equals_in_any_case(name, field_name(field)); };
  if (name == field_name(Field::kId) && has(Field::kId)) return;
  if (std::ranges::count(kept_, name, &Kept::name) > 0) return;
  if (is_called(Field::kError)) {
    throw UsageError("keep", fmt::format("'{}' would make each line an error line", name));
  }
  if (std::ranges::any_of(columns_, is_called, &Column::field)) {
    throw UsageError("keep", fmt::format("the results have their own '{}'; leave that out of {}",
                                         name, option_name("fields")));
  }
  kept_.push_back({place, name, fmt::format(",{}:", json_string(name))});
}

bool LineFormat::has(Field field) const {
  return std::any_of(columns_.begin(), columns_.end(),
                     [=](const Column& column) { return column.field == field; });
}

bool LineFormat::keeps(Field field) const {
  return std::ranges::any_of(
      kept_, [=](const Kept& kept) { return equals_in_any_case(kept.name, field_name(field)); });
}

std::string_view LineFormat::syntax_name() const {
  constexpr std::array<std::string_view, 3> kNames{"jsonl", "csv", "tsv"};
  return kNames[static_cast<std::size_t>(syntax_)];
}

std::string LineFormat::field_names(char between) const {
  std::string names;
  for (const Column& column : columns_) {
    if (!names.empty()) names += between;
    names += field_name(column.field);
  }
  return names;
}

std::string LineFormat::kept_names() const {
  std::string names;
  for (const Kept& kept : kept_)
    names.append(names.empty() ? "" : ",").append(json_string(kept.name));
  return names;
}

std::string LineFormat::header() const {
  if (syntax_ == Syntax::kJsonl) return "";
  Buffer names;
  names.append(field_names(delimiter()));
  for (const Kept& kept : kept_) {
    names.append(delimiter());
    append_csv_cell(names, kept.name, delimiter());
  }
  names.append('\n');
  return std::string(names.view());
}

LineFormat format_after_label(const FormatOptions& options, const std::vector<Field>& own,
                              std::vector<Field> on_request) {
  std::vector<Field> usual{Field::kIndex, Field::kId};
  usual.insert(usual.end(), own.begin(), own.end());
  on_request.insert(on_request.end(), {Field::kFile, Field::kLine});
  (options.syntax == Syntax::kJsonl ? on_request : usual).push_back(Field::kError);
  return {options, usual, on_request};
}

}  // namespace gridwalk

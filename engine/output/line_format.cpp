#include "engine/output/line_format.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "engine/base/errors.h"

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
  if (!options.fields) {
    for (const Field field : usual) add(field);
    return;
  }
  std::vector<Field> known = std::move(usual);
  known.insert(known.end(), on_request.begin(), on_request.end());
  std::istringstream names(*options.fields + ",");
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

bool LineFormat::has(Field field) const {
  return std::any_of(columns_.begin(), columns_.end(),
                     [=](const Column& column) { return column.field == field; });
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

std::string LineFormat::header() const {
  return syntax_ == Syntax::kJsonl ? "" : field_names(delimiter()) + "\n";
}

}  // namespace gridwalk

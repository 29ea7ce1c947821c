#include "engine/rows/schema.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/records/record/cells.h"

namespace gridwalk {

std::vector<FieldInfo> with_common_fields(std::span<const FieldInfo> own, bool reads_files) {
  std::vector<FieldInfo> all{{"index", field::kInteger}, {"id", field::kText}};
  all.insert(all.end(), own.begin(), own.end());
  if (reads_files) {
    all.push_back({"file", field::kText, Use::kOnRequest});
    all.push_back({"line", field::kInteger, Use::kOnRequest});
  }
  all.push_back({"error", field::kText, Use::kOnRequest});
  return all;
}

Column Column::named(std::string_view name) {
  constexpr std::array kNames{"index",      "id",    "file", "line",
                              "difficulty", "title", "clue", "error"};
  return {std::string(name), static_cast<Kind>(std::ranges::find(kNames, name) - kNames.begin())};
}

Column Column::of_type(std::string_view name, FieldType type, std::vector<Column> members) {
  return {.name = std::string(name), .type = type, .members = std::move(members)};
}

Schema::Schema(std::string_view names) {
  while (!names.empty()) require(take_row(names, ','));
}

// A table has no other place for an error.
Schema::Schema(std::span<const FieldInfo> offered, const std::optional<std::string>& chosen,
               const std::vector<KeptKey>& to_keep, bool for_table)
    : is_table(for_table) {
  std::istringstream names(chosen ? *chosen + "," : "");
  for (std::string name; std::getline(names >> std::ws, name, ',');) choose(name, offered);
  for (const auto& [name, type, use, needs] : chosen ? offered.first(0) : offered) {
    const bool is_default = is_table ? name == "error" : use == Use::kDefaultInJson;
    if (needs.empty() && (is_default || use == Use::kDefault)) require(name);
  }
  // A kept column takes the place of a default one that would only copy it.
  std::erase_if(columns, [&](const Column& column) {
    return !chosen && std::ranges::count(kCaptions, column.name) > 0 &&
           std::ranges::any_of(to_keep, [&](const KeptKey& key) {
             return equals_in_any_case(key.new_name, column.name);
           });
  });
  for (std::size_t i = 0; i < to_keep.size(); ++i) keep(to_keep[i], i);
}

void Schema::choose(std::string_view name, std::span<const FieldInfo> offered) {
  if (has(name)) throw UsageError("fields", fmt::format("'{}' is there twice", name));
  std::vector<std::string_view> known;
  for (const FieldInfo& field : offered) {
    if (field.use != Use::kInternal && field.needs.empty()) known.push_back(field.name);
  }
  if (std::ranges::count(known, name) > 0) return require(name);
  throw UsageError("fields", fmt::format("there is no field '{}' here; choose from {}", name,
                                         fmt::join(known, ", ")));
}

// Tools that load a table take names in any case to be the same.
void Schema::keep(const KeptKey& key, std::size_t place) {
  const std::string& name = key.new_name;
  const auto is_called = [&](std::string_view field) { return equals_in_any_case(name, field); };
  if (key.name == "id" && name == "id" && has("id")) return;
  const std::string advice = fmt::format("give it another name, as in {0}=old_{1}", key.name, name);
  if (is_called("error")) {
    throw UsageError("keep",
                     fmt::format("'{}' would make each line an error line; {}", name, advice));
  }
  if (std::ranges::any_of(columns, is_called, &Column::name)) {
    throw UsageError(
        "keep", fmt::format("the results have their own '{}'; leave that out of {}, or {}", name,
                            option_name("fields"), advice));
  }
  kept.push_back({name, Column::Kind::kKept, place});
}

void Schema::require(std::string_view name) {
  if (!has(name)) columns.push_back(Column::named(name));
}

void Schema::imply(std::string_view name, std::size_t place) {
  if (!has(name)) columns.insert(columns.begin() + place, Column::named(name))->is_implied = true;
}

void Schema::take_types(std::span<const FieldInfo> offered) {
  for (auto* const some : {&columns, &groups}) {
    for (Column& column : *some) {
      const std::string_view name =
          column.kind == Column::Kind::kIndex ? std::string_view("index") : column.name;
      const auto field = std::ranges::find(offered, name, &FieldInfo::name);
      if (field != offered.end() && column.kind != Column::Kind::kKept) column.type = field->type;
    }
  }
}

std::optional<std::size_t> Schema::place_of(std::string_view name) const {
  const auto found = std::ranges::find(columns, name, &Column::name);
  return found != columns.end() ? std::optional(found - columns.begin()) : std::nullopt;
}

std::string Schema::names() const {
  std::string names;
  for (const Column& column : columns) {
    if (!column.is_implied) names.append(names.empty() ? "" : ",").append(column.name);
  }
  return names;
}

}  // namespace gridwalk

// The fields that a command offers, and the schema: those that a run's rows have, in order.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/record/record.h"

namespace gridwalk {

// What a field holds, for a sink that must say so before it has seen a row.
struct FieldType {
  enum class Item { kText, kBoolean, kSmallInteger, kInteger, kReal, kObject };

  Item item = Item::kText;
  int depth = 0;  // of the lists that its items are in
};

namespace field {
constexpr FieldType kText{FieldType::Item::kText};
constexpr FieldType kBoolean{FieldType::Item::kBoolean};
constexpr FieldType kInteger{FieldType::Item::kInteger};
constexpr FieldType kReal{FieldType::Item::kReal};
constexpr FieldType kObject{FieldType::Item::kObject};
constexpr FieldType kTexts{FieldType::Item::kText, 1};
constexpr FieldType kPath{FieldType::Item::kSmallInteger, 2};
constexpr FieldType kPaths{FieldType::Item::kSmallInteger, 3};
constexpr FieldType kCounts{FieldType::Item::kSmallInteger, 1};
constexpr FieldType kCellCounts{FieldType::Item::kSmallInteger, 2};
constexpr FieldType kHistogram{FieldType::Item::kInteger, 2};
}  // namespace field

// When a field is written.
enum class Use {
  kDefault,
  kDefaultInJson,  // and in a table on request
  kOnRequest,
  kInternal,  // for a prompt or a reduction, and no user can ask for it
};

struct FieldInfo {
  std::string_view name;
  FieldType type;
  Use use = Use::kDefault;
  std::string_view needs{};  // an option, without which it is not offered
};

// With the fields that say which record a row answers, and what was wrong with a bad one.
std::vector<FieldInfo> with_common_fields(std::span<const FieldInfo> own, bool reads_files);

struct Column {
  // Where its value comes from: the run, the solver, or a column or key of the input.
  enum class Kind { kIndex, kId, kFile, kLine, kDifficulty, kTitle, kClue, kError, kOwn, kKept };

  std::string name;
  Kind kind = Kind::kOwn;
  std::size_t place = 0;    // in InputOptions::keep
  bool is_implied = false;  // by the options, and so no part of a job's stored settings
  FieldType type{};
  std::vector<Column> members{};  // of an object

  static Column named(std::string_view name);
  static Column of_type(std::string_view name, FieldType type, std::vector<Column> members = {});
};

// Immutable once a run starts.
class Schema {
 public:
  // Of names between commas, taken on trust.
  explicit Schema(std::string_view names);
  explicit Schema(std::vector<Column> typed) : columns(std::move(typed)) {}
  // The `chosen` fields, or else the default ones, and then those `to_keep`. Throws UsageError.
  Schema(std::span<const FieldInfo> offered, const std::optional<std::string>& chosen,
         const std::vector<KeptKey>& to_keep, bool for_table);

  // Both add the field unless it is there: after the other fields, or at `place`.
  void require(std::string_view name);
  void imply(std::string_view name, std::size_t place);
  // Once it has all its fields.
  void take_types(std::span<const FieldInfo> offered);

  std::optional<std::size_t> place_of(std::string_view name) const;
  bool has(std::string_view name) const { return place_of(name).has_value(); }
  std::string names() const;  // between commas, less those that are implied

  std::vector<Column> columns;
  std::vector<Column> kept;    // they follow the columns
  std::vector<Column> groups;  // of a summary; their values end a row, and have no names there
  bool is_table = false;

 private:
  void choose(std::string_view name, std::span<const FieldInfo> offered);
  void keep(const KeptKey& key, std::size_t place);
};

}  // namespace gridwalk

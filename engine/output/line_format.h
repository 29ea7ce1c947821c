// Which fields a result line has, in what order, and in which syntax. Immutable once built.
#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gridwalk {

enum class Syntax { kJsonl, kCsv, kTsv };

// Every field of every task, in the order of kFieldNames.
enum class Field {
  kIndex,
  kId,
  kBoard,
  kBonus,
  kCanonical,
  kScore,
  kCount,
  kWords,
  kExtraWords,
  kPaths,
  kWord,
  kFound,
  kReason,
  kPath,
  kResult,
  kCaptured,
  kOk,
  kFaults,
  kMissing,
  kTooShort,
  kNotInList,
  kNotOnBoard,
  kPrecision,
  kRecall,
  kError,
};

constexpr std::size_t kFieldCount = static_cast<std::size_t>(Field::kError) + 1;

std::string_view field_name(Field field);

// What the user asked for.
struct FormatOptions {
  Syntax syntax = Syntax::kJsonl;
  std::optional<std::string> fields;  // names between commas
};

class LineFormat {
 public:
  struct Column {
    Field field;
    std::array<char, 32> key{};  // what comes before the value in JSON: ,"name":
    std::size_t key_length = 0;
  };

  // A task has its `usual` fields, and others `on_request`. Throws UsageError for any other name.
  LineFormat(const FormatOptions& options, std::vector<Field> usual,
             const std::vector<Field>& on_request);

  Syntax syntax() const { return syntax_; }
  char delimiter() const { return syntax_ == Syntax::kTsv ? '\t' : ','; }
  const std::vector<Column>& columns() const { return columns_; }
  bool has(Field field) const;

  std::string_view syntax_name() const;
  std::string field_names(char between = ',') const;

  // Empty for JSON Lines.
  std::string header() const;

 private:
  void add(Field field);

  Syntax syntax_;
  std::vector<Column> columns_;
};

}  // namespace gridwalk

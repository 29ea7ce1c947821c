// Which fields a result line has, in what order, and in which syntax. Immutable once built.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/output/fields.h"

namespace gridwalk {

enum class Syntax { kJsonl, kCsv, kTsv };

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

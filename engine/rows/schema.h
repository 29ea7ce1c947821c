// Which fields a result line has, in what order, and in which syntax. Immutable once built.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/records/fields.h"

namespace gridwalk {

enum class Syntax { kJsonl, kCsv, kTsv };

// What the user asked for.
struct FormatOptions {
  Syntax syntax = Syntax::kJsonl;
  std::optional<std::string> fields;  // names between commas
  std::vector<std::string> keep{};    // columns or keys of the input, which follow the fields
};

class LineFormat {
 public:
  struct Column {
    Field field;
    std::array<char, 32> key{};  // what comes before the value in JSON: ,"name":
    std::size_t key_length = 0;
  };

  struct Kept {
    std::size_t place;  // in FormatOptions::keep
    std::string name;
    std::string key;
  };

  // A task has its `usual` fields, and others `on_request`. Throws UsageError for any other name.
  LineFormat(const FormatOptions& options, std::vector<Field> usual,
             const std::vector<Field>& on_request);

  // Adds the field, unless it is there.
  void require(Field field) {
    if (!has(field)) add(field);
  }

  Syntax syntax() const { return syntax_; }
  char delimiter() const { return syntax_ == Syntax::kTsv ? '\t' : ','; }
  const std::vector<Column>& columns() const { return columns_; }
  const std::vector<Kept>& kept() const { return kept_; }
  bool has(Field field) const;
  bool keeps(Field field) const;  // a value of the input, under that field's name

  // Whether a line says more of its record than the index and the id.
  bool has_provenance() const { return has_provenance_; }

  std::string_view syntax_name() const;
  std::string field_names(char between = ',') const;
  std::string kept_names() const;

  // Empty for JSON Lines.
  std::string header() const;

 private:
  void choose(const std::string& fields, const std::vector<Field>& known);
  void add(Field field);
  void keep(std::size_t place, const std::string& name);

  Syntax syntax_;
  std::vector<Column> columns_;
  std::vector<Kept> kept_;
  bool has_provenance_ = false;
};

// Of lines that answer a record of a file: its label, and then these.
LineFormat format_after_label(const FormatOptions& options, const std::vector<Field>& own,
                              std::vector<Field> on_request = {});

}  // namespace gridwalk

// The options of one command, as a front gave them: flags of the program, or keywords of Python.
// They are read strictly, and every mistake is a UsageError that names the option.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/grid.h"
#include "engine/records/lists/list_lines.h"

namespace gridwalk {

struct Option {
  std::string_view name;   // without dashes; "output,o" also gives it a short form
  std::string_view value;  // what help calls it; empty for a switch; "[FILE]" may be left out
  std::string_view help;
  bool repeatable = false;

  std::string_view long_name() const { return name.substr(0, name.find(',')); }
  bool names_file() const { return value.find("FILE") != std::string_view::npos; }
};

using Options = std::vector<Option>;

Options joined(std::initializer_list<Options> groups);
Options without(Options options, std::initializer_list<std::string_view> names);

class Arguments {
 public:
  // A switch has an empty value.
  void add(std::string_view name, std::string value) {
    values_[std::string(name)].push_back(std::move(value));
  }
  void add_operand(std::string operand) { operands_.push_back(std::move(operand)); }

  // In place of the file of a word list: its entries, its bytes, or its text in UTF-8.
  struct Text {
    std::string utf8;
  };
  using ListInMemory = std::variant<std::vector<std::string>, std::string, Text>;
  void add_list(std::string_view name, ListInMemory list);

  // What is no option: files, mostly.
  const std::vector<std::string>& operands() const { return operands_; }

  bool has(std::string_view name) const { return values_.contains(name); }
  std::optional<std::string> text(std::string_view name) const;
  std::vector<std::string> all(std::string_view name) const;
  std::optional<ListSource> list(std::string_view name) const;  // it borrows from this
  std::string encoding() const;                                 // of the files

  std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least = 0,
                                      std::uint64_t most = UINT64_MAX) const;
  std::optional<double> fraction(std::string_view name) const;
  std::optional<Size> size(std::string_view name) const;

  // The place of the value among `choices`, which are in the order of `Choice` if it is an enum.
  template <typename Choice = std::size_t>
  std::optional<Choice> choice(std::string_view name,
                               std::initializer_list<std::string_view> choices) const {
    return has(name) ? std::optional(static_cast<Choice>(place_among(name, choices)))
                     : std::nullopt;
  }

  void require(std::string_view name) const;
  void forbid_together(std::string_view one, std::string_view other) const;

 private:
  std::size_t place_among(std::string_view name,
                          std::initializer_list<std::string_view> choices) const;

  std::map<std::string, std::vector<std::string>, std::less<>> values_;
  std::map<std::string, ListInMemory, std::less<>> lists_;
  std::vector<std::string> operands_;
};

// Digits only, with no sign or space.
std::optional<std::uint64_t> whole_number(std::string_view text);

}  // namespace gridwalk

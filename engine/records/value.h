// Typed values, and rows of them by name. A command produces them and a record is read as them, so
// whatever uses one can use the other. They are views: the solver or the record owns what they
// show.
#pragma once

#include <cstdint>
#include <forward_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/brief_strings.h"
#include "core/grid.h"
#include "core/packed_path.h"

namespace gridwalk {

class Row;

// Holds any 64-bit number that a record may have, signed or not.
using WideInteger = __int128_t;
using CellPath = std::vector<Cell>;

// An element of the wrong type is there as nothing.
template <typename Item>
using Listed = std::vector<std::optional<Item>>;

namespace value {

struct Absent {};
struct Null {};
// A number, an id, a list or an object, as a record had it. kPadding readable bytes follow the last
// two.
struct Json {
  std::string_view text;
};
// A JSON string that is not valid, and the rest of its record.
struct Broken {
  std::string_view json;
};
struct Board {
  std::string_view rows;  // as Record::board
  Size size;
  bool needs_no_escape = false;
};
// A board of one byte a cell that needs no escape, which a solver writes straight to the output. It
// may scribble on kPadding more bytes.
struct BoardWriter {
  const void* solver;
  void (*write)(const void* solver, char* out);
  Size size;
};
struct WordIds {
  std::span<const std::uint32_t> ids;
  const BriefStrings* spellings;  // letters only
};
struct Texts {
  std::span<const std::string> texts;
  const char* joint = " ";  // in the cell of a table
};
using Path = std::span<const Cell>;
using Paths = std::span<const CellPath>;
struct PackedPaths {
  std::span<const PackedPath> packed;
  Size size;
  const std::map<std::size_t, CellPath>* traced;  // those that are unfinished, by their places
};
using Counts = std::span<const std::uint32_t>;
struct CellCounts {
  std::span<const std::uint32_t> counts;  // row by row
  Size size;
};

using Any = std::variant<Absent, Null, bool, std::uint64_t, double, std::string_view, Json, Broken,
                         Board, BoardWriter, WordIds, Texts, Path, Paths, PackedPaths, Counts,
                         CellCounts, const Row*>;

}  // namespace value

// Anybody may have written a record, so its readers are lenient: "12" is a number, "cat dog" is two
// words, and a table's cell may hold a JSON list. Each gives nothing for a value of another type.
struct Value : value::Any {
  using value::Any::Any;

  template <typename Type>
  const Type* as() const {
    return std::get_if<Type>(this);
  }
  template <typename Visitor>
  void visit(const Visitor& visitor) const {
    std::visit(visitor, static_cast<const value::Any&>(*this));
  }

  bool is_present() const { return as<value::Absent>() == nullptr; }
  bool is_null() const { return as<value::Null>() != nullptr; }
  bool is_filled() const;  // not absent, null or an empty cell
  // Of a list or an object that a record had: its bracket. Otherwise zero.
  char opener() const;

  // Of a text, or of a number, list or object that a record had. Otherwise empty.
  std::string_view written() const;
  Size size() const;  // of a board that is typed as one

  // A text or a board; or a number, list or constant as JSON spells it.
  std::string text() const;
  std::optional<double> real() const;
  std::optional<WideInteger> integer() const;
  std::optional<std::uint64_t> number() const;  // not negative
  std::optional<bool> boolean() const;
  std::optional<Listed<std::string>> words() const;
  std::optional<CellPath> path() const;
  std::optional<Listed<CellPath>> paths() const;
  std::optional<std::vector<std::uint32_t>> counts() const;  // of a list of whole numbers
  // Of a list of rows that fit the size: the numbers, row by row.
  std::optional<std::vector<std::uint32_t>> cell_counts(Size size) const;
  // From text, a list of rows, or lists of cells: the rows, joined by '/'.
  std::optional<std::string> rows() const;
};

template <typename Type>
Value or_null(const std::optional<Type>& optional) {
  return optional ? Value(*optional) : value::Null{};
}

inline Value unless_empty(value::Texts list) { return list.texts.empty() ? Value() : list; }

struct Member {
  std::string_view name;
  Value value;
};

// Values in order. One thread at a time.
class Row {
 public:
  Row() = default;
  Row(std::initializer_list<Member> members) : members_(members) {}
  Row(const Row&) = delete;
  Row(Row&&) = default;
  Row& operator=(const Row&) = delete;

  // The last of that name, which is in lower case; or else of that name in any case; or Absent.
  const Value& operator[](std::string_view name) const;
  bool has(std::string_view name) const { return (*this)[name].is_present(); }

  std::span<const Member> members() const { return members_; }
  std::span<Member> members() { return members_; }

  void add(std::string_view name, const Value& value) { members_.push_back({name, value}); }
  // A copy that lasts as long as the members do. kPadding readable bytes follow it.
  std::string_view keep(std::string_view text);
  void add_number(std::string_view name, std::string_view digits) {
    add(name, value::Json{keep(digits)});
  }
  void clear() {
    members_.clear();
    kept_.clear();
  }

 private:
  std::vector<Member> members_;
  std::forward_list<std::string> kept_;
};

}  // namespace gridwalk

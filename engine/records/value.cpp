#include "engine/records/value.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "engine/base/parse_number.h"
#include "engine/base/unicode.h"
#include "engine/records/json/json_cursor.h"
#include "engine/records/json/json_text.h"
#include "engine/records/record/cells.h"

namespace gridwalk {
namespace {

// One that is off every board stays so, but cannot overflow.
std::optional<int> take_coordinate(JsonCursor& cursor) {
  const auto number = parse_number<double>(cursor.take_number().value_or(""));
  if (!number || *number != std::floor(*number)) return std::nullopt;
  return static_cast<int>(std::clamp<double>(*number, -1, kMaxSide));
}

Listed<std::string> split_words(std::string_view text) {
  Listed<std::string> words;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t\r\n,"));
    if (!word.empty()) words.emplace_back(word);
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return words;
}

// Stays where it is unless a path is next.
std::optional<CellPath> take_path(JsonCursor& cursor) {
  const std::string_view from = cursor.rest();
  CellPath path;
  const auto take_pair = [&] {
    const auto row = cursor.take('[') ? take_coordinate(cursor) : std::nullopt;
    const auto col = row && cursor.take(',') ? take_coordinate(cursor) : std::nullopt;
    if (row && col) path.push_back({*row, *col});
    return col && cursor.take(']');
  };
  if (cursor.take('[') && cursor.take_items(']', take_pair)) return path;
  cursor.start(from);
  return std::nullopt;
}

bool read_list(const Value& given, const auto& read_item) {
  JsonCursor cursor;
  cursor.start(given.written());
  return cursor.take('[') && cursor.take_items(']', [&] { return read_item(cursor); }) &&
         cursor.at_end();
}

}  // namespace

bool Value::is_filled() const {
  const auto* const text = as<std::string_view>();
  return text != nullptr ? !text->empty() : is_present() && !is_null();
}

char Value::opener() const {
  const char first = as<value::Json>() != nullptr ? as<value::Json>()->text.front() : '\0';
  return first == '[' || first == '{' ? first : '\0';
}

std::string_view Value::written() const {
  if (const auto* const json = as<value::Json>()) return json->text;
  return as<std::string_view>() != nullptr ? *as<std::string_view>() : std::string_view();
}

Size Value::size() const {
  if (const auto* const board = as<value::Board>()) return board->size;
  return as<value::BoardWriter>() != nullptr ? as<value::BoardWriter>()->size : Size{};
}

std::string Value::text() const {
  if (const auto* const text = as<std::string_view>()) return std::string(*text);
  if (const auto* const json = as<value::Json>()) return json_scalar_text(json->text);
  if (const auto* const number = as<std::uint64_t>()) return fmt::to_string(*number);
  if (const auto* const number = as<double>()) return fmt::to_string(*number);
  if (const auto* const truth = as<bool>()) return fmt::to_string(*truth);
  if (const auto* const board = as<value::Board>()) return board_text(board->rows, board->size);
  if (const auto* const board = as<value::BoardWriter>()) {
    std::string rows(GridView{nullptr, board->size}.length() + kPadding, '\0');
    board->write(board->solver, rows.data());
    rows.resize(rows.size() - kPadding);
    return board->size.rows == 1 ? std::move(rows) + '/' : rows;
  }
  return is_null() ? "null" : "";
}

std::optional<double> Value::real() const {
  if (const auto* const own = as<double>()) return *own;
  const auto number = parse_number<double>(without_blanks(text()));
  return number && std::isfinite(*number) ? number : std::nullopt;
}

// A table with gaps in it is often saved with 12.0 for 12.
std::optional<WideInteger> Value::integer() const {
  if (const auto* const whole = as<std::uint64_t>()) return *whole;
  if (const auto whole = parse_number<std::uint64_t>(text())) return *whole;
  if (const auto whole = parse_number<std::int64_t>(text())) return *whole;
  const std::optional<double> number = real();
  if (!number || std::abs(*number) >= 0x1p53 || *number != std::floor(*number)) return std::nullopt;
  return static_cast<WideInteger>(*number);
}

std::optional<std::uint64_t> Value::number() const {
  const std::optional<WideInteger> whole = integer();
  if (!whole || *whole < 0) return std::nullopt;
  return static_cast<std::uint64_t>(*whole);
}

std::optional<bool> Value::boolean() const {
  if (const auto* const truth = as<bool>()) return *truth;
  const std::string word(without_blanks(text()));
  if (equals_in_any_case(word, "true")) return true;
  if (equals_in_any_case(word, "false")) return false;
  return std::nullopt;
}

std::optional<Listed<std::string>> Value::words() const {
  Listed<std::string> words;
  if (const auto* const list = as<value::WordIds>()) {
    for (const std::uint32_t id : list->ids) words.emplace_back((*list->spellings)[id]);
    return words;
  }
  if (const auto* const list = as<value::Texts>())
    return {{list->texts.begin(), list->texts.end()}};
  const bool is_list = read_list(*this, [&](JsonCursor& cursor) {
    const auto word = cursor.take_string();
    words.emplace_back();
    if (word) words.back().emplace(without_blanks(*word));
    return word || cursor.skip_value();
  });
  if (is_list) return words;
  const auto* const text = as<std::string_view>();
  return text != nullptr ? std::optional(split_words(*text)) : std::nullopt;
}

std::optional<CellPath> Value::path() const {
  if (const auto* const cells = as<value::Path>()) return CellPath(cells->begin(), cells->end());
  JsonCursor cursor;
  cursor.start(written());
  std::optional<CellPath> path = take_path(cursor);
  if (!cursor.at_end()) return std::nullopt;
  return path;
}

std::optional<Listed<CellPath>> Value::paths() const {
  if (const auto* const list = as<value::Paths>()) return {{list->begin(), list->end()}};
  Listed<CellPath> paths;
  if (const auto* const list = as<value::PackedPaths>()) {
    for (const PackedPath packed : list->packed) {
      CellPath cells = packed.finished() ? CellPath() : list->traced->at(paths.size());
      cells.reserve(PackedPath::kMostMoves + 1);
      if (packed.finished()) packed.for_each_cell([&](Cell cell) { cells.push_back(cell); });
      paths.emplace_back(std::move(cells));
    }
    return paths;
  }
  const auto read_path = [&](JsonCursor& cursor) {
    return paths.emplace_back(take_path(cursor)) || cursor.skip_value();
  };
  return read_list(*this, read_path) ? std::optional(std::move(paths)) : std::nullopt;
}

std::optional<std::vector<std::uint32_t>> Value::counts() const {
  if (const auto* const own = as<value::Counts>()) return {{own->begin(), own->end()}};
  std::vector<std::uint32_t> numbers;
  const bool is_list = read_list(*this, [&](JsonCursor& cursor) {
    const auto number = Value(cursor.take_scalar().value_or("")).number();
    numbers.push_back(static_cast<std::uint32_t>(number.value_or(0)));
    return number == numbers.back();
  });
  return is_list ? std::optional(std::move(numbers)) : std::nullopt;
}

std::optional<std::vector<std::uint32_t>> Value::cell_counts(Size size) const {
  std::vector<std::uint32_t> numbers;
  const bool is_list = read_list(*this, [&](JsonCursor& cursor) {
    const auto take_number = [&] {
      const auto number = parse_number<std::uint32_t>(cursor.take_number().value_or(""));
      if (number) numbers.push_back(*number);
      return number.has_value();
    };
    const std::size_t end = numbers.size() + size.cols;
    return cursor.take('[') && cursor.take_items(']', take_number) && numbers.size() == end;
  });
  if (!is_list || numbers.size() != size.cells()) return std::nullopt;
  return numbers;
}

std::optional<std::string> Value::rows() const {
  if (as<value::Board>() != nullptr || as<value::BoardWriter>() != nullptr) return text();
  std::string rows;
  const bool is_list = read_list(*this, [&](JsonCursor& cursor) {
    const auto take_part = [&] {
      const auto part = cursor.take_scalar();
      if (part) rows += *part;
      return part.has_value();
    };
    if (!rows.empty()) rows += '/';
    return cursor.take('[') ? cursor.take_items(']', take_part) : take_part();
  });
  if (is_list) return rows;
  if (as<std::string_view>() == nullptr) return std::nullopt;
  rows = text();
  std::erase(rows, '\r');
  std::ranges::replace(rows, '\n', '/');
  return rows;
}

const Value& Row::operator[](std::string_view name) const {
  static constexpr Value kAbsent;
  const Value* in_any_case = &kAbsent;
  for (std::size_t i = members_.size(); i-- > 0;) {
    const auto& [key, given] = members_[i];
    if (key == name) return given;
    if (key.size() == name.size() && equals_in_any_case(key, name)) in_any_case = &given;
  }
  return *in_any_case;
}

std::string_view Row::keep(std::string_view text) {
  std::string& copy = kept_.emplace_front(text.size() + kPadding, '\0');
  return {copy.data(), text.copy(copy.data(), text.size())};
}

}  // namespace gridwalk

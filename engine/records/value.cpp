// Reads the fields of a result line as numbers, words, paths and grids.
#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "engine/base/parse_number.h"
#include "engine/base/unicode.h"
#include "engine/records/result_line.h"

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

}  // namespace

bool ResultLine::has_value(Field field) const {
  return has(field) && text(field) != (value(field).kind == Kind::kJson ? "null" : "");
}

bool ResultLine::has_results() const {
  for (std::size_t i = 0; i < kFields.size(); ++i) {
    if (kFields[i].is_result && has(static_cast<Field>(i))) return true;
  }
  return false;
}

// A word to search for is any text, and so is an answer.
std::string_view ResultLine::error() const {
  if (has_value(Field::kError)) return text(Field::kError);
  const bool lacks_board = has(Field::kBoard) && !has_value(Field::kBoard);
  for (auto i = static_cast<std::size_t>(Field::kBoard); i < kFields.size(); ++i) {
    const auto field = static_cast<Field>(i);
    if ((field == Field::kWord && !lacks_board) || field == Field::kAnswer) continue;
    if (text(field).starts_with(kErrorMark)) return text(field).substr(kErrorMark.size());
  }
  return {};
}

std::optional<double> ResultLine::real(Field field) const {
  const auto number = parse_number<double>(without_blanks(text(field)));
  return number && std::isfinite(*number) ? number : std::nullopt;
}

// A table with gaps in it is often saved with 12.0 for 12.
std::optional<WideInteger> ResultLine::integer(Field field) const {
  if (const auto whole = parse_number<std::uint64_t>(text(field))) return *whole;
  if (const auto whole = parse_number<std::int64_t>(text(field))) return *whole;
  const std::optional<double> number = real(field);
  if (!number || std::abs(*number) >= 0x1p53 || *number != std::floor(*number)) return std::nullopt;
  return static_cast<WideInteger>(*number);
}

std::optional<std::uint64_t> ResultLine::number(Field field) const {
  const std::optional<WideInteger> whole = integer(field);
  if (!whole || *whole < 0) return std::nullopt;
  return static_cast<std::uint64_t>(*whole);
}

std::optional<bool> ResultLine::boolean(Field field) const {
  const std::string_view word = without_blanks(text(field));
  if (equals_in_any_case(word, "true")) return true;
  if (equals_in_any_case(word, "false")) return false;
  return std::nullopt;
}

template <typename ReadItem>
bool ResultLine::read_list(Field field, const ReadItem& read_item) {
  cursor_.start(text(field));
  return cursor_.take('[') && cursor_.take_items(']', read_item) && cursor_.at_end();
}

std::optional<Listed<std::string>> ResultLine::words(Field field) {
  Listed<std::string> words;
  const bool is_list = read_list(field, [&] {
    const auto word = cursor_.take_string();
    words.emplace_back();
    if (word) words.back().emplace(without_blanks(*word));
    return word || cursor_.skip_value();
  });
  if (is_list) return words;
  if (value(field).kind != Kind::kText) return std::nullopt;
  return split_words(text(field));
}

// Stays where it is unless a path is next.
std::optional<CellPath> ResultLine::take_path() {
  const std::string_view from = cursor_.rest();
  CellPath path;
  const auto take_pair = [&] {
    const auto row = cursor_.take('[') ? take_coordinate(cursor_) : std::nullopt;
    const auto col = row && cursor_.take(',') ? take_coordinate(cursor_) : std::nullopt;
    if (row && col) path.push_back({*row, *col});
    return col && cursor_.take(']');
  };
  if (cursor_.take('[') && cursor_.take_items(']', take_pair)) return path;
  cursor_.start(from);
  return std::nullopt;
}

std::optional<CellPath> ResultLine::path(Field field) {
  cursor_.start(text(field));
  std::optional<CellPath> path = take_path();
  if (!cursor_.at_end()) return std::nullopt;
  return path;
}

std::optional<Listed<CellPath>> ResultLine::paths(Field field) {
  Listed<CellPath> paths;
  if (read_list(field, [&] { return paths.emplace_back(take_path()) || cursor_.skip_value(); })) {
    return paths;
  }
  return std::nullopt;
}

std::optional<std::vector<std::uint32_t>> ResultLine::numbers_by_row(Field field, Size size) {
  std::vector<std::uint32_t> numbers;
  const auto take_number = [&] {
    const auto number = parse_number<std::uint32_t>(cursor_.take_number().value_or(""));
    if (number) numbers.push_back(*number);
    return number.has_value();
  };
  const bool is_list = read_list(field, [&] {
    const std::size_t end = numbers.size() + size.cols;
    return cursor_.take('[') && cursor_.take_items(']', take_number) && numbers.size() == end;
  });
  if (!is_list || numbers.size() != size.cells()) return std::nullopt;
  return numbers;
}

std::optional<std::string> ResultLine::rows(Field field) {
  std::string rows;
  const auto take_part = [&] {
    auto part = cursor_.take_string();
    if (!part) part = cursor_.take_number();
    if (part) rows += *part;
    return part.has_value();
  };
  const bool is_list = read_list(field, [&] {
    if (!rows.empty()) rows += '/';
    return cursor_.take('[') ? cursor_.take_items(']', take_part) : take_part();
  });
  if (is_list) return rows;
  if (value(field).kind != Kind::kText) return std::nullopt;
  rows = text(field);
  std::erase(rows, '\r');
  std::replace(rows.begin(), rows.end(), '\n', '/');
  return rows;
}

}  // namespace gridwalk

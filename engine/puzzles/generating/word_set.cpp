#include "engine/puzzles/generating/word_set.h"

#include <fmt/format.h>

#include "core/limits.h"
#include "engine/records/record/cells.h"

namespace gridwalk {

Folding folding_for(std::span<const std::string> entries, Folding of_game) {
  of_game.turkish = of_game.turkish || std::ranges::any_of(entries, has_turkish_i);
  return of_game;
}

std::string cleaned_word(std::string_view entry, const Folding& folding) {
  std::string word = folding.lowered(without_joiners(entry));
  if (word.empty()) throw UsageError(fmt::format("'{}' has no letter", shortened(entry)));
  for (std::string_view rest = word; !rest.empty();) {
    const char* const start = rest.data();
    const char32_t point = take_code_point(rest);
    if (is_letter(point) && (start != word.data() || !is_mark(point))) continue;
    throw UsageError(
        fmt::format("'{}' has '{}', which is not a letter; write a word in letters only",
                    shortened(entry), shortened({start, rest.data()})));
  }
  if (count_code_points(word) <= kMaxListedWordLetters) return word;
  throw UsageError(
      fmt::format("'{}' is past the limit of {} letters", shortened(word), kMaxListedWordLetters));
}

void check_count_of_words(std::size_t count, std::string_view advice) {
  if (count <= kMostGivenWords) return;
  throw UsageError(
      fmt::format("{} words are past the limit of {}{}", count, kMostGivenWords, advice));
}

std::optional<Shape> shape_of(std::optional<Size> size, const std::optional<std::string>& rows) {
  refuse_together(size && rows, "size", "shape");
  if (!rows) return size ? std::optional(Shape::of_size(*size)) : std::nullopt;
  std::string_view text = *rows;
  Shape shape;
  for (std::uint32_t place = 0; !text.empty(); ++shape.size.rows) {
    std::string_view row = take_row(text);
    const auto cols = static_cast<int>(count_cells(row));
    if (shape.size.rows > 0 && cols != shape.size.cols) {
      throw UsageError("shape", fmt::format("row {} has {} cells, expected {}", shape.size.rows + 1,
                                            cols, shape.size.cols));
    }
    for (shape.size.cols = cols; !row.empty(); ++place) {
      const std::string_view cell = take_cell(row);
      if (cell != "." && cell != "_") shape.cells.push_back(place);
    }
  }
  if (shape.cells.empty())
    throw UsageError(option_name("shape") + " has no cell; write it as .xx./xxxx/.xx.");
  if (std::max(shape.size.rows, shape.size.cols) > kMaxSide) {
    throw UsageError(
        fmt::format("{} is past the limit of {} cells a side", option_name("shape"), kMaxSide));
  }
  return shape;
}

std::string board_of_shape(const Shape* shape) {
  if (shape == nullptr) return "board";
  if (shape->cells.size() < shape->size.cells()) return "board of this shape";
  return fmt::format("{}x{} board", shape->size.rows, shape->size.cols);
}

}  // namespace gridwalk

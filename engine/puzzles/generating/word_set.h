// Words that a user wants on a board, and that board's outline, from as they were typed. All throw
// UsageError.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/line.h"
#include "core/shape.h"
#include "engine/base/folding.h"

namespace gridwalk {

constexpr std::size_t kMostGivenWords = 1000;

// About three seconds.
constexpr std::uint64_t kUsualPackingSteps = 600'000'000;

// What one record of `pack` asks for.
struct WordSet {
  std::vector<std::string> words;   // as they were typed
  std::optional<std::string> span;  // of tiled words
  std::optional<Size> size;
  std::optional<std::string> shape;

  // Of words in straight lines.
  std::optional<Directions> directions{};
  std::optional<std::size_t> pick{};
  std::optional<std::uint64_t> count{};
  std::optional<std::string> secret{};
};

// The game's, but Turkish also if one of the words has a letter that only Turkish has.
Folding folding_for(std::span<const std::string> entries, Folding of_game);

// In lower case, and without its blanks, hyphens and apostrophes. The rest must be letters.
std::string cleaned_word(std::string_view entry, const Folding& folding);

void check_count_of_words(std::size_t count, std::string_view advice = {});

using generate::Shape;

// From whichever is given. `rows` are joined by '/', with '.' or '_' for a hole and any other
// character for a cell.
std::optional<Shape> shape_of(std::optional<Size> size, const std::optional<std::string>& rows);

// For a message, as in "there is no 4x4 board". Null is a board of any size.
std::string board_of_shape(const Shape* shape);

}  // namespace gridwalk

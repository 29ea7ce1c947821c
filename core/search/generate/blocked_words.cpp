#include "core/search/generate/blocked_words.h"

#include <algorithm>
#include <utility>

#include "core/search/directions.h"

namespace gridwalk::generate {

constexpr std::int64_t kStepsOfLookUp = 4;

BlockedWords::BlockedWords(std::vector<std::string> words, const Folding& folding)
    : words_(std::move(words)), folding_(folding) {
  std::ranges::sort(words_);
  words_.erase(std::unique(words_.begin(), words_.end()), words_.end());
}

bool BlockedWords::find_from(GridView board, Neighbours neighbours, Cell start,
                             std::vector<Cell>& path, std::int64_t& steps_left,
                             std::string_view exempt) const {
  path.clear();
  return enter(board, neighbours, start, words_, path, steps_left, exempt);
}

bool BlockedWords::may_be_on(GridView board, Neighbours neighbours) const {
  constexpr std::int64_t kStepsPerCell = 100'000;
  std::int64_t steps_left = kStepsPerCell * board.size.cells();
  std::vector<Cell> path;
  for (int row = 0; row < board.size.rows; ++row) {
    for (int col = 0; col < board.size.cols; ++col) {
      if (find_from(board, neighbours, {row, col}, path, steps_left)) return true;
    }
  }
  return steps_left < 0;
}

bool BlockedWords::lies_along(std::string_view word) const {
  return may_be_on({word.data(), {1, static_cast<int>(word.size())}}, Neighbours::kFour);
}

bool BlockedWords::has(std::string_view word) const {
  return std::ranges::binary_search(words_, folded(word));
}

std::uint64_t BlockedWords::visit_lines(GridView board,
                                        const std::function<void(const Line&)>& visit) const {
  std::uint64_t steps = 0;
  for (Line line; line.start.row < board.size.rows; ++line.start.row) {
    for (line.start.col = 0; line.start.col < board.size.cols; ++line.start.col) {
      const auto starting = with_letter(words_, 0, board.at(line.start));
      for (line.direction = 0; line.direction < 2 * kAxes; ++line.direction) {
        line.length = 1;
        for (auto words = starting; !words.empty(); steps += kStepsOfLookUp) {
          if (std::ssize(words.front()) == line.length) {
            visit(line);
            words = words.subspan(1);
          }
          const Cell next = line.at(line.length);
          if (!is_inside(board.size, next)) break;
          words = with_letter(words, line.length++, board.at(next));
        }
      }
    }
  }
  return steps;
}

std::span<const std::string> BlockedWords::with_letter(std::span<const std::string> words,
                                                       std::size_t place, char byte) const {
  const auto letter = static_cast<unsigned char>(folding_[static_cast<unsigned char>(byte)]);
  const auto letter_of = [place](const std::string& word) {
    return static_cast<unsigned char>(word[place]);
  };
  const auto first = std::ranges::lower_bound(words, letter, {}, letter_of);
  return {first, std::ranges::upper_bound(first, words.end(), letter, {}, letter_of)};
}

std::string BlockedWords::folded(std::string_view word) const {
  std::string letters;
  for (const unsigned char byte : word) letters += folding_[byte];
  return letters;
}

// `words` are those that start as the path does, and are longer. The recursion is no deeper than a
// listed word is long.
bool BlockedWords::enter(GridView board, Neighbours neighbours, Cell cell,
                         std::span<const std::string> words, std::vector<Cell>& path,
                         std::int64_t& steps_left, std::string_view exempt) const {
  if (!is_inside(board.size, cell) || std::ranges::count(path, cell) > 0) return false;
  if ((steps_left -= kStepsOfLookUp) < 0) return false;
  words = with_letter(words, path.size(), board.at(cell));
  if (words.empty()) return false;
  auto first = words.begin();
  path.push_back(cell);
  if (first->size() == path.size()) {
    const std::string whole = folded(exempt);
    if (whole.find(*first) == whole.npos &&
        std::search(whole.rbegin(), whole.rend(), first->begin(), first->end()) == whole.rend()) {
      return true;
    }
    ++first;
  }
  for (int direction = 0; direction < static_cast<int>(neighbours); ++direction) {
    if (enter(board, neighbours, search::moved(cell, direction), {first, words.end()}, path,
              steps_left, exempt))
      return true;
  }
  path.pop_back();
  return false;
}

}  // namespace gridwalk::generate

// Finds any of a list of words on a generated board. Immutable, so threads share it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/line.h"

namespace gridwalk::generate {

class BlockedWords {
 public:
  // By byte, the one that stands for it in `words`: a capital and its small letter have the same.
  using Folding = std::array<char, 256>;

  BlockedWords(std::vector<std::string> words, const Folding& folding);

  // Leaves in `path` the cells of a word that starts at `start`. Takes its steps off `steps_left`,
  // and finds nothing once that is negative. What lies within `exempt`, in either direction, is
  // passed over.
  bool find_from(GridView board, Neighbours neighbours, Cell start, std::vector<Cell>& path,
                 std::int64_t& steps_left, std::string_view exempt = {}) const;

  // Also true if that takes too long to tell.
  bool may_be_on(GridView board, Neighbours neighbours) const;
  bool lies_along(std::string_view word) const;
  bool has(std::string_view word) const;

  // Visits each straight line that spells a word, and returns the steps that this took.
  std::uint64_t visit_lines(GridView board, const std::function<void(const Line&)>& visit) const;

 private:
  bool enter(GridView board, Neighbours neighbours, Cell cell, std::span<const std::string> words,
             std::vector<Cell>& path, std::int64_t& steps_left, std::string_view exempt) const;
  // Of words that are longer than `place`, and agree before it.
  std::span<const std::string> with_letter(std::span<const std::string> words, std::size_t place,
                                           char byte) const;
  std::string folded(std::string_view word) const;

  std::vector<std::string> words_;  // sorted
  Folding folding_;
};

}  // namespace gridwalk::generate

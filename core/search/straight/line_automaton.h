// Finds many words along a board's straight lines in one pass for each axis, whatever the letters:
// an Aho-Corasick automaton of the words, and of the same words backwards. One thread at a time.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/search/straight/occurrences.h"

namespace gridwalk::straight {

class LineAutomaton {
 public:
  // Sets the occurrences of the first words, as many as fit its table, and returns how many that
  // is. It leaves alone those of a word that is empty or longer than any line.
  std::size_t find(GridView board, std::span<const std::string_view> words, Directions allowed,
                   std::span<Occurrences> found);

 private:
  using Node = std::uint32_t;

  // Of the cells at which a node's letters end.
  struct Visits {
    std::uint32_t count = 0;
    int first_offset = INT32_MAX;
  };

  std::size_t choose_words(std::span<const std::string_view> words, std::size_t longest);
  Node insert(auto letters);
  void link();
  void pass_along(GridView board, int axis);

  std::array<std::uint16_t, 256> columns_{};  // of each byte in a node's row; 0 if no word has it
  std::size_t width_ = 0;
  std::vector<Node> next_;                 // a row for each node
  std::vector<Node> suffixes_;             // each node's longest that is a node too
  std::vector<Node> by_depth_;             // deepest first, and less the root
  std::vector<std::uint8_t> ends_word_;    // the node does, or a suffix of it
  std::vector<std::array<Node, 2>> ends_;  // of each word, forwards and backwards; or the root
  std::vector<Visits> visits_;
  std::vector<Node> states_;  // of each line of an axis
};

}  // namespace gridwalk::straight

// The spellings in a trie of their letters' groups. Those of one pattern fit the same paths of a
// class, so paths are found once for them all. Immutable once built.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/boggle/prove/classes/vocabulary.h"

namespace gridwalk::prove {

class Patterns {
 public:
  struct Node {
    std::uint8_t letter = 0;  // one of its last group
    std::uint32_t first_spelling = 0;
    std::uint32_t spellings = 0;
    std::uint32_t first_child = 0;
    std::uint32_t children = 0;
  };

  // `cuts` are the letters that begin a group, in order.
  Patterns(std::vector<Spelling> spellings, std::vector<std::uint8_t> cuts);

  const std::vector<std::uint8_t>& cuts() const { return cuts_; }
  const Node& root() const { return nodes_.front(); }

  std::span<const Node> children(const Node& node) const {
    return std::span(nodes_).subspan(node.first_child, node.children);
  }
  std::span<const Spelling> spellings(const Node& node) const {
    return std::span(spellings_).subspan(node.first_spelling, node.spellings);
  }

 private:
  void branch(std::size_t node, std::uint32_t end, int depth);

  std::vector<Spelling> spellings_;
  std::vector<std::uint8_t> cuts_;
  std::vector<Node> nodes_;
};

}  // namespace gridwalk::prove

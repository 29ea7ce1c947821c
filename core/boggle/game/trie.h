// The flat trie that every Boggle kernel walks. Immutable once built, so threads share it.
#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/boggle/game/alphabet.h"
#include "core/huge_pages.h"
#include "core/packed_strings.h"

namespace gridwalk::boggle {

using NodeId = std::uint32_t;
using WordId = std::uint32_t;  // a word's place in its list, so ids sort as words do

// An edge is labelled with a symbol, 0 to 31. A common letter is its own symbol. A rare one is
// kEscape and then two digits. kShortcut takes the two letters of the Qu die in one step.
using Symbol = std::uint8_t;
constexpr Symbol kEscape = kCommonLetters;
constexpr Symbol kShortcut = kEscape + 1;
constexpr std::size_t kSymbols = 32;
constexpr std::uint32_t kCommonSymbols = (1U << kCommonLetters) - 1;  // among a node's children

inline Symbol first_symbol(Letter letter) { return letter < kEscape ? letter : kEscape; }

// Names the points of a word in six bits; see Lexicon. Zero means that no word ends here.
using Grade = std::uint8_t;
constexpr int kGradeBits = 6;
constexpr std::uint32_t kGradeMask = (1 << kGradeBits) - 1;

//             31                          6 5     0
//   children [ a bit for each symbol that follows  ]
//   link     [ base                        | grade ]
//
// A child's id is its parent's base plus its symbol. The gaps between one node's children hold
// the children of other nodes.
struct Node {
  std::uint32_t children = 0;
  std::uint32_t link = 0;

  bool has(Symbol symbol) const { return (children >> symbol & 1) != 0; }
  Grade grade() const { return link & kGradeMask; }

  // For a symbol that the node has.
  NodeId child(Symbol symbol) const { return (link >> kGradeBits) + symbol; }
};

class Trie {
 public:
  // No children and no word: where a failed step leads. So is every id up to the root's.
  static constexpr NodeId kDead = 0;
  static constexpr NodeId kRoot = kSymbols;

  // Holds `words`, which are in the order of their `letters` and distinct in them.
  // `shortcut` is empty, or two common letters with which no word ends.
  // Throws std::length_error if a node id would not fit its link.
  Trie(std::span<const WordId> words, const PackedStrings& letters, std::span<const Grade> grades,
       std::string shortcut = {});

  const Node* nodes() const { return nodes_.data(); }
  std::size_t size() const { return nodes_.size(); }
  std::size_t bytes() const { return size() * (sizeof(Node) + sizeof(WordId)); }
  std::size_t longest_word() const { return longest_word_; }

  std::string_view shortcut() const { return shortcut_; }

  // For a node with a grade.
  WordId word_at(NodeId node) const { return words_[node] >> kGradeBits; }
  // Its word above its grade.
  std::uint32_t graded_word_at(NodeId node) const { return words_[node]; }

  void prefetch_word_at(NodeId node) const { __builtin_prefetch(&words_[node]); }

  NodeId follow(NodeId node, Letter letter) const {
    return finish_letter(step(node, first_symbol(letter)), letter);
  }

  // Follows all of `letters` but their first symbol, which led to `node`.
  NodeId finish(NodeId node, std::string_view letters) const {
    node = finish_letter(node, letters.front());
    for (const Letter letter : letters.substr(1)) node = follow(node, letter);
    return node;
  }

  // Calls `visit` with each node one whole letter below `parent`.
  template <typename Visit>
  void for_each_letter(Node parent, Visit visit) const {
    for_each_child(parent, [&](Symbol symbol, NodeId child) {
      if (symbol != kEscape) return visit(child);
      for_each_child(nodes_[child], [&](Symbol, NodeId high) {
        for_each_child(nodes_[high], [&](Symbol, NodeId low) { visit(low); });
      });
    });
  }

 private:
  class Builder;

  static Symbol high_digit(Letter letter) { return letter >> 4; }
  static Symbol low_digit(Letter letter) { return letter & 15; }

  NodeId step(NodeId node, Symbol symbol) const {
    return nodes_[node].has(symbol) ? nodes_[node].child(symbol) : kDead;
  }

  NodeId finish_letter(NodeId node, Letter letter) const {
    return letter < kEscape ? node : step(step(node, high_digit(letter)), low_digit(letter));
  }

  template <typename Visit>
  static void for_each_child(Node parent, Visit visit) {
    for (std::uint32_t left = parent.children & ~(1U << kShortcut); left != 0; left &= left - 1) {
      const auto symbol = static_cast<Symbol>(std::countr_zero(left));
      visit(symbol, parent.child(symbol));
    }
  }

  HugeVector<Node> nodes_;
  HugeVector<std::uint32_t> words_;
  std::string shortcut_;
  std::size_t longest_word_ = 0;
};

}  // namespace gridwalk::boggle

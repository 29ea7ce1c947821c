// Boggle as a textbook has it, for the benchmarks to be measured against: depth first, over a trie
// of pointers. It gives only the score, and knows only the letters a to z. One object a thread.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "core/bench/workloads.h"
#include "core/boggle/game/lexicon.h"

namespace gridwalk {

class TextbookBoggle {
 public:
  explicit TextbookBoggle(const boggle::Lexicon& lexicon) {
    for (const boggle::WordId word : lexicon.playable()) {
      const std::string_view spelling = lexicon.spelling(word);
      if (std::ranges::any_of(spelling, [](char c) { return c < 'a' || c > 'z'; })) continue;
      Node* node = &nodes_.front();
      for (const char letter : spelling) {
        Node*& child = node->children[letter - 'a'];
        node = child != nullptr ? child : child = &nodes_.emplace_back();
        ++node->words_below;
      }
      node->points = static_cast<int>(lexicon.points_for_length(spelling.size()));
    }
    for (const auto& [letter, value] : lexicon.rules().letter_values)
      values_[letter - 'a'] = static_cast<int>(value);
  }

  // Each kind of board has a search of its own, which pays for nothing that it does not need.
  std::uint64_t score(const bench::Question& question, Size size) {
    constexpr std::size_t kLarge = 10'000;
    if (!question.bonus.empty()) return score<Kind::kBonuses>(question, size);
    if (size.cells() > kLarge) return score<Kind::kLarge>(question, size);
    const bool wild = question.board.find('?') != std::string::npos;
    return wild ? score<Kind::kWild>(question, size) : score<Kind::kPlain>(question, size);
  }

 private:
  // On a large board, a prefix is skipped once all its words are found.
  enum class Kind { kPlain, kWild, kBonuses, kLarge };

  static constexpr char kBlocked = '/';  // the frame, and the cells of the path

  struct Node {
    std::array<Node*, 26> children{};
    int points = 0;
    int last_board = 0;
    int best = 0;  // its points on that board
    int words_below = 0;
    int found_below = 0;
  };

  struct Worth {
    int letters = 0;
    int times = 1;
  };

  template <Kind kKind>
  std::uint64_t score(const bench::Question& question, Size size) {
    ++boards_;
    score_ = 0;
    stride_ = size.cols + 1;
    cells_.assign(stride_ + 1, kBlocked).append(question.board).append(stride_ + 1, kBlocked);
    if (kKind == Kind::kBonuses) marks_.assign(stride_ + 1, '.').append(question.bonus);
    if (kKind == Kind::kLarge) {
      for (Node& node : nodes_) node.found_below = 0;
    }
    for (char& cell : cells_) enter<kKind>(&cell, nodes_.front(), {});
    return score_;
  }

  // Returns how many new words it found.
  template <Kind kKind>
  int enter(char* cell, const Node& parent, Worth worth) {
    if (*cell == kBlocked) return 0;
    if (kKind == Kind::kWild && *cell == '?') {
      for (Node* const child : parent.children) {
        if (child != nullptr) walk<kKind>(cell, *child, worth);
      }
      return 0;
    }
    Node* const child = parent.children[*cell - 'a'];
    if (child == nullptr || (kKind == Kind::kLarge && child->found_below == child->words_below))
      return 0;
    return walk<kKind>(cell, *child, worth);
  }

  template <Kind kKind>
  [[gnu::noinline]] int walk(char* cell, Node& node, Worth worth) {
    const char letter = *cell;
    if (kKind == Kind::kBonuses) {
      const char mark = marks_[cell - cells_.data()];
      worth.letters += values_[letter - 'a'] * (mark == 'd' ? 2 : mark == 't' ? 3 : 1);
      worth.times *= mark == 'D' ? 2 : mark == 'T' ? 3 : 1;
    }
    int found = 0;
    if (node.points != 0 && node.last_board != boards_) {
      node.last_board = boards_;
      node.best = 0;
      score_ += node.points;
      found = 1;
    }
    if (kKind == Kind::kBonuses && node.points != 0) {
      score_ += std::max(worth.letters * worth.times - node.best, 0);
      node.best = std::max(worth.letters * worth.times, node.best);
    }
    *cell = kBlocked;
    const int s = stride_;
#pragma GCC unroll 8
    for (const int step : {-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1})
      found += enter<kKind>(cell + step, node, worth);
    *cell = letter;
    if (kKind == Kind::kLarge) node.found_below += found;
    return found;
  }

  std::deque<Node> nodes_{1};
  std::array<int, 26> values_{};
  std::string cells_;
  std::string marks_;
  int stride_ = 0;
  int boards_ = 0;
  std::uint64_t score_ = 0;
};

}  // namespace gridwalk

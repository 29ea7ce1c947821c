#include "core/search/straight/line_automaton.h"

#include <algorithm>
#include <string>

#include "core/stop_token.h"

namespace gridwalk::straight {

// The table takes at most 128 MiB, and much less where words share their starts and ends.
std::size_t LineAutomaton::choose_words(std::span<const std::string_view> words,
                                        std::size_t longest) {
  constexpr std::size_t kMostEntries = std::size_t{32} << 20;
  columns_.fill(0);
  width_ = 1;
  std::size_t count = 0;
  for (std::size_t nodes = 0; count < words.size() && nodes * width_ < kMostEntries; ++count) {
    if (words[count].size() > longest) continue;
    nodes += 2 * words[count].size();
    for (const unsigned char letter : words[count]) {
      if (columns_[letter] == 0) columns_[letter] = static_cast<std::uint16_t>(width_++);
    }
  }
  return count;
}

LineAutomaton::Node LineAutomaton::insert(auto letters) {
  Node node = 0;
  for (const unsigned char letter : letters) {
    const std::size_t entry = node * width_ + columns_[letter];
    if (next_[entry] == 0) {
      next_[entry] = static_cast<Node>(ends_word_.size());
      next_.resize(next_.size() + width_);
      ends_word_.push_back(0);
    }
    node = next_[entry];
  }
  ends_word_[node] = node != 0 ? 1 : 0;
  return node;
}

// Gives each node the moves of its suffix, where it has none of its own.
void LineAutomaton::link() {
  suffixes_.assign(ends_word_.size(), 0);
  by_depth_.clear();
  std::copy_if(next_.data(), next_.data() + width_, std::back_inserter(by_depth_),
               [](Node child) { return child != 0; });
  for (std::size_t i = 0; i < by_depth_.size(); ++i) {
    check_for_stop_sometimes(i);
    const Node node = by_depth_[i];
    ends_word_[node] |= ends_word_[suffixes_[node]];
    for (std::size_t column = 1; column < width_; ++column) {
      Node& next = next_[node * width_ + column];
      const Node of_suffix = next_[suffixes_[node] * width_ + column];
      if (next == 0) {
        next = of_suffix;
      } else {
        suffixes_[next] = of_suffix;
        by_depth_.push_back(next);
      }
    }
  }
  std::ranges::reverse(by_depth_);
}

// All the lines advance together, a row at a time, so the board is read in order and one line's
// wait for the table overlaps the next one's.
void LineAutomaton::pass_along(GridView board, int axis) {
  const auto [rows, cols] = board.size;
  const auto [down, right] = kLineSteps[axis];
  visits_.assign(ends_word_.size(), {});
  states_.assign(2 * rows + cols, 0);
  for (int row = 0; row < rows; ++row) {
    check_for_stop_sometimes(row * cols, cols);
    Node* state = &states_[rows - right * row];
    const int start = offset_of({row, 0}, board.size);
    for (int offset = start; offset < start + cols; ++offset, state += down) {
      const Node node = *state =
          next_[*state * width_ + columns_[static_cast<unsigned char>(board.text[offset])]];
      if (ends_word_[node] != 0 && visits_[node].count++ == 0) visits_[node].first_offset = offset;
    }
  }
  // Wherever a node's letters end, so do those of its suffix.
  for (const Node node : by_depth_) {
    Visits& suffix = visits_[suffixes_[node]];
    suffix = {suffix.count + visits_[node].count,
              std::min(suffix.first_offset, visits_[node].first_offset)};
  }
}

std::size_t LineAutomaton::find(GridView board, std::span<const std::string_view> words,
                                Directions allowed, std::span<Occurrences> found) {
  const std::size_t longest = std::max(board.size.rows, board.size.cols);
  words = words.first(choose_words(words, longest));
  next_.assign(width_, 0);
  ends_word_.assign(1, 0);
  ends_.clear();
  Directions wanted;
  for (std::string_view word : words) {
    if (word.size() > longest) word = {};
    wanted |= directions_to_read(word, allowed);
    ends_.push_back({insert(word), insert(std::string(word.rbegin(), word.rend()))});
  }
  link();

  for (int axis = 0; axis < kAxes; ++axis) {
    if (!wanted[axis] && !wanted[opposite(axis)]) continue;
    pass_along(board, axis);
    for (std::size_t i = 0; i < words.size(); ++i) {
      for (const int direction : {axis, opposite(axis)}) {
        const Node end = ends_[i][direction / kAxes];
        const auto [count, offset] = visits_[end];
        if (end == 0 || count == 0 || !directions_to_read(words[i], allowed)[direction]) continue;
        const Line backwards{cell_at(offset, board.size), opposite(axis),
                             static_cast<int>(words[i].size())};
        found[i].add(direction == axis ? backwards.reversed() : backwards, count);
      }
    }
  }
  return words.size();
}

}  // namespace gridwalk::straight

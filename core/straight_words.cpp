#include "core/straight_words.h"

#include <algorithm>
#include <type_traits>

#include "core/line.h"

namespace gridwalk {
namespace {

std::uint32_t place_on(Size size, Cell cell) { return cell.row * size.cols + cell.col; }

Cell stepped(Cell cell, Cell step, int times = 1) {
  return {cell.row + times * step.row, cell.col + times * step.col};
}

bool lies_along_any(const Places& line, std::span<const Places> paths) {
  return std::ranges::any_of(paths, [&](const Places& path) {
    return std::search(path.begin(), path.end(), line.begin(), line.end()) != path.end() ||
           std::search(path.rbegin(), path.rend(), line.begin(), line.end()) != path.rend();
  });
}

}  // namespace

StraightWords::Trie::Trie(std::span<const std::string> words)
    : starts_(triple(kLetters + 1, 0, 0)) {
  for (const std::string& word : words) {
    starts_[triple(word[0] - 'a', word[1] - 'a', word.at(2) - 'a')] |= kForwards;
    starts_[triple(word[2] - 'a', word[1] - 'a', word[0] - 'a')] |= kBackwards;
    std::uint16_t node = kRoot;
    for (const char letter : word) {
      if (nodes_[node].next.at(letter - 'a') == 0) {
        nodes_[node].next[letter - 'a'] = static_cast<std::uint16_t>(nodes_.size());
        nodes_.emplace_back();
      }
      node = nodes_[node].next[letter - 'a'];
    }
    nodes_[node].ends_word = true;
    longest_ = std::max(longest_, static_cast<int>(word.size()));
  }
}

StraightWords::StraightWords(const Trie& trie, std::vector<std::string> letters)
    : trie_(&trie), letters_(std::move(letters)) {
  for (std::string& text : letters_) {
    if (text.empty()) text.push_back(0);
    for (char& byte : text) byte = byte >= 'a' && byte <= 'z' ? byte - 'a' : Trie::kLetters;
    const bool is_foreign = std::ranges::count(text, Trie::kLetters) == std::ssize(text);
    letter_.push_back(text.size() == 1 || is_foreign ? text[0] : kSeveral);
  }
}

bool StraightWords::can_spell_any() const {
  std::array<bool, Trie::kLetters + 1> has{};
  for (const std::string& text : letters_) {
    for (const unsigned char letter : text) has[letter] = true;
  }
  for (std::vector<std::uint16_t> reached{Trie::kRoot}; !reached.empty();) {
    const Trie::Node& node = trie_->nodes_[reached.back()];
    reached.pop_back();
    if (node.ends_word) return true;
    for (std::size_t letter = 0; letter < Trie::kLetters; ++letter) {
      if (has[letter] && node.next[letter] != 0) reached.push_back(node.next[letter]);
    }
  }
  return false;
}

// A word may start or end inside a face of several letters.
template <typename Face>
void StraightWords::find_from(Cell start, Cell step, Size size, std::span<const Face> faces,
                              std::span<const Places> exempt, std::vector<Places>& found) const {
  const auto letters_at = [&](Cell cell) -> std::string_view {
    return letters_[static_cast<std::make_unsigned_t<Face>>(faces[place_on(size, cell)])];
  };
  const auto note = [&](int length) {
    Places line;
    for (int i = 0; i < length; ++i) line.push_back(place_on(size, stepped(start, step, i)));
    if (!lies_along_any(line, exempt)) found.push_back(std::move(line));
  };
  for (std::string_view first = letters_at(start); !first.empty(); first.remove_prefix(1)) {
    std::uint16_t node = Trie::kRoot;
    std::string_view letters = first;
    for (int length = 1;; ++length) {
      for (const unsigned char letter : letters) {
        node = trie_->nodes_[node].next[letter];
        if (trie_->nodes_[node].ends_word) note(length);
      }
      const Cell next = stepped(start, step, length);
      if (node == 0 || !is_inside(size, next)) break;
      letters = letters_at(next);
    }
  }
}

// Few triples of letters start a word, so most cost one look at a table.
template <typename Face>
void StraightWords::find_by_triples(Size size, std::span<const Face> faces,
                                    std::span<const Places> exempt,
                                    std::vector<Places>& found) const {
  const std::uint8_t* const letters = letter_.data();
  const std::uint8_t* const starts = trie_->starts_.data();
  const auto letter_of = [letters](Face face) {
    return letters[static_cast<std::make_unsigned_t<Face>>(face)];
  };
  for (const Cell step : std::span(kLineSteps).first(kAxes)) {
    const int apart = step.row * size.cols + step.col;
    const int end_col = size.cols - std::max(0, 2 * step.col);
    for (int row = 0; row + 2 * step.row < size.rows; ++row) {
      const Face* const cells = faces.data() + place_on(size, {row, 0});
      for (int col = std::max(0, -2 * step.col); col < end_col; ++col) {
        const std::uint8_t readings =
            starts[Trie::triple(letter_of(cells[col]), letter_of(cells[col + apart]),
                                letter_of(cells[col + 2 * apart]))];
        if (readings == 0) continue;
        if ((readings & Trie::kForwards) != 0)
          find_from({row, col}, step, size, faces, exempt, found);
        if ((readings & Trie::kBackwards) != 0)
          find_from(stepped({row, col}, step, 2), {-step.row, -step.col}, size, faces, exempt,
                    found);
      }
    }
  }
}

template <typename Face>
std::vector<Places> StraightWords::find(Size size, std::span<const Face> faces,
                                        std::span<const Places> exempt) const {
  std::vector<Places> found;
  const auto has_several = [this](std::make_unsigned_t<Face> face) {
    return letter_[face] == kSeveral;
  };
  if (std::ranges::none_of(faces.first(size.cells()), has_several)) {
    find_by_triples(size, faces, exempt, found);
    return found;
  }
  for (Cell start; start.row < size.rows; ++start.row) {
    for (start.col = 0; start.col < size.cols; ++start.col) {
      for (const Cell step : kLineSteps) find_from(start, step, size, faces, exempt, found);
    }
  }
  return found;
}

template std::vector<Places> StraightWords::find(Size, std::span<const char>,
                                                 std::span<const Places>) const;
template std::vector<Places> StraightWords::find(Size, std::span<const std::uint16_t>,
                                                 std::span<const Places>) const;

bool StraightWords::any_through(std::uint32_t place, Size size,
                                std::span<const std::uint16_t> faces,
                                std::span<const Places> exempt) const {
  const Cell cell{static_cast<int>(place / size.cols), static_cast<int>(place % size.cols)};
  std::vector<Places> found;
  for (const Cell step : kLineSteps) {
    for (int back = 0; back < trie_->longest_ && is_inside(size, stepped(cell, step, -back));
         ++back) {
      find_from(stepped(cell, step, -back), step, size, faces, exempt, found);
    }
  }
  return std::ranges::any_of(
      found, [place](const Places& line) { return std::ranges::count(line, place) > 0; });
}

}  // namespace gridwalk

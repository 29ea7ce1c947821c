#include "core/boggle/trie.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>

#include "core/limits.h"

namespace gridwalk::boggle {
namespace {

constexpr std::size_t kMaxDepth = 3 * kMaxListedWordLetters;
constexpr std::size_t kMaxNodes = std::size_t{1} << (32 - kGradeBits);

std::size_t shared_prefix(std::string_view a, std::string_view b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

}  // namespace

// The symbols of a word: its own letters, unless one is rare.
std::string_view Trie::spell(std::string_view letters, std::string& symbols) {
  if (std::all_of(letters.begin(), letters.end(), [](Letter l) { return l < kEscape; })) {
    return letters;
  }
  symbols.clear();
  for (const Letter letter : letters) {
    symbols += static_cast<char>(first_symbol(letter));
    if (letter < kEscape) continue;
    symbols += static_cast<char>(high_digit(letter));
    symbols += static_cast<char>(low_digit(letter));
  }
  return symbols;
}

// In sorted words, each adds a node for every symbol past what it shares with the word before. One
// pass counts the nodes of each level, and a second puts each in its place.
Trie::Trie(std::span<const WordId> words, const PackedStrings& letters,
           std::span<const Grade> grades) {
  std::array<std::string, 2> scratch;
  std::vector<std::uint16_t> shared(words.size());
  std::array<std::size_t, kMaxDepth + 2> next_at_depth{kRoot, 1};
  std::string_view previous;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view symbols = spell(letters[words[i]], scratch[i % 2]);
    shared[i] = shared_prefix(previous, symbols);
    for (std::size_t depth = shared[i] + 1; depth <= symbols.size(); ++depth) {
      ++next_at_depth[depth + 1];
    }
    longest_word_ = std::max(longest_word_, letters[words[i]].size());
    previous = symbols;
  }
  std::partial_sum(next_at_depth.begin(), next_at_depth.end(), next_at_depth.begin());
  if (next_at_depth.back() >= kMaxNodes) {
    throw std::length_error("more than " + std::to_string(kMaxNodes) + " distinct prefixes");
  }
  nodes_.resize(next_at_depth.back());
  words_.resize(nodes_.size());

  std::array<NodeId, kMaxDepth + 1> path{kRoot};
  nodes_[kRoot].link = next_at_depth[1] << kGradeBits;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string_view symbols = spell(letters[words[i]], scratch[0]);
    for (std::size_t depth = shared[i] + 1; depth <= symbols.size(); ++depth) {
      nodes_[path[depth - 1]].children |= 1U << symbols[depth - 1];
      path[depth] = next_at_depth[depth]++;
      nodes_[path[depth]].link = next_at_depth[depth + 1] << kGradeBits;
    }
    nodes_[path[symbols.size()]].link |= grades[words[i]];
    words_[path[symbols.size()]] = words[i];
  }
}

}  // namespace gridwalk::boggle

#include "core/boggle/game/trie.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>
#include "core/stop_token.h"

namespace gridwalk::boggle {
namespace {

constexpr std::size_t kMaxNodes = std::size_t{1} << (32 - kGradeBits);

// Each level takes ids a block at a time, so that short prefixes, which get most visits, share
// cache lines with each other. Blocks double in size, so that a small trie stays small.
constexpr std::size_t kLeastBlock = 4 * kSymbols;
constexpr std::size_t kMostBlock = 2048;

std::size_t shared_prefix(std::string_view a, std::string_view b) {
  return std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
}

}  // namespace

// Reads sorted words once. A node is complete when a word comes that does not pass through it, and
// only then are its children given their places.
class Trie::Builder {
 public:
  explicit Builder(Trie& trie) : trie_(trie), levels_(1) { grow(kRoot + 1); }

  void add(std::string_view letters, WordId word, Grade grade) {
    const std::string_view symbols = spell(letters);
    const std::size_t shared = shared_prefix(path_, symbols);
    close_below(shared);
    if (levels_.size() <= symbols.size()) levels_.resize(symbols.size() + 1);
    path_ = symbols;
    for (std::size_t depth = shared; depth < path_.size(); ++depth) {
      levels_[depth].children |= 1U << path_[depth];
      waiting(depth + 1) = {};
    }
    waiting(path_.size()) = {{0, grade}, word << kGradeBits | grade};
  }

  void finish() {
    close_below(0);
    if (levels_[0].children != 0) trie_.nodes_[kRoot] = place_children(levels_[0]);
  }

 private:
  struct Waiting {
    Node node;
    std::uint32_t word = 0;  // above its grade
  };

  // The children of the path's node at one depth, and the ids that are free for them.
  struct Level {
    std::uint32_t children = 0;
    std::array<Waiting, kSymbols> waiting;
    std::size_t window = 0;   // the first id still on offer
    std::uint64_t taken = 0;  // from there on; below 2^32
    std::size_t block_end = 0;
    std::size_t next_block = kLeastBlock;
  };

  // The symbols of a word: its own letters, unless one is rare.
  std::string_view spell(std::string_view letters) {
    if (std::all_of(letters.begin(), letters.end(), [](Letter l) { return l < kEscape; })) {
      return letters;
    }
    std::string& symbols = spelled_[path_.data() == spelled_[0].data() ? 1 : 0];
    symbols.clear();
    for (const Letter letter : letters) {
      symbols += static_cast<char>(first_symbol(letter));
      if (letter < kEscape) continue;
      symbols += static_cast<char>(high_digit(letter));
      symbols += static_cast<char>(low_digit(letter));
    }
    return symbols;
  }

  Waiting& waiting(std::size_t depth) { return levels_[depth - 1].waiting[path_[depth - 1]]; }

  // The last node of the path has no children.
  void close_below(std::size_t kept) {
    for (std::size_t depth = path_.size(); depth-- > kept + 1;) {
      const Node parent = place_children(levels_[depth]);
      waiting(depth).node = {parent.children, parent.link | waiting(depth).node.link};
    }
  }

  // A copy of the grandchild, which shares its children.
  void add_shortcut(Level& level) const {
    const std::string& letters = trie_.shortcut_;
    if (letters.empty() || (level.children >> letters[0] & 1) == 0) return;
    const Node child = level.waiting[letters[0]].node;
    if (!child.has(letters[1])) return;
    level.waiting[kShortcut].node = trie_.nodes_[child.child(letters[1])];
    level.children |= 1U << kShortcut;
  }

  Node place_children(Level& level) {
    add_shortcut(level);
    const std::uint32_t children = std::exchange(level.children, 0);
    const int lowest = std::countr_zero(children);
    const auto base = static_cast<NodeId>(take_ids(level, children >> lowest) - lowest);
    for (std::uint32_t left = children; left != 0; left &= left - 1) {
      const int symbol = std::countr_zero(left);
      trie_.nodes_[base + symbol] = level.waiting[symbol].node;
      trie_.words_[base + symbol] = level.waiting[symbol].word;
    }
    return {children, base << kGradeBits};
  }

  // Finds the first place where the bits of `pattern` all fall on free ids.
  std::size_t take_ids(Level& level, std::uint32_t pattern) {
    if (level.window + 2 * kSymbols > level.block_end) {
      level.window = trie_.size();
      level.taken = 0;
      level.block_end = level.window + level.next_block;
      level.next_block = std::min(2 * level.next_block, kMostBlock);
      grow(level.block_end);
    }
    std::uint64_t clashes = 0;
    for (std::uint32_t left = pattern; left != 0; left &= left - 1) {
      clashes |= level.taken >> std::countr_zero(left);
    }
    const int offset = std::countr_one(clashes);
    const std::size_t first = level.window + offset;
    level.taken |= std::uint64_t{pattern} << offset;
    const int given_up = std::max(0, 32 - std::countl_zero(level.taken));
    level.taken >>= given_up;
    level.window += given_up;
    return first;
  }

  void grow(std::size_t size) {
    if (size > kMaxNodes) {
      throw std::length_error("its trie needs more than " + std::to_string(kMaxNodes) + " nodes");
    }
    trie_.nodes_.resize(size);
    trie_.words_.resize(size);
  }

  Trie& trie_;
  std::vector<Level> levels_;
  std::string_view path_;  // the symbols of the last word
  std::array<std::string, 2> spelled_;
};

Trie::Trie(std::span<const WordId> words, const PackedStrings& letters,
           std::span<const Grade> grades, std::string shortcut)
    : shortcut_(std::move(shortcut)) {
  // Growing would copy the tables. A few long words have more nodes each than a whole list.
  nodes_.reserve(std::min(8 * words.size(), 3 * letters.size()));
  words_.reserve(nodes_.capacity());
  Builder builder(*this);
  for (std::size_t added = 0; const WordId word : words) {
    check_for_stop_sometimes(added++);
    builder.add(letters[word], word, grades[word]);
    longest_word_ = std::max(longest_word_, letters[word].size());
  }
  builder.finish();
}

}  // namespace gridwalk::boggle

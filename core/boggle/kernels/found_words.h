// The distinct words that a level search has met, as trie nodes, and perhaps the path to keep for
// each. One a thread.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/boggle/game/trie.h"
#include "core/boggle/kernels/node_map.h"
#include "core/packed_path.h"

namespace gridwalk::boggle {

enum class Wanted { kWords, kFirstPaths, kBestPaths };

// One way to spell a word. Of two, the one worth more is kept, and of equals the earlier path.
struct Way {
  PackedPath path;
  std::uint64_t value = 0;  // the word's points by it; zero unless best paths are wanted

  static Way worst() { return {PackedPath::of_bits(UINT64_MAX), 0}; }

  // Neither takes a branch.
  void keep_better(PackedPath other) {
    path = PackedPath::of_bits(std::min(path.bits(), other.bits()));
  }

  void keep_better(Way other) {
    const bool better = other.value + (other.path.bits() < path.bits() ? 1 : 0) > value;
    path = PackedPath::of_bits(path.bits() ^
                               ((path.bits() ^ other.path.bits()) & -std::uint64_t{better}));
    value = std::max(value, other.value);
  }
};

class FoundNodes {
 public:
  static constexpr std::size_t kMostAtOnce = 256;

  void begin(const Trie& trie, Wanted wanted) {
    truncate(0);
    with_ways_ = wanted != Wanted::kWords;
    if (!with_ways_ && marks_.size() < trie.size()) marks_.resize(trie.size());
  }

  // Forgets all but the first `count`.
  void truncate(std::size_t count) {
    if (with_ways_) {
      slots_.clear(count_);
      for (std::size_t i = 0; i < count; ++i) slots_.entries()[nodes_[i]] = i + 1;
    } else {
      std::uint8_t* const marks = marks_.data();
      for (const NodeId node : nodes().subspan(count)) marks[node] = 0;
    }
    count_ = count;
  }

  std::size_t size() const { return count_; }
  std::span<const NodeId> nodes() const { return {nodes_.data(), count_}; }
  std::span<const Way> ways() const { return {ways_.data(), with_ways_ ? count_ : 0}; }

  // When only words are wanted: adds `node_at` each number below `count`.
  //
  // These take no branch on a word. No store in the loop that reads the table has an address that
  // depends on it, or the CPU would wait for each cache miss in turn.
  template <typename NodeAt>
  void add_words(std::size_t count, NodeAt node_at) {
    make_room(count);
    std::array<std::uint8_t, kMostAtOnce> met;
    std::uint8_t* const marks = marks_.data();
    NodeId* const added = nodes_.data() + count_;
    for (std::size_t i = 0; i < count; ++i) met[i] = std::exchange(marks[added[i] = node_at(i)], 1);
    NodeId* next = added;
    for (std::size_t i = 0; i < count; ++i) {
      *next = added[i];
      next += 1 - met[i];
    }
    count_ = next - nodes_.data();
  }

  // When paths are wanted: the same, each by its `way_at`, which is a Way or only a path.
  template <typename NodeAt, typename WayAt>
  void add_ways(std::size_t count, NodeAt node_at, WayAt way_at) {
    make_room(count);
    std::array<std::uint32_t, kMostAtOnce> slot_at;
    slots_.reserve(count_ + count);
    const NodeMap::Entries slots = slots_.entries();
    NodeId* const nodes = nodes_.data();
    Way* const ways = ways_.data();
    auto known = static_cast<std::uint32_t>(count_);
    for (std::size_t i = 0; i < count; ++i) {
      std::uint32_t& slot = slots[node_at(i)];
      const std::uint32_t fresh = slot == 0 ? 1 : 0;
      known += fresh;
      slot_at[i] = slot |= known & -fresh;
      ways[count_ + i] = Way::worst();
    }
    count_ = known;
    for (std::size_t i = 0; i < count; ++i) {
      nodes[slot_at[i] - 1] = node_at(i);
      ways[slot_at[i] - 1].keep_better(way_at(i));
    }
  }

 private:
  void make_room(std::size_t more) {
    if (nodes_.size() <= count_ + more) nodes_.resize(2 * (count_ + more) + 1);
    if (with_ways_ && ways_.size() < nodes_.size()) ways_.resize(nodes_.size());
  }

  bool with_ways_ = false;
  std::size_t count_ = 0;
  std::vector<NodeId> nodes_;
  std::vector<Way> ways_;

  std::vector<std::uint8_t> marks_;  // by node, when only words are wanted
  NodeMap slots_;                    // else: one more than its place in nodes_
};

// Distinct playable words in any order, and if paths are wanted a way for each.
struct FoundWords {
  std::vector<WordId> words;
  std::vector<Way> ways;

  void assign(const Trie& trie, const FoundNodes& found_nodes) {
    words.resize(found_nodes.size());
    std::ranges::transform(found_nodes.nodes(), words.begin(),
                           [&](NodeId id) { return trie.word_at(id); });
    ways.assign(found_nodes.ways().begin(), found_nodes.ways().end());
  }
};

}  // namespace gridwalk::boggle

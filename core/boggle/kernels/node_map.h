// A number for each of a few trie nodes. Unlike a table of all nodes, it stays in the nearest
// cache. One NodeMap a thread.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "core/boggle/game/trie.h"

namespace gridwalk::boggle {

class NodeMap {
  // A key is a node below a stamp. An entry with an old stamp is free, so clearing is cheap.
  struct Entry {
    std::uint32_t key;
    std::uint32_t number;
  };

  static constexpr std::uint32_t kFirstStamp = 1U << (32 - kGradeBits);

 public:
  // A view, valid until the next clear() or reserve(), that a loop can keep in registers.
  struct Entries {
    Entry* entries;
    std::size_t mask;
    std::uint32_t stamp;

    // Zero at first. Whether the node is new takes no branch.
    std::uint32_t& operator[](NodeId node) const {
      const std::uint32_t key = stamp | node;
      std::size_t place = node * 0x9e3779b97f4a7c15 >> 32 & mask;
      while ((entries[place].key ^ key) - 1 < kFirstStamp - 1)
        [[unlikely]] place = (place + 1) & mask;
      Entry& entry = entries[place];
      entry.number &= -std::uint32_t{std::exchange(entry.key, key) == key};
      return entry.number;
    }
  };

  Entries entries() { return {entries_.data(), entries_.size() - 1, stamp_}; }

  // Leaves room for about so many nodes.
  void clear(std::size_t nodes) {
    stamp_ += kFirstStamp;
    if (stamp_ != 0) return reserve(nodes);
    entries_.assign(size_for(nodes), {});
    stamp_ = kFirstStamp;
  }

  void reserve(std::size_t nodes) {
    if (2 * nodes < entries_.size()) [[likely]]
      return;
    for (const Entry entry : std::exchange(entries_, std::vector<Entry>(size_for(nodes)))) {
      if ((entry.key ^ stamp_) < kFirstStamp) entries()[entry.key ^ stamp_] = entry.number;
    }
  }

 private:
  // Mostly empty, since a collision costs a mispredicted branch.
  static std::size_t size_for(std::size_t nodes) {
    return std::bit_ceil(std::max<std::size_t>(nodes * (nodes < 4096 ? 8 : 4), 2048));
  }

  std::vector<Entry> entries_;
  std::uint32_t stamp_ = kFirstStamp;
};

}  // namespace gridwalk::boggle

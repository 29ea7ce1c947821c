// The tiles that gained cells and wait to be filled. It owns its memory; one thread at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gridwalk::regions {

// First in, first out, so that a tile collects cells from several neighbours while it waits. A
// tile is never in the queue twice, which bounds the queue by the board.
class TileQueue {
 public:
  // Only for an empty queue.
  void make_room(std::size_t tiles) {
    ring_.resize(tiles + 1);
    waiting_.resize(tiles);
  }

  bool empty() const { return head_ == tail_; }

  void push(std::size_t tile) {
    if (waiting_[tile] == 0) push_if(true, tile);
  }

  // Without a branch, since on a random board nothing predicts `wanted`.
  void push_if(bool wanted, std::size_t tile) {
    const std::uint32_t added = static_cast<std::uint32_t>(wanted) & ~waiting_[tile];
    waiting_[tile] |= added;
    ring_[tail_] = static_cast<std::uint32_t>(tile);
    tail_ = wrapped(tail_ + added);
  }

  std::size_t pop() {
    const std::size_t tile = ring_[head_];
    head_ = wrapped(head_ + 1);
    waiting_[tile] = 0;
    return tile;
  }

 private:
  std::size_t wrapped(std::size_t place) const { return place == ring_.size() ? 0 : place; }

  std::vector<std::uint32_t> ring_;
  std::vector<std::uint32_t> waiting_;  // 0 or 1; stores to bytes would alias every pointer
  std::size_t head_ = 0;
  std::size_t tail_ = 0;
};

}  // namespace gridwalk::regions

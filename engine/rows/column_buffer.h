// One of a column's buffers, which is filled and handed to a reader again and again. One thread at
// a time.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>
#include <span>

namespace gridwalk {

struct SharedBytes {
  std::shared_ptr<const char> owner;
  std::size_t size = 0;
};

// Bytes gather in a small piece, and go from there straight to memory: in the cache they would push
// out the solver's tables. Fresh memory costs more to fault in than to fill, so it takes back what
// its reader is done with.
class ColumnBuffer {
 public:
  static constexpr std::size_t kStep = 32;

  // Where the next bytes go. It is never empty, and holds whole items if all have one size.
  // kStep more bytes may be scribbled on.
  std::span<char> room() {
    if (in_piece_ == kPieceBytes) [[unlikely]] {
      store_piece();
    }
    return {&piece_[in_piece_], kPieceBytes - in_piece_};
  }
  void fill(std::size_t bytes) { in_piece_ += bytes; }

  // kStep readable bytes follow them. Most are few, and a copy of a fixed length takes no call.
  void append(const char* bytes, std::size_t count) {
    while (count > 0) {
      const std::span<char> next = room();
      const std::size_t some = std::min(count, next.size());
      some <= kStep ? std::memcpy(next.data(), bytes, kStep)
                    : std::memcpy(next.data(), bytes, some);
      fill(some);
      bytes += some;
      count -= some;
    }
  }

  void append_bit(std::size_t place, bool is_set) {
    if (place % 8 == 0) {
      room().front() = 0;
      fill(1);
    }
    piece_[in_piece_ - 1] |= static_cast<char>((is_set ? 1 : 0) << place % 8);
  }

  // Before another thread goes on with it, or with any other.
  static void finish_stores();

  // Leaves it empty.
  SharedBytes take();

 private:
  struct Block {
    std::shared_ptr<char> bytes;
    std::size_t capacity = 0;
  };

  void store_piece();
  void reserve(std::size_t least);

  static constexpr std::size_t kPieceBytes = 2048;

  alignas(64) std::array<char, kPieceBytes + kStep> piece_;
  std::size_t in_piece_ = 0;
  Block current_;
  std::size_t stored_ = 0;
  std::size_t last_size_ = 0;
  std::array<Block, 2> lent_;
  std::size_t taken_ = 0;
};

}  // namespace gridwalk

#include "engine/rows/column_buffer.h"

#include <atomic>
#include <new>
#include <utility>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace gridwalk {

void ColumnBuffer::store_piece() {
  reserve(stored_ + kPieceBytes);
  char* const to = current_.bytes.get() + stored_;
#if defined(__SSE2__)
#pragma GCC unroll 4
  for (std::size_t i = 0; i < kPieceBytes; i += sizeof(__m128i)) {
    _mm_stream_si128(reinterpret_cast<__m128i*>(to + i),
                     _mm_load_si128(reinterpret_cast<const __m128i*>(&piece_[i])));
  }
#else
  std::memcpy(to, piece_.data(), kPieceBytes);
#endif
  stored_ += std::exchange(in_piece_, 0);
}

void ColumnBuffer::finish_stores() {
#if defined(__SSE2__)
  _mm_sfence();
#endif
}

SharedBytes ColumnBuffer::take() {
  reserve(stored_ + in_piece_ + 1);
  std::memcpy(current_.bytes.get() + stored_, piece_.data(), in_piece_);
  last_size_ = std::exchange(stored_, 0) + std::exchange(in_piece_, 0);
  const Block& lent = lent_[taken_++ % lent_.size()] = std::exchange(current_, {});
  return {lent.bytes, last_size_};
}

// The room that it does not fill takes no memory.
void ColumnBuffer::reserve(std::size_t least) {
  constexpr std::align_val_t kCacheLine{64};
  if (least <= current_.capacity) return;
  auto* const unused = std::ranges::find_if(lent_, [=](const Block& block) {
    return block.bytes.use_count() == 1 && block.capacity >= least;
  });
  std::atomic_thread_fence(std::memory_order_acquire);
  Block larger;
  if (unused != lent_.end()) {
    larger = std::exchange(*unused, {});
  } else {
    larger.capacity = std::max(16 * least, 2 * last_size_);
    larger.bytes.reset(static_cast<char*>(operator new(larger.capacity, kCacheLine)),
                       [=](char* bytes) { operator delete(bytes, kCacheLine); });
  }
  if (stored_ > 0) std::memcpy(larger.bytes.get(), current_.bytes.get(), stored_);
  current_ = std::move(larger);
}

}  // namespace gridwalk

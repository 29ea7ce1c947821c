// A growable run of bytes that, unlike std::string, is not cleared as it grows, and that can always
// be read or written kPadding bytes past its end. One thread at a time.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <new>
#include <string_view>
#include <utility>

#include "core/grid.h"

namespace gridwalk {

class Buffer {
 public:
  Buffer() { grow(0); }
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { std::free(data_); }

  char* data() { return data_; }
  const char* data() const { return data_; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  std::string_view view() const { return {data_, size_}; }

  // Where the next `bytes` bytes go. Follow with end_at().
  char* room(std::size_t bytes) {
    if (capacity_ - size_ < bytes) [[unlikely]] {
      grow(std::max(size_ + bytes, capacity_ + std::min(capacity_ / 2, kLarge)));
    }
    return data_ + size_;
  }
  void end_at(const char* end) { size_ = static_cast<std::size_t>(end - data_); }

  void append(std::string_view text) {
    end_at(std::copy(text.begin(), text.end(), room(text.size())));
  }
  void append(char byte) {
    *room(1) = byte;
    ++size_;
  }

  void truncate(std::size_t size) { size_ = size; }
  void clear() { size_ = 0; }

  // Empties the buffer, and gives back the memory that an unusually large record took.
  void release() {
    size_ = 0;
    if (capacity_ > kLarge) grow(0);
  }

  void swap(Buffer& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

 private:
  static constexpr std::size_t kLarge = std::size_t{32} << 20;

  // realloc moves a large block by remapping it, so growth never holds two copies.
  [[gnu::noinline]] void grow(std::size_t capacity) {
    void* moved = std::realloc(data_, capacity + kPadding);
    if (moved == nullptr) throw std::bad_alloc();
    data_ = static_cast<char*>(moved);
    capacity_ = capacity;
  }

  char* data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace gridwalk

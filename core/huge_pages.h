// An allocator for large tables that are read at random. On huge pages they need fewer address
// translations, and fewer page faults to fill.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <cstdint>
#include <new>
#include <vector>

namespace gridwalk {

template <typename T>
struct HugePageAllocator {
  using value_type = T;

  HugePageAllocator() = default;
  template <typename Other>
  explicit HugePageAllocator(HugePageAllocator<Other> /*other*/) {}

  T* allocate(std::size_t count) {
    if (count > max_size()) throw std::bad_alloc();
    const std::size_t page = page_for(count);
    const std::size_t bytes = (count * sizeof(T) + page - 1) / page * page;
    void* const memory = operator new (bytes, std::align_val_t{page});
#if defined(MADV_HUGEPAGE)
    if (page == kHugePage) madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return static_cast<T*>(memory);
  }

  void deallocate(T* memory, std::size_t count) {
    operator delete (memory, std::align_val_t{page_for(count)});
  }

  static std::size_t max_size() { return PTRDIFF_MAX / 2 / sizeof(T); }

  bool operator==(const HugePageAllocator&) const = default;

 private:
  static constexpr std::size_t kHugePage = std::size_t{2} << 20;
  static constexpr std::size_t kCacheLine = 64;

  static std::size_t page_for(std::size_t count) {
    return count * sizeof(T) >= kHugePage / 4 ? kHugePage : kCacheLine;
  }
};

template <typename T>
using HugeVector = std::vector<T, HugePageAllocator<T>>;

}  // namespace gridwalk

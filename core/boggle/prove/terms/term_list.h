// The terms of one class, in memory of a fixed size. Pages cost nothing until they are first used.
#pragma once

#include <cstdint>
#include <span>

#include "core/boggle/prove/terms/term.h"
#include "core/huge_pages.h"

namespace gridwalk::prove {

class TermList {
 public:
  static constexpr std::size_t kMostTerms = std::size_t{1} << 25;  // twice 512 MiB

  explicit TermList(std::size_t capacity)
      : capacity_(capacity), terms_(HugePageAllocator<Term>().allocate(2 * capacity)) {}
  TermList(const TermList&) = delete;
  TermList& operator=(const TermList&) = delete;
  ~TermList() { HugePageAllocator<Term>().deallocate(terms_, 2 * capacity_); }

  void clear() { size_ = 0; }

  // Where the next terms go. Throws TooLarge.
  Term* room_for(std::size_t count) {
    if (count > capacity_ - size_) throw TooLarge();
    return terms_ + size_;
  }

  void grow(std::size_t count) { size_ += count; }

  // By the bits of their keys from `first_bit` up to `end_bit`. No more terms may be added.
  std::span<const Term> sorted(int first_bit, int end_bit);

  // Of the sorted `terms`, those that fit the first `levels` of some parent. They last until the
  // next call.
  std::span<const Term> narrowed(std::span<const Term> terms, std::span<const Prefix> parents,
                                 const KeyLayout& layout, int levels);

  std::size_t bytes_used() const { return 2 * size_ * sizeof(Term); }

 private:
  static constexpr std::size_t kInCache = 1 << 14;

  void sort(std::span<Term> terms, Term* spare, Term* out, int first_bit, int end_bit);

  std::size_t capacity_;
  Term* terms_;  // and after them, as many again for sorting
  std::size_t size_ = 0;
  HugeVector<Term> scratch_ = HugeVector<Term>(2 * kInCache);
};

}  // namespace gridwalk::prove

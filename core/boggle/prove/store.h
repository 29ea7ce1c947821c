// The memory of one prover: a fixed number of words, lent in chunks to piles that grow side by
// side. Pages cost nothing until they are first used.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/boggle/prove/board_class.h"
#include "core/huge_pages.h"

namespace gridwalk::prove {

class Store {
 public:
  using Word = std::uint64_t;
  using Place = std::uint32_t;  // never 0

  static constexpr std::size_t kMostWords = std::size_t{1} << 27;

  // The first word of a chunk is where its pile ended before it.
  struct Pile {
    Place end = 0;
    std::uint8_t name = 0;
  };

  explicit Store(std::size_t words)
      : size_(words), names_(words / kChunk), words_(HugePageAllocator<Word>().allocate(words)) {}
  Store(const Store&) = delete;
  Store& operator=(const Store&) = delete;
  ~Store() { HugePageAllocator<Word>().deallocate(words_, size_); }

  template <typename T = Word>
  T* at(Place place) const {
    return reinterpret_cast<T*>(words_ + place);
  }

  int name_of_pile(Place place) const { return names_[place / kChunk]; }
  std::size_t size() const { return size_; }
  std::size_t bytes_used() const { return fresh_ * sizeof(Word); }

  // Room for a few words in a row. The word after them may be read, and the caller may give the
  // last ones back by moving the pile's end. Throws TooLarge.
  Place add(Pile& pile, std::uint32_t words) {
    if (-pile.end % kChunk < words) [[unlikely]] {
      add_chunk(pile);
    }
    return std::exchange(pile.end, pile.end + words);
  }

  // Empties the pile, and shows `take` each run of its words as it goes.
  template <typename Take>
  void drain(Pile& pile, Take take) {
    while (pile.end != 0) {
      const Place chunk = (pile.end - 1) / kChunk * kChunk;
      take(std::span<const Word>(at(chunk + 1), at(pile.end)));
      pile.end = static_cast<Place>(words_[chunk]);
      returned_.push_back(chunk);
    }
  }

  void clear(Pile& pile) {
    drain(pile, [](std::span<const Word> /*words*/) {});
  }

  // Every pile is void after this.
  void reset() {
    fresh_ = 0;
    returned_.clear();
  }

 private:
  static constexpr Place kChunk = 512;

  [[gnu::noinline]] void add_chunk(Pile& pile) {
    if (returned_.empty()) {
      if (fresh_ + kChunk >= size_) throw TooLarge();
      returned_.push_back(std::exchange(fresh_, fresh_ + kChunk));
    }
    const Place chunk = returned_.back();
    returned_.pop_back();
    names_[chunk / kChunk] = pile.name;
    words_[chunk] = std::exchange(pile.end, chunk + 1);
  }

  std::size_t size_;
  std::vector<std::uint8_t> names_;  // by chunk
  Word* words_;
  Place fresh_ = 0;
  std::vector<Place> returned_;
};

}  // namespace gridwalk::prove

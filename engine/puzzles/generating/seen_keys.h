// A set of well-mixed 64-bit keys that only grows, in 11 to 21 bytes a key. One thread at a time.
#pragma once

#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace gridwalk {

class SeenKeys {
 public:
  // False if the key was there already.
  bool insert(std::uint64_t key) {
    key |= 1;  // zero marks a free place
    Part& part = parts_[key >> 56];
    if (4 * (part.count + 1) > 3 * part.places.size()) grow(part);
    std::uint64_t& place = place_for(part.places, key);
    if (place == key) return false;
    place = key;
    ++part.count;
    return true;
  }

 private:
  // Parts grow one at a time, so that memory never holds two copies of the whole.
  struct Part {
    std::vector<std::uint64_t> places;
    std::size_t count = 0;
  };

  static std::uint64_t& place_for(std::vector<std::uint64_t>& places, std::uint64_t key) {
    for (std::size_t i = key >> 1;; ++i) {
      std::uint64_t& place = places[i & (places.size() - 1)];
      if (place == 0 || place == key) return place;
    }
  }

  static void grow(Part& part) {
    std::vector<std::uint64_t> larger(part.places.empty() ? 16 : 2 * part.places.size());
    for (const std::uint64_t key : part.places) {
      if (key != 0) place_for(larger, key) = key;
    }
    part.places = std::move(larger);
  }

  std::array<Part, 256> parts_;
};

}  // namespace gridwalk

// A PackedStrings with a slot of a fixed size for each string. A short one, as most that are looked
// up are, is found with one load and copied with one move. Immutable once built.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <utility>

#include "core/huge_pages.h"
#include "core/packed_strings.h"

namespace gridwalk {

class BriefStrings {
 public:
  struct Slot {
    std::array<char, 15> text;
    std::uint8_t size;  // at most 255

    bool has_all() const { return size <= text.size(); }
  };

  explicit BriefStrings(PackedStrings all) : all_(std::move(all)), slots_(all_.size()) {
    for (std::size_t index = 0; index < all_.size(); ++index) {
      const std::string_view text = all_[index];
      std::memcpy(slots_[index].text.data(), text.data(), sizeof(Slot::text));
      slots_[index].size = static_cast<std::uint8_t>(std::min<std::size_t>(text.size(), UINT8_MAX));
    }
  }

  std::size_t size() const { return all_.size(); }

  // kPadding readable bytes follow it.
  std::string_view operator[](std::size_t index) const { return all_[index]; }

  void prefetch(std::span<const std::uint32_t> indices) const {
#pragma GCC unroll 4
    for (const std::uint32_t index : indices) __builtin_prefetch(&slots_[index]);
  }

  const Slot* slots() const { return slots_.data(); }

 private:
  PackedStrings all_;
  HugeVector<Slot> slots_;
};

}  // namespace gridwalk

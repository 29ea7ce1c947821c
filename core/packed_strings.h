// Many short strings in one block of memory.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/grid.h"

namespace gridwalk {

// kPadding readable bytes follow every string, so that a short one is copied with one move.
class PackedStrings {
 public:
  void push_back(std::string_view text) {
    const std::size_t start = starts_.back();
    const std::size_t needed = start + text.size() + kPadding;
    if (bytes_.size() < needed) bytes_.resize(needed + needed / 2);
    text.copy(&bytes_[start], text.size());
    starts_.push_back(static_cast<std::uint32_t>(start + text.size()));
  }

  std::size_t size() const { return starts_.size() - 1; }
  bool empty() const { return size() == 0; }
  std::size_t bytes() const { return starts_.back(); }
  std::string_view joined() const { return {bytes_.data(), bytes()}; }

  std::string_view operator[](std::size_t index) const {
    return {bytes_.data() + starts_[index], starts_[index + 1] - starts_[index]};
  }

  // The same strings, with each byte changed by `change`.
  template <typename Change>
  PackedStrings transformed(Change change) const {
    PackedStrings changed = *this;
    std::ranges::transform(joined(), changed.bytes_.begin(), change);
    return changed;
  }

  // The indices of the strings in byte order; equal strings keep their order.
  std::vector<std::uint32_t> sorted_order() const;

 private:
  std::string bytes_;
  std::vector<std::uint32_t> starts_{0};
};

}  // namespace gridwalk

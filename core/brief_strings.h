// A second home for the short strings of a PackedStrings. Lookups go mostly to those, which there
// lie scattered among long ones, and here fit the cache. Immutable once built.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

#include "core/packed_strings.h"

namespace gridwalk {

class BriefStrings {
 public:
  explicit BriefStrings(PackedStrings all) : all_(std::move(all)), ranks_(all_.size()) {
    for (std::size_t index = 0; index < all_.size(); ++index) {
      if (index % kGroup == 0) group_starts_.push_back(briefs_.size());
      const std::string_view text = all_[index];
      if (text.size() > sizeof(Brief::text)) continue;
      Brief& brief = briefs_.emplace_back();
      std::memcpy(brief.text.data(), text.data(), sizeof brief.text);
      brief.size = static_cast<std::uint8_t>(text.size());
      ranks_[index] = static_cast<std::uint8_t>(briefs_.size() - group_starts_.back());
    }
    briefs_.resize(briefs_.size() + kPadding / sizeof(Brief));
  }

  std::size_t size() const { return all_.size(); }

  // kPadding readable bytes follow it.
  std::string_view operator[](std::size_t index) const {
    if (ranks_[index] == 0) [[unlikely]]
      return all_[index];
    const Brief& brief = briefs_[group_starts_[index / kGroup] + ranks_[index] - 1];
    return {brief.text.data(), brief.size};
  }

  void prefetch(std::size_t index) const {
    __builtin_prefetch(briefs_.data() + group_starts_[index / kGroup] + ranks_[index]);
  }

 private:
  static constexpr std::size_t kGroup = 128;

  struct Brief {
    std::array<char, 7> text;
    std::uint8_t size;
  };

  PackedStrings all_;
  std::vector<std::uint8_t> ranks_;  // among the briefs of its group, from 1; zero for a long one
  std::vector<std::uint32_t> group_starts_;
  std::vector<Brief> briefs_;
};

}  // namespace gridwalk

#include "core/boggle/game/alphabet.h"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "core/limits.h"
#include "core/utf8.h"

namespace gridwalk::boggle {

Alphabet::Alphabet(const PackedStrings& words) {
  std::array<std::uint64_t, kTabled> low_uses{};
  std::map<char32_t, std::uint64_t> high_uses;
  for (std::string_view text = words.joined(); !text.empty();) {
    const char32_t point = take_code_point(text);
    ++(point < kTabled ? low_uses[point] : high_uses[point]);
  }
  for (char32_t point = 0; point < kTabled; ++point) {
    if (low_uses[point] != 0) entries_.push_back({point, low_uses[point]});
  }
  for (const auto& [point, uses] : high_uses) entries_.push_back({point, uses});
  if (entries_.size() > kMaxLetters) {
    throw std::length_error("more than " + std::to_string(kMaxLetters) + " distinct letters");
  }

  // The common letters keep their own order, so that a sorted list stays sorted.
  std::stable_sort(entries_.begin(), entries_.end(),
                   [](Entry a, Entry b) { return a.uses > b.uses; });
  const auto rare = entries_.begin() + std::min<std::size_t>(entries_.size(), kCommonLetters);
  std::sort(entries_.begin(), rare, [](Entry a, Entry b) { return a.point < b.point; });

  low_.fill(kNoLetter);
  for (std::size_t letter = 0; letter < entries_.size(); ++letter) {
    const char32_t point = entries_[letter].point;
    (point < kTabled ? low_[point] : high_[point]) = static_cast<Letter>(letter);
  }
}

}  // namespace gridwalk::boggle

#include "core/boggle/prove/terms.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "core/stop_token.h"

namespace gridwalk::prove {

KeyLayout::KeyLayout(const BoardClass& boards) : levels(static_cast<int>(boards.spans.size())) {
  constexpr int kLeastBucketBits = 9;  // so that most buckets are sorted in the cache
  int bits = 0;
  for (int level = 0; level < levels; ++level) {
    digits[level] = std::min(boards.spans[level].size(), kMostDigits);
    bits += std::bit_width<unsigned>(digits[level]);
  }
  for (int level = levels - 1; bits > 64; --level) {
    if (digits[level] <= kMostDigits / 2) continue;
    digits[level] = kMostDigits / 2;
    --bits;
  }
  for (int level = 0; level < levels; ++level) {
    offset[level + 1] = offset[level] + std::bit_width<unsigned>(digits[level]);
  }
  while (bucket_levels < levels &&
         (bucket_bits() < kLeastBucketBits || key_bits() + kTagBits > 64)) {
    ++bucket_levels;
  }
}

void Terms::list(const BoardClass& boards, const KeyLayout& layout) {
  choose_patterns(boards);
  levels_with_ = {};
  orders_.clear();
  sharing_levels_ = 0;
  for (int level = 0; level < layout.levels; ++level) {
    const Span span = boards.spans[level];
    for (int letter = span.first; letter < span.end; ++letter) levels_with_[letter] |= 1U << level;
    last_letter_[level] = span.first + layout.digits[level] - 1;
    if (layout.digits[level] < span.size()) sharing_levels_ |= 1U << level;
    unit_[level] = std::uint64_t{1} << (64 - layout.offset[level + 1]);
    origin_[level] = unit_[level] - unit_[level] * span.first;
    for (int earlier = 0; earlier < level; ++earlier) {
      if ((boards.no_less_than[level] >> earlier & 1) != 0) orders_.push_back({earlier, level});
    }
  }
  bucket_bits_ = layout.bucket_bits();
  key_bits_ = layout.key_bits();
  buckets_.assign(std::size_t{1} << bucket_bits_, {});
  paths_[0] = {{0, 0, UINT16_MAX}};
  walk(patterns_->root(), 0);
}

// Each span must be whole groups. Finer groups serve too, but a class that was split has many.
void Terms::choose_patterns(const BoardClass& boards) {
  std::vector<std::uint8_t> cuts{0};
  for (const Span span : boards.spans) cuts.insert(cuts.end(), {span.first, span.end});
  std::ranges::sort(cuts);
  cuts.erase(std::unique(cuts.begin(), cuts.end()), cuts.end());
  if (patterns_ && std::ranges::includes(patterns_->cuts(), cuts) &&
      patterns_->cuts().size() <= cuts.size() + 1) {
    return;
  }
  patterns_.emplace(vocabulary_.spellings(), std::move(cuts));
}

void Terms::walk(const Patterns::Node& pattern, int length) {
  static constexpr auto kLayers = layers(std::make_integer_sequence<int, kMostCells>());
  for (const Patterns::Node& child : patterns_->children(pattern)) {
    const std::uint16_t allowed = levels_with_[child.letter];
    std::vector<Path>& longer = paths_[length + 1];
    longer.clear();
    for (const Path& path : paths_[length]) {
      for (unsigned next = path.onward & allowed; next != 0; next &= next - 1) {
        const int level = std::countr_zero(next);
        const std::uint16_t used = path.used | 1U << level;
        const std::uint16_t onward = levels_.adjacent[level] & ~used;
        longer.push_back({path.levels << 4 | level, used, onward});
      }
    }
    if (longer.empty()) continue;
    if (child.spellings > 0) (this->*kLayers[length])(patterns_->spellings(child));
    walk(child, length + 1);
  }
}

// Lays each spelling along each path, unless that puts letters out of the class's order.
template <int kLength>
void Terms::lay(std::span<const Spelling> spellings) {
  check_for_stop();
  const int bucket_bits = bucket_bits_;
  if (in_order_.size() < spellings.size()) in_order_.resize(spellings.size());
  for (const Path& path : paths_[kLength]) {
    std::array<std::uint64_t, kLength> units;
    std::array<std::uint8_t, kMostCells> step_of;
    std::uint64_t origin = 0;
    for (int i = 0; i < kLength; ++i) {
      const std::size_t level = path.levels >> (4 * (kLength - 1 - i)) & 15;
      units[i] = unit_[level];
      origin += origin_[level];
      step_of[level] = i;
    }
    std::span<const Spelling> wanted = spellings;
    for (const auto [low, high] : orders_) {
      if ((path.used >> low & path.used >> high & 1) == 0) continue;
      std::size_t kept = 0;
      for (const Spelling& spelling : wanted) {
        const bool fits = spelling.letters[step_of[low]] <= spelling.letters[step_of[high]];
        in_order_[kept] = spelling;
        kept += fits ? 1 : 0;
      }
      wanted = {in_order_.data(), kept};
    }
    for (const Spelling& spelling : wanted) {
      std::uint64_t digits = origin;
      for (int i = 0; i < kLength; ++i) digits += units[i] * spelling.letters[i];
      int anagram = spelling.anagram;
      for (unsigned left = path.used & sharing_levels_; left != 0; left &= left - 1) {
        const int level = std::countr_zero(left);
        const int beyond = spelling.letters[step_of[level]] - last_letter_[level];
        if (beyond <= 0) continue;
        digits -= unit_[level] * beyond;
        anagram = Spelling::kUnnumbered;  // it now has the key of words of other letters
      }
      *store_.at(store_.add(buckets_[digits >> (64 - bucket_bits)], 1)) =
          digits << bucket_bits | anagram << 8 | spelling.weight;
    }
  }
}

std::span<const Terms::Key> Terms::take(std::uint32_t bucket) {
  std::size_t count = 0;
  store_.drain(buckets_[bucket], [&](std::span<const Key> keys) {
    if (count + keys.size() >= keys_.size()) {
      if (count > store_.size() / 16) throw TooLarge();
      keys_.resize(2 * (count + keys.size()));
    }
    std::ranges::copy(keys, &keys_[count]);
    count += keys.size();
  });
  if (count == 0) return {};
  check_for_stop();
  sort_keys(count);
  return {keys_.data(), combine_keys(count)};
}

// By radix, from the last digits to the first.
void Terms::sort_keys(std::size_t count) {
  constexpr std::size_t kFew = 64;
  constexpr int kWidest = 11;
  if (key_bits_ == 0) return;
  if (count < kFew) return std::sort(keys_.data(), keys_.data() + count);
  spare_.resize(keys_.size());
  const int widest = std::min<int>(kWidest, std::bit_width(count));
  const int passes = (key_bits_ - 1) / widest + 1;
  const int width = (key_bits_ - 1) / passes + 1;
  std::array<std::uint32_t, 1 << kWidest> places;
  const std::uint32_t mask = (1U << width) - 1;
  for (int shift = 64 - passes * width; shift < 64; shift += width) {
    const std::span<const Key> keys(keys_.data(), count);
    std::fill_n(places.begin(), mask + 1, 0);
    for (const Key key : keys) ++places[key >> shift & mask];
    std::exclusive_scan(places.begin(), places.begin() + mask + 1, places.begin(), 0U);
    Key* const sorted = spare_.data();
    for (const Key key : keys) sorted[places[key >> shift & mask]++] = key;
    keys_.swap(spare_);
  }
}

// A word counts once, however many of its paths need the same letters in the same cells.
std::size_t Terms::combine_keys(std::size_t count) {
  constexpr Key kTag = (1 << KeyLayout::kTagBits) - 1;
  Key* const keys = keys_.data();
  std::size_t combined = 0;
  Key digits = 1;  // no key's
  Key weight = 0;
  Key all_weights = 0;
  Key anagrams = 0;
  for (const Key key : std::span<const Key>(keys, count)) {
    const Key is_new = (key & ~kTag) != digits;
    const Key anagram = Key{1} << (key >> 8 & 15) & ~(Key{1} << Spelling::kUnnumbered);
    combined += is_new;
    digits = key & ~kTag;
    anagrams &= is_new - 1;
    weight = (weight & (is_new - 1)) + ((anagrams & anagram) == 0 ? key & UINT8_MAX : 0);
    anagrams |= anagram;
    all_weights |= weight;
    keys[combined - 1] = digits | weight;
  }
  if (all_weights > kTag) throw TooLarge();
  return combined;
}

}  // namespace gridwalk::prove

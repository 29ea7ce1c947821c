#include "core/boggle/prove/terms/terms.h"

#include <algorithm>
#include <bit>

#include "core/stop_token.h"

namespace gridwalk::prove {
namespace {

constexpr std::uint64_t kSpread = 0x9e3779b97f4a7c15;

// For each set of levels, all their vetoes.
constexpr auto kVetoesOf = [] {
  std::array<std::uint64_t, 1 << Term::kVetoLevels> vetoes{};
  for (unsigned levels = 1; levels < vetoes.size(); ++levels) {
    vetoes[levels] = vetoes[levels & (levels - 1)] | Term::vetoes(std::countr_zero(levels));
  }
  return vetoes;
}();

}  // namespace

void Terms::list(const BoardClass& boards, const LevelSets& adjacent, const KeyLayout& layout) {
  adjacent_ = adjacent;
  choose_patterns(boards);
  levels_with_ = {};
  letter_bits_ = {};
  orders_.clear();
  for (int level = 0; level < layout.levels; ++level) {
    const Span span = boards.spans[level];
    fields_[level] = layout.field(level);
    for (int letter = span.first; letter < span.end; ++letter) {
      const int digit = std::min(letter - span.first + 1, layout.digits[level]);
      levels_with_[letter] |= 1U << level;
      letter_bits_[letter] |= Bits{layout.key(level, digit), Term::veto(level, digit)};
    }
    for (int earlier = 0; earlier < level; ++earlier) {
      if ((boards.no_less_than[level] >> earlier & 1) == 0 ||
          boards.spans[earlier].first != span.first ||
          layout.digits[earlier] != layout.digits[level]) {
        continue;
      }
      orders_.push_back(
          {fields_[earlier], fields_[level], layout.offset[level] - layout.offset[earlier]});
    }
  }
  paths_[0] = {Path{}};
  walk(patterns_->root(), 0);
}

// Each span must be whole groups. The last patterns are kept if they are at most one cut finer,
// since more groups mean more paths to find.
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
        longer.push_back(path.then(std::countr_zero(next), adjacent_));
      }
    }
    if (longer.empty()) continue;
    for (std::span<const Path> left = longer; child.spellings > 0 && !left.empty();) {
      check_for_stop();
      const std::size_t count = std::min(left.size(), kPathsAtOnce);
      mask_steps(left.first(count), length + 1);
      for (const Spelling& spelling : patterns_->spellings(child)) {
        (this->*kLayers[length])(spelling, count);
      }
      left = left.subspan(count);
    }
    walk(child, length + 1);
  }
}

// A step could move to any free cell that touches the steps beside it. If an earlier level there
// has the same letter, the path through that one counts the word, or is vetoed by a still earlier.
void Terms::mask_steps(std::span<const Path> paths, int length) {
  masks_.resize(std::max(masks_.size(), paths.size() * length));
  Bits* mask = masks_.data();
  for (const Path& path : paths) {
    std::uint64_t levels = path.levels << 4 * (kMostCells - length);
    unsigned beside_previous = UINT16_MAX;
    for (int step = 0; step < length; ++step) {
      const int level = levels >> 60;
      levels <<= 4;
      const unsigned beside_next = step + 1 < length ? adjacent_[levels >> 60] : UINT16_MAX;
      const unsigned others = beside_previous & beside_next & ~path.used & ((1U << level) - 1);
      *mask++ = Bits{fields_[level], kVetoesOf[others % kVetoesOf.size()]};
      beside_previous = adjacent_[level];
    }
  }
}

// Of the paths that need the same letters in the same cells, one is kept. A second gets through if
// hashes clash or the paths are not laid at once, which only raises the bound.
template <int kLength>
void Terms::lay(const Spelling& spelling, std::size_t paths) {
  Bits letters[kLength];
  for (int i = 0; i < kLength; ++i) letters[i] = letter_bits_[spelling.letters[i]];
  Term* const terms = list_.room_for(paths);
  const Bits* mask = masks_.data();
  const bool repeats_a_letter = spelling.repeats_a_letter;
  std::size_t kept = 0;
  for (std::size_t path = 0; path < paths; ++path) {
    Bits bits{0, spelling.weight};
    for (int i = 0; i < kLength; ++i) bits |= letters[i] & *mask++;
    terms[kept] = std::bit_cast<Term>(bits);
    const std::uint64_t key = bits[0];
    bool is_wanted = true;
    for (const auto [low, high, distance] : orders_) {
      // Where the later level needs nothing, this wraps to the largest value.
      is_wanted &= ((key & high) >> distance) - 1 >= (key & low) - ((key & low) != 0 ? 1 : 0);
    }
    if (repeats_a_letter) {
      const std::size_t twin =
          std::exchange(last_with_hash_[key * kSpread >> (64 - kHashBits)], path);
      keys_[path] = key;
      is_wanted &= (twin >= path) | (keys_[twin] != key);
    }
    kept += is_wanted ? 1 : 0;
  }
  list_.grow(kept);
}

}  // namespace gridwalk::prove

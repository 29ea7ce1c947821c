#include "core/boggle/prove/classes/class_list.h"

#include <algorithm>
#include <bit>
#include <compare>
#include <utility>

#include "core/stop_token.h"

namespace gridwalk::prove {
namespace {

std::uint64_t uses_of(const Vocabulary& vocabulary, Span span) {
  std::uint64_t uses = 0;
  for (int letter = span.first; letter < span.end; ++letter) uses += vocabulary.uses(letter);
  return uses;
}

// Finer groups tighten the first bounds, but list each short word for more classes. The search
// costs much the same either way, so corners, which few words need, are split only for memory.
std::vector<Span> groups_of(const Vocabulary& vocabulary, const Levels& levels, int level) {
  const auto letters = static_cast<std::uint8_t>(vocabulary.faces().size());
  const auto vowels = static_cast<std::uint8_t>(vocabulary.vowels());
  std::uint8_t common = vowels;
  while (common < letters &&
         uses_of(vocabulary, {vowels, common}) < uses_of(vocabulary, {common, letters})) {
    ++common;
  }
  std::vector<Span> groups{{0, vowels}, {vowels, common}, {common, letters}};
  if (levels.is_corner(level)) {
    groups = {{0, vowels}, {vowels, letters}};
    if (levels.count() <= 12 && letters <= kMostDigits) groups = {{0, letters}};
  }
  std::erase_if(groups, [](Span group) { return group.size() == 0; });
  return groups;
}

// Compares a choice with its image, level by level.
template <typename Choice>
std::strong_ordering compared_with(const Choice& choice, const std::vector<int>& image) {
  std::size_t level = 0;
  while (level + 1 < image.size() && choice[level] == choice[image[level]]) ++level;
  return choice[level] <=> choice[image[level]];
}

}  // namespace

ClassList::ClassList(const Levels& levels, const Vocabulary& vocabulary) : images_(levels.images) {
  std::uint32_t all = 1;
  for (int level = 0; level < levels.count(); ++level) {
    all *= groups_.emplace_back(groups_of(vocabulary, levels, level)).size();
  }

  std::vector<std::pair<std::uint64_t, std::uint32_t>> ranked;
  Choice choice{};
  for (std::uint32_t number = 0; number < all; ++number) {
    check_for_stop_sometimes(number);
    const auto is_less = [&](const auto& image) {
      return std::is_gt(compared_with(choice, image));
    };
    if (std::ranges::none_of(images_, is_less))
      ranked.emplace_back(richness(levels, choice), number);
    int level = levels.count();
    while (level-- > 0 && ++choice[level] == groups_[level].size()) choice[level] = 0;
  }

  // Multiples of the golden ratio spread any run of ranks evenly over the whole order.
  std::ranges::sort(ranked);
  for (std::uint64_t turn = 0; auto& [rank, number] : ranked) rank = turn += 0x9e3779b97f4a7c15;
  std::ranges::sort(ranked);
  for (const auto& [rank, number] : ranked) numbers_.push_back(number);
}

// A guess at the cost: words need common letters, and vowels next to consonants.
std::uint64_t ClassList::richness(const Levels& levels, const Choice& choice) {
  unsigned vowels = 0;
  unsigned common = 0;
  for (int level = 0; level < levels.count(); ++level) {
    vowels |= (choice[level] == 0 && !levels.is_corner(level) ? 1U : 0U) << level;
    common |= (choice[level] == 1 ? 1U : 0U) << level;
  }
  std::uint64_t richness = 0;
  for (unsigned left = vowels; left != 0; left &= left - 1) {
    const unsigned adjacent = levels.adjacent[std::countr_zero(left)];
    richness += std::popcount(adjacent & ~vowels) + std::popcount(adjacent & common);
  }
  return richness + 2 * std::popcount(common);
}

std::uint32_t ClassList::number_of(const Letters& letters) const {
  const auto number_with = [&](const auto& letter_at) {
    std::uint32_t number = 0;
    for (int level = 0; const std::vector<Span>& groups : groups_) {
      const auto group = std::ranges::upper_bound(groups, letter_at(level++), {}, &Span::end);
      number = number * groups.size() + (group - groups.begin());
    }
    return number;
  };
  std::uint32_t least = number_with([&](int level) { return letters[level]; });
  for (const std::vector<int>& image : images_) {
    least = std::min(least, number_with([&](int level) { return letters[image[level]]; }));
  }
  return least;
}

BoardClass ClassList::operator[](std::size_t index) const {
  BoardClass boards{std::vector<Span>(groups_.size()), {}};
  Choice choice{};
  std::uint32_t number = numbers_[index];
  for (std::size_t level = groups_.size(); level-- > 0; number /= groups_[level].size()) {
    choice[level] = number % groups_[level].size();
    boards.spans[level] = groups_[level][choice[level]];
  }
  // Of a board's images in its own class, the least has these in order.
  for (const std::vector<int>& image : images_) {
    int moved = 0;
    while (moved < std::ssize(image) && image[moved] == moved) ++moved;
    if (moved == std::ssize(image) || std::is_neq(compared_with(choice, image))) continue;
    boards.no_less_than[image[moved]] |= 1U << moved;
  }
  return boards;
}

}  // namespace gridwalk::prove

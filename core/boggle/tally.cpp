#include "core/boggle/tally.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace gridwalk::boggle {
namespace {

// One addition keeps both figures of a board:  | score | count: 18 bits |
// A word that is irregular, or worth too much, adds kSuspect, and the board is counted the slow
// way.
constexpr int kCountBits = 18;
constexpr std::uint64_t kSuspect = std::uint64_t{1} << (64 - kCountBits);

template <typename Visit>
void for_each_hit(std::span<const Hit> hits, Visit visit) {
  for (std::size_t first = 0; first < hits.size(); first += kHitBlock) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < kHitBlock; ++i) visit(hits[first + i]);
  }
}

}  // namespace

Tally::Tally(const Lexicon& lexicon) : lexicon_(lexicon) {
  for (std::size_t byte = 0; byte < worth_.size(); ++byte) {
    const Grade grade = byte & kGradeMask;
    const std::uint64_t points = std::min(lexicon.points_of_grade(grade), kSuspect >> kCountBits);
    if (grade != 0) worth_[byte] = std::min(points << kCountBits | 1, kSuspect);
    if (grade == kIrregular) worth_[byte] = kSuspect;
  }
}

void Tally::from_hits(std::span<const Hit> hits, Detail detail, Answer& answer) {
  std::uint64_t total = kSuspect;
  if (detail == Detail::kScore) total = add_up(hits, [](NodeId, bool) {});
  if (total >= kSuspect) {
    answer.words.resize(hits.size());
    WordId* next = answer.words.data();
    total = add_up(hits, [&, &trie = lexicon_.trie()](NodeId node, bool fresh) {
      *next = trie.word_at(node);
      next += fresh ? 1 : 0;
    });
    answer.words.resize(next - answer.words.data());
    if (total >= kSuspect) return from_words(detail, answer);
    sort(answer.words);
  }
  answer.score = total >> kCountBits;
  answer.count = total % (1U << kCountBits);
}

void Tally::from_words(Detail detail, Answer& answer) {
  spare_.swap(answer.words);
  answer.words.clear();
  answer.score = 0;
  for (const WordId first : spare_) {
    lexicon_.for_each_homograph(first, [&](WordId word) {
      answer.words.push_back(word);
      answer.score += lexicon_.points(word);
    });
  }
  answer.count = answer.words.size();
  if (detail != Detail::kScore) sort(answer.words);
}

// Tells `visit` each hit's node, and whether it is the first at that node. One pass marks the nodes
// and another takes the marks away, so nothing is left to wipe between boards.
template <typename Visit>
std::uint64_t Tally::add_up(std::span<const Hit> hits, Visit visit) {
  if (unclaimed_.empty()) unclaimed_.resize(lexicon_.trie().size());
  std::uint8_t* const unclaimed = unclaimed_.data();
  std::uint64_t total = 0;
  for_each_hit(hits,
               [&](Hit hit) { unclaimed[hit >> kGradeBits] = static_cast<std::uint8_t>(hit); });
  for_each_hit(hits, [&](Hit hit) {
    const std::uint8_t mark = std::exchange(unclaimed[hit >> kGradeBits], 0);
    total += worth_[mark];
    visit(hit >> kGradeBits, mark != 0);
  });
  return total;
}

// A radix sort in three passes. On a hundred words, the mispredicted branches of a comparison sort
// would cost more than finding them did.
void Tally::sort(std::vector<WordId>& words) {
  constexpr int kPasses = 3;
  constexpr int kMostBits = 8;
  const int bits = (std::bit_width(lexicon_.id_limit()) + kPasses - 1) / kPasses;
  const std::uint32_t digits = 1U << bits;
  const auto digit = [=](WordId word, int pass) { return word >> pass * bits & (digits - 1); };

  std::uint32_t starts[kPasses][1 << kMostBits];
  for (auto& counts : starts) std::fill_n(counts, digits, 0);
  for (const WordId word : words) {
    for (int pass = 0; pass < kPasses; ++pass) ++starts[pass][digit(word, pass)];
  }
  spare_.resize(words.size());
  for (int pass = 0; pass < kPasses; ++pass) {
    std::exclusive_scan(starts[pass], starts[pass] + digits, starts[pass], 0U);
    for (const WordId word : words) spare_[starts[pass][digit(word, pass)]++] = word;
    words.swap(spare_);
  }
}

}  // namespace gridwalk::boggle

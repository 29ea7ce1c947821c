#include "core/boggle/tally.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace gridwalk::boggle {

Tally::Tally(const Lexicon& lexicon) : lexicon_(lexicon) {}

void Tally::from_hits(std::span<Hit> hits, Detail detail, Answer& answer) {
  hits = drop_repeats(hits);
  std::uint64_t score = 0;
  std::uint32_t grades_plus_one = 0;  // only kIrregular carries out of the grade's bits
  for (const Hit hit : hits) {
    score += lexicon_.points_of_grade(hit & kGradeMask);
    grades_plus_one |= (hit & kGradeMask) + 1;
  }
  const bool regular = grades_plus_one <= kGradeMask;
  answer.score = score;
  answer.count = hits.size();
  if (regular && detail == Detail::kScore) return;

  answer.words.resize(hits.size());
  std::transform(hits.begin(), hits.end(), answer.words.begin(),
                 [this](Hit hit) { return lexicon_.trie().word_at(hit >> kGradeBits); });
  regular ? sort(answer.words) : from_words(detail, answer);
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

std::span<Hit> Tally::drop_repeats(std::span<Hit> hits) {
  if (last_seen_.empty() || ++stamp_ == 0) {
    last_seen_.assign(lexicon_.trie().size(), 0);
    stamp_ = 1;
  }
  const std::uint16_t stamp = stamp_;
  std::uint16_t* const last_seen = last_seen_.data();
  std::size_t kept = 0;
  for (const Hit hit : hits) {
    hits[kept] = hit;
    kept += last_seen[hit >> kGradeBits] != stamp ? 1 : 0;
    last_seen[hit >> kGradeBits] = stamp;
  }
  return hits.first(kept);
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

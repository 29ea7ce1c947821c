#include "core/boggle/tally.h"

#include <algorithm>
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

Tally::Tally(const Lexicon& lexicon, Kernel kernel)
    : lexicon_(lexicon), sorter_(lexicon.id_limit(), kernel) {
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
    sorter_.sort(answer.words);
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
  if (detail != Detail::kScore) sorter_.sort(answer.words);
}

// Tells `visit` each hit's node, and whether it is the first at that node. One pass marks the nodes
// and another clears them, which costs less than wiping the whole table now and then.
template <typename Visit>
std::uint64_t Tally::add_up(std::span<const Hit> hits, Visit visit) {
  if (marks_.empty()) marks_.resize(lexicon_.trie().size());
  std::uint8_t* const marks = marks_.data();
  std::uint64_t total = 0;
  for_each_hit(hits, [&](Hit hit) {
    const auto mark = static_cast<std::uint8_t>(hit);
    const std::uint8_t mark_if_first = mark ^ std::exchange(marks[hit >> kGradeBits], mark);
    total += worth_[mark_if_first];
    visit(hit >> kGradeBits, mark_if_first != 0);
  });
  for_each_hit(hits, [&](Hit hit) { marks[hit >> kGradeBits] = 0; });
  return total;
}

}  // namespace gridwalk::boggle

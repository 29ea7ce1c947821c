#include "core/boggle/kernels/tally.h"

#include <algorithm>
#include <functional>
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
    for (std::size_t i = 0; i < kHitBlock; ++i) visit(hits.data()[first + i]);
  }
}

void unpack_total(std::uint64_t total, Answer& answer) {
  answer.score = total >> kCountBits;
  answer.count = total % (1U << kCountBits);
}

std::uint64_t add_up_ways(std::span<const Way> ways) {
  std::uint64_t score = 0;
  for (const Way way : ways) score = std::min(score + way.value, kMaxScore + 1);
  return score;
}

}  // namespace

Tally::Tally(const Lexicon& lexicon, SortKeys* network)
    : lexicon_(lexicon), sorter_(lexicon.id_limit(), network) {
  for (std::size_t byte = 0; byte < worth_.size(); ++byte) {
    const Grade grade = byte & kGradeMask;
    const std::uint64_t points = std::min(lexicon.points_of_grade(grade), kSuspect >> kCountBits);
    if (grade != 0) worth_[byte] = std::min(points << kCountBits | 1, kSuspect);
    if (grade == kIrregular) worth_[byte] = kSuspect;
  }
}

void Tally::from_hits(std::span<const Hit> hits, Detail detail, Answer& answer) {
  std::uint64_t total = detail == Detail::kScore           ? add_up(hits)
                        : detail == Detail::kUnsortedWords ? add_up_and_gather(hits, answer)
                                                           : kSuspect;
  if (total >= kSuspect) total = add_up_and_list(hits, answer.words);
  total < kSuspect ? unpack_total(total, answer) : add_up_points(answer.words, answer);
}

void Tally::from_valued_hits(std::span<const Hit> hits, std::span<const std::uint32_t> worths,
                             Detail detail, Answer& answer) {
  best_points_.clear(hits.size());
  const NodeMap::Entries best_points = best_points_.entries();
  std::uint64_t total = 0;
  std::uint32_t count = 0;
  for (std::size_t i = 0; i < worths.size(); ++i) {
    const std::uint32_t worth = worths[i];
    const auto points =
        static_cast<std::uint32_t>((worth >> 8) + lexicon_.points_for_length(worth & 0xff));
    std::uint32_t& best = best_points[hits[i] >> kGradeBits];
    const std::uint32_t before = std::exchange(best, std::max(best, points + 1));
    total += best - before;
    count += before == 0 ? 1 : 0;
  }
  answer.score = total - count;
  answer.count = count;
  if (detail != Detail::kScore) add_up_and_list(hits, answer.words);
}

void Tally::from_nodes(const FoundNodes& found_nodes, Wanted wanted, Detail detail,
                       Answer& answer) {
  const Trie& trie = lexicon_.trie();
  std::uint64_t total = kSuspect;
  if (wanted != Wanted::kBestPaths && found_nodes.size() < 1U << kCountBits) {
    total = 0;
    for (const NodeId node : found_nodes.nodes()) total += worth_[trie.nodes()[node].grade()];
  }
  if (total < kSuspect) {
    unpack_total(total, answer);
  } else if (wanted == Wanted::kBestPaths) {
    answer.score = add_up_ways(found_nodes.ways());
    answer.count = found_nodes.size();
  } else {
    found_words_.assign(trie, found_nodes);
    return from_words(found_words_, wanted, detail, answer);
  }
  if (detail == Detail::kScore) return;
  found_words_.assign(trie, found_nodes);
  list_in_order(found_words_, detail, answer);
}

void Tally::from_words(FoundWords& found_words, Wanted wanted, Detail detail, Answer& answer) {
  if (wanted == Wanted::kBestPaths) {
    answer.count = found_words.words.size();
    answer.score = add_up_ways(found_words.ways);
  } else {
    add_up_points(found_words.words, answer);
  }
  if (detail != Detail::kScore) list_in_order(found_words, detail, answer);
}

// Returns their total. `graded` gives a number whose low bits are a key's grade.
template <typename Graded>
std::uint64_t Tally::list_words(std::span<const std::uint32_t> keys, int own_bits, Graded graded,
                                std::vector<WordId>& words) const {
  words.resize(keys.size());
  WordId* next = words.data();
  std::uint64_t total = 0;
#pragma GCC unroll 4
  for (const std::uint32_t key : keys) {
    *next++ = key >> own_bits;
    total += worth_[graded(key) & 0xff];
    asm("" : "+r"(total));  // or the compiler makes vectors of the lookups, which is slower
  }
  return total;
}

// One pass marks the nodes, and another takes the marks away, so a repeat finds none left.
inline std::uint8_t* Tally::mark(std::span<const Hit> hits) {
  if (marks_.empty()) marks_.resize(lexicon_.trie().size());
  std::uint8_t* const marks = marks_.data();
  for_each_hit(hits, [&](Hit hit) { marks[hit >> kGradeBits] = static_cast<std::uint8_t>(hit); });
  return marks;
}

std::uint64_t Tally::add_up(std::span<const Hit> hits) {
  std::uint8_t* const marks = mark(hits);
  std::uint64_t total = 0;
  for_each_hit(hits, [&](Hit hit) {
    total += worth_[marks[hit >> kGradeBits]];
    marks[hit >> kGradeBits] = 0;
  });
  return total;
}

// Nodes are given as they are, since looking up each one's word would miss the cache.
std::uint64_t Tally::add_up_and_gather(std::span<const Hit> hits, Answer& answer) {
  std::uint8_t* const marks = mark(hits);
  if (nodes_.size() <= hits.size()) nodes_.resize(hits.size() + 1);
  NodeId* next = nodes_.data();
  std::uint64_t total = 0;
  for_each_hit(hits, [&](Hit hit) {
    const std::uint8_t marked = std::exchange(marks[hit >> kGradeBits], 0);
    total += worth_[marked];
    *next = hit >> kGradeBits;
    next += marked != 0 ? 1 : 0;
  });
  answer.words.clear();
  if (total < kSuspect) answer.word_nodes.assign(nodes_.data(), next);
  return total;
}

// Sorting brings the repeats together, so this needs no marks.
std::uint64_t Tally::add_up_and_list(std::span<const Hit> hits, std::vector<WordId>& words) {
  const Trie& trie = lexicon_.trie();
  const auto keys = sorter_.sorted(hits.size(), kGradeBits, [&](std::size_t i) {
    return trie.graded_word_at(hits[i] >> kGradeBits);
  });

  return list_words(keys, kGradeBits, std::identity(), words);
}

bool Tally::sort_hits(std::span<const Hit> hits) {
  const int spare_bits = sorter_.spare_bits();
  if (hits.size() >> spare_bits != 0) return false;
  const Trie& trie = lexicon_.trie();
  keys_ = sorter_.sorted(hits.size(), spare_bits, [&](std::size_t i) {
    return trie.word_at(hits[i] >> kGradeBits) << spare_bits | i;
  });
  if (values_.size() <= hits.size()) {
    values_.resize(2 * hits.size() + 1);
    folded_values_.resize(values_.size());
    folded_keys_.resize(values_.size());
  }
  return true;
}

// Combines the values of each word's hits, with no branch. `none` is all zeros or all ones, and
// changes no value.
template <typename Combine>
std::span<const std::uint64_t> Tally::fold(std::uint64_t none, Combine combine) {
  const std::uint32_t place_mask = (1U << sorter_.spare_bits()) - 1;
  const std::uint64_t* const values = values_.data();
  std::uint64_t* const folded_values = folded_values_.data();
  std::uint32_t* const folded_keys = folded_keys_.data();
  std::size_t words = 0;
  std::uint64_t so_far = none;
  std::uint32_t word_end = 0;
  for (const std::uint32_t key : keys_) {
    const std::uint64_t if_same = -std::uint64_t{key < word_end};
    word_end = (key | place_mask) + 1;
    words += 1 + if_same;
    so_far = combine(none == 0 ? so_far & if_same : so_far | ~if_same, values[key & place_mask]);
    folded_values[words] = so_far;
    folded_keys[words] = key;
  }
  folded_ = words;
  return {folded_values + 1, words};
}

void Tally::from_folded_hits(std::span<const Hit> hits, Answer& answer) const {
  const int spare_bits = sorter_.spare_bits();
  const auto keys = std::span(folded_keys_).subspan(1, folded_);
  const auto hit_of = [hits, mask = (1U << spare_bits) - 1](std::uint32_t key) {
    return hits[key & mask];
  };
  const std::uint64_t total = list_words(keys, spare_bits, hit_of, answer.words);
  total < kSuspect ? unpack_total(total, answer) : add_up_points(answer.words, answer);
}

void Tally::keep_first_paths(Answer& answer) {
  const auto paths =
      fold(UINT64_MAX, [](std::uint64_t a, std::uint64_t b) { return std::min(a, b); });
  answer.paths.resize(paths.size());
  std::ranges::transform(paths, answer.paths.begin(), PackedPath::of_bits);
}

// Eight counts share a number, a byte each, for as many words as a byte can count.
std::array<std::uint32_t, 64> Tally::count_words_by_bit() {
  std::array<std::uint32_t, 64> counts{};
  for (auto left = fold(0, std::bit_or()); !left.empty();) {
    const auto some = left.first(std::min<std::size_t>(left.size(), UINT8_MAX));
    left = left.subspan(some.size());
    std::array<std::uint64_t, 8> sums{};
    for (const std::uint64_t bits : some) {
      for (int bit = 0; bit < 8; ++bit) sums[bit] += bits >> bit & 0x0101010101010101;
    }
    for (int byte = 0; byte < 8; ++byte) {
      for (int bit = 0; bit < 8; ++bit) counts[8 * byte + bit] += sums[bit] >> 8 * byte & 0xff;
    }
  }
  return counts;
}

void Tally::add_up_points(std::span<const WordId> words, Answer& answer) const {
  answer.count = words.size();
  answer.score = 0;
  for (const WordId word : words) answer.score += lexicon_.points(word);
}

void Tally::list_in_order(const FoundWords& found_words, Detail detail, Answer& answer) {
  const std::size_t count = found_words.words.size();
  const int spare_bits = sorter_.spare_bits();
  const std::uint32_t spare_mask = (1U << spare_bits) - 1;
  const auto keys = sorter_.sorted(count, spare_bits, [&](std::size_t i) {
    return found_words.words[i] << spare_bits | (static_cast<std::uint32_t>(i) & spare_mask);
  });
  answer.words.resize(count);
  std::ranges::transform(keys, answer.words.begin(), [=](auto key) { return key >> spare_bits; });
  if (detail != Detail::kPaths) return;

  answer.paths.resize(count);
  if (count <= spare_mask) {
    std::ranges::transform(keys, answer.paths.begin(),
                           [&](auto key) { return found_words.ways[key & spare_mask].path; });
    return;
  }
  for (std::size_t i = 0; i < count; ++i) {
    const auto place = std::ranges::lower_bound(answer.words, found_words.words[i]);
    answer.paths[place - answer.words.begin()] = found_words.ways[i].path;
  }
}

}  // namespace gridwalk::boggle

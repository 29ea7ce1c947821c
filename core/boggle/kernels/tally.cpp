#include "core/boggle/kernels/tally.h"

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
  if (total < kSuspect) [[likely]]
    return unpack_total(total, answer);
  found_words_.words.swap(answer.words);
  found_words_.ways.clear();
  from_words(found_words_, Wanted::kWords, detail, answer);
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
  answer.count = found_words.words.size();
  answer.score = 0;
  if (wanted == Wanted::kBestPaths) {
    answer.score = add_up_ways(found_words.ways);
  } else {
    for (const WordId word : found_words.words) answer.score += lexicon_.points(word);
  }
  if (detail != Detail::kScore) list_in_order(found_words, detail, answer);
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
  for_each_hit(hits, [&](Hit hit) { total += worth_[std::exchange(marks[hit >> kGradeBits], 0)]; });
  return total;
}

// Nodes are given as they are, since looking up each one's word would miss the cache.
std::uint64_t Tally::add_up_and_gather(std::span<const Hit> hits, Answer& answer) {
  std::uint8_t* const marks = mark(hits);
  if (nodes_.size() < hits.size()) nodes_.resize(hits.size());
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
  const int spare_bits = sorter_.spare_bits();
  const auto keys = sorter_.sorted(hits.size(), [&](std::size_t i) {
    return trie.word_at(hits[i] >> kGradeBits) << spare_bits | (hits[i] & kGradeMask);
  });
  words.resize(keys.size());
  WordId* next = words.data();
  std::uint64_t total = 0;
  std::uint32_t previous = 0;
  for_each_hit(keys, [&](std::uint32_t key) {
    const std::uint32_t grade = key & kGradeMask & -std::uint32_t{key != previous};
    previous = key;
    total += worth_[grade];
    *next = key >> spare_bits;
    next += grade != 0 ? 1 : 0;
  });
  words.resize(next - words.data());
  return total;
}

void Tally::list_in_order(const FoundWords& found_words, Detail detail, Answer& answer) {
  const std::size_t count = found_words.words.size();
  const int spare_bits = sorter_.spare_bits();
  const std::uint32_t spare_mask = (1U << spare_bits) - 1;
  const auto keys = sorter_.sorted(count, [&](std::size_t i) {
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

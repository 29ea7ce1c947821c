#include "core/boggle/prove/classes/vocabulary.h"

#include <algorithm>
#include <bitset>
#include <numeric>

#include "core/stop_token.h"

namespace gridwalk::prove {
namespace {

// Walks the trie tile by tile, so that a tile spells here just what it does on a board.
struct Speller {
  const generate::Palette& palette;
  std::size_t cells;
  std::vector<Spelling>& spellings;
  std::vector<std::uint64_t> points{};

  void extend(boggle::NodeId id, Spelling spelling) {
    const boggle::Trie& trie = palette.lexicon->trie();
    const boggle::Node node = trie.nodes()[id];
    if (node.grade() != 0) keep(trie.word_at(id), spelling);
    if (spelling.length++ == cells || node.children == 0) return;
    for (std::size_t face = 1; face < palette.faces.tiles.size(); ++face) {
      spelling.letters[spelling.length - 1] = face - 1;
      follow_tile(trie, palette.faces, node, palette.faces.tiles[face],
                  [&](boggle::NodeId child) { extend(child, spelling); });
    }
  }

  void keep(boggle::WordId word, Spelling spelling) {
    const std::uint64_t worth = palette.lexicon->points(word);
    if (worth == 0) return;
    check_for_stop_sometimes(spellings.size());
    std::bitset<256> letters;
    for (int i = 0; i < spelling.length; ++i) letters.set(spelling.letters[i]);
    spelling.repeats_a_letter = letters.count() < spelling.length;
    spellings.push_back(spelling);
    points.push_back(worth);
  }
};

std::uint64_t divided_up(std::uint64_t value, std::uint64_t by) { return (value - 1) / by + 1; }

// A short word is on more boards than a long one.
int share_of(const Spelling& spelling) { return 1 << (kMostCells - spelling.length); }

// Sukhotin's rule, which needs no knowledge of the language: the next vowel is the letter that
// most prefers the company of consonants.
std::vector<bool> find_vowels(const std::vector<Spelling>& spellings, std::size_t letters) {
  std::vector<std::vector<std::int64_t>> meetings(letters, std::vector<std::int64_t>(letters));
  for (const Spelling& spelling : spellings) {
    for (int i = 1; i < spelling.length; ++i) {
      const int a = spelling.letters[i - 1];
      const int b = spelling.letters[i];
      if (a != b) meetings[b][a] = meetings[a][b] += share_of(spelling);
    }
  }
  std::vector<std::int64_t> preference;
  preference.reserve(letters);
  for (const auto& row : meetings) preference.push_back(std::reduce(row.begin(), row.end()));
  std::vector<bool> is_vowel(letters);
  for (;;) {
    const auto next = std::ranges::max_element(preference) - preference.begin();
    if (preference[next] <= 0) return is_vowel;
    is_vowel[next] = true;
    preference[next] = 0;
    for (std::size_t i = 0; i < letters; ++i) preference[i] -= 2 * meetings[next][i];
  }
}

}  // namespace

Vocabulary::Vocabulary(const generate::Palette& palette, std::size_t cells,
                       std::uint64_t min_score) {
  Speller speller{palette, cells, spellings_};
  speller.extend(boggle::Trie::kRoot, {});
  weigh(std::move(speller.points), min_score);
  order_letters(palette.faces.tiles.size() - 1);
}

// Rounding up can let a board through that the solver then turns down, but never loses one.
void Vocabulary::weigh(std::vector<std::uint64_t> points, std::uint64_t min_score) {
  constexpr std::uint64_t kLargestTarget = 8191;  // so that bounds have room in 16 bits
  std::uint64_t common = 0;
  std::uint64_t most = 1;
  for (std::uint64_t& value : points) {
    common = std::gcd(common, value);
    most = std::max(most, value = std::min(value, min_score));
  }
  const std::uint64_t least_unit =
      std::max(divided_up(min_score, kLargestTarget), divided_up(most, UINT8_MAX));
  const std::uint64_t unit = common == 0 ? least_unit : divided_up(least_unit, common) * common;
  for (std::size_t i = 0; i < points.size(); ++i)
    spellings_[i].weight = divided_up(points[i], unit);
  target_ = static_cast<int>(divided_up(min_score, unit));
}

void Vocabulary::order_letters(std::size_t count) {
  std::vector<std::uint64_t> uses(count);
  for (const Spelling& spelling : spellings_) {
    for (int i = 0; i < spelling.length; ++i) uses[spelling.letters[i]] += share_of(spelling);
  }
  const std::vector<bool> is_vowel = find_vowels(spellings_, count);
  vowels_ = static_cast<int>(std::count(is_vowel.begin(), is_vowel.end(), true));
  std::vector<int> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, [&](int a, int b) {
    return is_vowel[a] != is_vowel[b] ? is_vowel[a] : uses[a] > uses[b];
  });

  std::vector<std::uint8_t> place_of(count);
  for (const int letter : order) {
    place_of[letter] = faces_.size();
    faces_.push_back(letter + 1);
    uses_.push_back(uses[letter]);
  }
  for (Spelling& spelling : spellings_) {
    for (int i = 0; i < spelling.length; ++i) spelling.letters[i] = place_of[spelling.letters[i]];
  }
}

}  // namespace gridwalk::prove

// Makes word lists of other lists, or of a few words. Pure functions.
#include <algorithm>
#include <set>
#include <unordered_set>

#include "core/limits.h"
#include "core/utf8.h"
#include "engine/io/checksum.h"
#include "engine/records/lists/word_list_reader.h"

namespace gridwalk {
namespace {

// `keeps` is called with the place of each word, in order.
template <typename Keeps>
LoadedList filtered(const LoadedList& list, const std::string& how, Keeps keeps) {
  LoadedList kept{{},           list.name,        hash_of(list.hash + how), {},
                  list.folding, list.is_built_in, list.has_phrases};
  for (std::size_t i = 0; i < list.words.size(); ++i) {
    if (!keeps(i)) continue;
    kept.words.spellings.push_back(list.words.spellings[i]);
    kept.words.keys.push_back(list.words.keys[i]);
  }
  return kept;
}

}  // namespace

LoadedList filter_list(const LoadedList& list, const LoadedList& other, bool in_other,
                       std::span<const std::string> also_in_other) {
  const PackedStrings& others = other.words.spellings;
  std::size_t j = 0;
  return filtered(list, (in_other ? "&" : "-") + other.hash, [&](std::size_t i) {
    const std::string_view word = list.words.spellings[i];
    while (j < others.size() && others[j] < word) ++j;
    const bool is_in =
        (j < others.size() && others[j] == word) || std::ranges::count(also_in_other, word) > 0;
    return is_in == in_other;
  });
}

bool has_spelling(const LoadedList& list, std::string_view word) {
  const PackedStrings& sorted = list.words.spellings;
  std::size_t low = 0;
  for (std::size_t high = sorted.size(); low < high;) {
    const std::size_t middle = low + (high - low) / 2;
    sorted[middle] < word ? low = middle + 1 : high = middle;
  }
  return low < sorted.size() && sorted[low] == word;
}

LoadedList without_matches(const LoadedList& list, const LoadedList& hidden) {
  std::unordered_set<std::string_view> keys;
  for (std::size_t i = 0; i < hidden.words.size(); ++i) keys.insert(hidden.words.keys[i]);
  return filtered(list, "~" + hidden.hash,
                  [&](std::size_t i) { return !keys.contains(list.words.keys[i]); });
}

LoadedList list_of_words(std::span<const std::string> words, const Folding& folding) {
  std::set<std::string> spellings;
  for (const std::string& word : words) spellings.insert(folding.lowered(word));
  LoadedList list;
  list.folding = folding;
  for (const std::string& spelling : spellings) {
    const std::string key = folding.key(spelling);
    if (key.empty() || count_code_points(key) > kMaxListedWordLetters) continue;
    list.words.spellings.push_back(spelling);
    list.words.keys.push_back(key);
  }
  list.hash = hash_of_words(list.words.spellings);
  return list;
}

}  // namespace gridwalk

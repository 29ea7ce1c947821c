#include "core/boggle/pack/demand.h"

#include <algorithm>

namespace gridwalk::pack {

Demand::Demand(const std::vector<Word>& words, std::size_t most_around) {
  const auto add = [](auto& set, auto item) {
    if (std::ranges::find(set, item) == set.end()) set.push_back(item);
  };
  std::size_t limit = 1;
  for (const Word& word : words) limit = std::max<std::size_t>(limit, std::ranges::max(word) + 1);
  copies.resize(limit);
  partners.resize(limit);
  words_with.resize(limit);
  for (std::size_t n = 0; n < words.size(); ++n) {
    const Word& word = words[n];
    for (std::size_t i = 0; i < word.size(); ++i) {
      const Face face = word[i];
      add(faces, face);
      add(words_with[face], n);
      copies[face] = std::max<std::size_t>(copies[face], std::ranges::count(word, face));
      if (i > 0) add(partners[face], word[i - 1]);
      if (i + 1 < word.size()) add(partners[face], word[i + 1]);
    }
  }
  const std::size_t around = std::max<std::size_t>(most_around, 1);
  for (const Face face : faces) {
    copies[face] = std::max(copies[face], (partners[face].size() + around - 1) / around);
    cells += copies[face];
  }
}

}  // namespace gridwalk::pack

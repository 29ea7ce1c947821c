// Between text and the boards that `core` makes, whose letters are numbered from 1. `texts` has
// that of each number. Pure functions.
#pragma once

#include <map>
#include <span>
#include <string>

#include "core/search/generate/blocked_words.h"
#include "engine/records/lists/word_list_reader.h"
#include "engine/records/record/cells.h"

namespace gridwalk::search {

// As Record::board. `stride` bytes lie between the starts of two rows.
inline void write_letters(const char* board, std::size_t stride, Size size,
                          std::span<const std::string> texts, std::string& text) {
  text.clear();
  for (int row = 0; row < size.rows; ++row) {
    if (row > 0) text += '/';
    for (const unsigned char number : std::string_view(board + row * stride, size.cols)) {
      const std::string& cell = texts[number];
      cell.size() == 1 ? text += cell[0] : text += cell;
    }
  }
}

// A word with a letter that no board has is left out.
inline generate::BlockedWords blocked_in_letters(const LoadedList& list,
                                                 std::span<const std::string> texts) {
  std::map<std::string, char, std::less<>> bytes;
  generate::BlockedWords::Folding folding{};
  for (std::size_t byte = 1; byte < texts.size(); ++byte) {
    const std::string key = list.folding.key(texts[byte]);
    folding[byte] = bytes.try_emplace(key, static_cast<char>(byte)).first->second;
  }
  std::vector<std::string> words;
  for (std::size_t i = 0; i < list.words.size(); ++i) {
    std::string word;
    for (std::string_view key = list.words.keys[i]; !key.empty();) {
      const auto found = bytes.find(take_cell(key));
      word += found == bytes.end() ? '\0' : found->second;
    }
    if (word.find('\0') == std::string::npos) words.push_back(std::move(word));
  }
  return {std::move(words), folding};
}

}  // namespace gridwalk::search

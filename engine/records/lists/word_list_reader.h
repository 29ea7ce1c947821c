// Reads a dictionary as people save them, and says what it left out. Safe on any thread.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/word_list.h"
#include "engine/base/folding.h"
#include "engine/records/lists/built_in_list.h"
#include "engine/records/lists/list_lines.h"
#include "engine/records/lists/offensive_words.h"

namespace gridwalk {

struct ListOptions {
  bool proper_names = false;
  Folding folding{};                     // the list itself shows whether it is Turkish
  std::optional<std::string> column{};   // or JSON key, of the words; or "word"
  std::optional<Offensive> offensive{};  // or only the built-in list hides them
  std::vector<std::string> asked_for{};  // in lower case: words that are never hidden
};

struct Dropped {
  std::string reason;  // reads after a count: "with an apostrophe"
  std::size_t count = 0;
  std::vector<std::string> examples;  // none of offensive words
};

struct LoadedList {
  WordList words;
  std::string name;
  std::string hash;  // 16 hex digits of the kept words, the same however the list was saved
  std::vector<Dropped> dropped;  // only the reasons that occurred
  Folding folding;
  bool is_built_in = false;
  bool has_phrases = false;  // or is less the words of a list that may have them
};

// These throw UsageError, naming the list, if it has no usable word or is past a limit. They log
// only warnings.
LoadedList read_word_list(const ListSource& source, const ListOptions& options);
LoadedList built_in_list(Tier tier, ListOptions options);

// With no source, the built-in list. Also logs what was kept and dropped, and the hash.
LoadedList load_word_list(const std::optional<ListSource>& source, const ListOptions& options);

std::string hash_of_words(const PackedStrings& words);

}  // namespace gridwalk

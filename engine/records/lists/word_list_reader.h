// Word lists: the built-in ones, a dictionary as people save them with what was left out, and lists
// that are made of others. Safe on any thread.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/straight_words.h"
#include "core/word_list.h"
#include "engine/base/folding.h"
#include "engine/records/lists/list_lines.h"

namespace gridwalk {

enum class Offensive { kHide, kKeep };

// The slurs, obscenities and sexual terms that puzzles leave out. Sorted, and in the letters a to
// z.
std::span<const std::string> offensive_words();

// Of a word in lower case, with any accents.
bool is_offensive(std::string_view word);

// Finds them in the straight lines of boards whose faces have these texts, in any case and with
// any accents.
StraightWords offensive_lines(std::vector<std::string> texts_of_faces);

// Of the English list. Each holds those before it.
enum class Tier {
  kCommon,    // the words that a puzzle asks for
  kGame,      // the list that boards are solved with
  kAccepted,  // with the rarer words, which are never asked for
};

std::string_view built_in_list_text(Tier tier);
std::string_view built_in_list_copyright();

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

// The words of `list` that are, or are not, in `other`. Those of `also_in_other` count as in it.
LoadedList filter_list(const LoadedList& list, const LoadedList& other, bool in_other,
                       std::span<const std::string> also_in_other = {});

// Of a word in lower case.
bool has_spelling(const LoadedList& list, std::string_view word);

// Less each word that the same tiles spell as one of `hidden`.
LoadedList without_matches(const LoadedList& list, const LoadedList& hidden);

// Any text is a word here, unless it is empty or too long. The list has no name.
LoadedList list_of_words(std::span<const std::string> words, const Folding& folding);

}  // namespace gridwalk

// Makes word lists of other lists, or of a few words. Pure functions.
#pragma once

#include <span>
#include <string>

#include "engine/records/lists/word_list_reader.h"

namespace gridwalk {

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

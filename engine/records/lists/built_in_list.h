// The word lists that are built into the program, as text.
#pragma once

#include <string_view>

namespace gridwalk {

// Of the English list. Each holds those before it.
enum class Tier {
  kCommon,    // the words that a puzzle asks for
  kGame,      // the list that boards are solved with
  kAccepted,  // with the rarer words, which are never asked for
};

std::string_view built_in_list_text(Tier tier);
std::string_view built_in_list_copyright();
std::string_view offensive_words_text();

}  // namespace gridwalk

// The word lists of generated Boggle boards: the words that are asked for, and those that are only
// accepted, hidden or blocked. Immutable, so threads share it.
#pragma once

#include <optional>
#include <string>

#include "engine/puzzles/boggle/puzzle.h"

namespace gridwalk::boggle {

// What is the same for all the days of a calendar.
struct Lists {
  // Both throw UsageError.
  explicit Lists(const GenerateSettings& settings);
  void refuse_if_hidden(const std::string& planted) const;

  SharedGame game;
  SharedGame extra;     // the words that are not asked for; or null
  SharedGame blocked;   // or null
  SharedGame hidden;    // those of `hide`; or null
  SharedGame unlisted;  // for prompts: all that they accept but must not show
  bool hides_offensive = false;
  std::string common_name;           // if the user gave the common words
  std::string dice;                  // the text of their file, if there is one
  std::optional<Alphabet> alphabet;  // of the whole list, if letters may be drawn from it
};

}  // namespace gridwalk::boggle

// The dice, lists and constraints that Boggle boards are rolled from.
// Immutable once it is set up, so threads share it. All throw UsageError.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/boggle/generate/boggle_judge.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/puzzles/generating/word_set.h"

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

 private:
  void load_games(const GenerateSettings& settings, const Rules& rules, const ListOptions& options);
};

struct WordTargets {
  Bounds count;
  std::size_t min_longest = 0;
};

// Keeps alive everything that its request points to.
struct BoardGenerator {
  // With nothing planted yet.
  BoardGenerator(const GenerateSettings& settings, Lists loaded);

  // Gives the request its palettes, once the faces are all there.
  void make_palettes();

  // `word` is one of the palette's list.
  void plant(WordId word, const generate::Palette& palette);

  Lists lists;
  std::optional<Difficulty> level;
  Shape shape;
  FaceSet faces;
  WordTargets targets;
  std::optional<Game> theme;  // of request.theme
  generate::BoggleRequest request;
};

Generator generator_of(const std::shared_ptr<const BoardGenerator>& boards, Kernel kernel);

// For Dataset::generator_for.
Generator generator_of_day(const Request& request, const GenerateSettings& usual,
                           const Lists& lists, Kernel kernel);

}  // namespace gridwalk::boggle

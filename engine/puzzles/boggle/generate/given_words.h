// Words that a user wants on a board, from as they were typed to the faces that spell them, and the
// blocked words that they exempt. All throw UsageError.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/boggle/pack/request.h"
#include "core/boggle/solver.h"
#include "engine/base/folding.h"
#include "engine/puzzles/boggle/generate/face_set.h"

namespace gridwalk::boggle {

constexpr std::size_t kMostGivenWords = 1000;

// About three seconds.
constexpr std::uint64_t kUsualPackingSteps = 600'000'000;

// The game's, but Turkish also if one of the words has a letter that only Turkish has.
Folding folding_for(std::span<const std::string> entries, Folding of_game);

// In lower case, and without its blanks, hyphens and apostrophes. The rest must be letters.
std::string cleaned_word(std::string_view entry, const Folding& folding);

// For pack::Request::spellings. A cell has one letter, or qu as the rules say. Adds any face that
// `faces` lacks.
std::vector<std::vector<pack::Word>> spellings_of(std::span<const std::string> words, QTile q,
                                                  const Folding& folding, FaceSet& faces);

// For a status other than kFound. `shape` is null if the size was free.
std::string why_no_board(const pack::Request& request, const pack::Shape* shape,
                         pack::Status status);

// The words of `blocked` that lie within a word that the user gave, in either direction. They are
// on any board that has it, and so are exempt. Sorted.
std::vector<WordId> blocked_within(std::span<const std::string> given, const Game& blocked);

// Looks for blocked words on boards of one set of faces. One a thread; it borrows the game.
class BlockScreen {
 public:
  BlockScreen(const Game& blocked, std::span<const std::string> given, const FaceSet& faces,
              Kernel kernel)
      : exempt_(blocked_within(given, blocked)),
        palette_(faces.palette(blocked)),
        solver_(blocked.lexicon(), kernel) {}

  bool has_any(Size size, std::span<const generate::Face> faces);

 private:
  std::vector<WordId> exempt_;
  generate::Palette palette_;
  Solver solver_;
  Board board_;
  Answer answer_;
};

}  // namespace gridwalk::boggle

// The faces that spell the words which a user wants on a board, and the blocked words that those
// exempt. All throw UsageError.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/boggle/pack/request.h"
#include "core/boggle/solver.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/puzzles/generating/word_set.h"

namespace gridwalk::boggle {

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

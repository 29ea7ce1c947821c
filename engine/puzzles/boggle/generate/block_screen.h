// Looks for blocked words on boards of one set of faces. One a thread; it borrows the game.
#pragma once

#include "core/boggle/pack/brief.h"
#include "core/boggle/solver.h"
#include "engine/puzzles/boggle/generate/face_set.h"

namespace gridwalk::boggle {

class BlockScreen {
 public:
  BlockScreen(const Game& blocked, const FaceSet& faces, Kernel kernel)
      : palette_(faces.palette(blocked)), solver_(blocked.lexicon(), kernel) {}

  bool has_any(Size size, std::span<const generate::Face> faces, Detail detail = Detail::kScore) {
    palette_.paint(size, faces, board_);
    solver_.solve({&board_, 1}, detail, {&answer_, 1});
    return answer_.failure != Failure::kNone || answer_.count > 0;
  }

  // Empty if there is none.
  std::string_view first_along(const pack::Word& word) {
    const bool has_one = has_any({1, static_cast<int>(word.size())}, word, Detail::kWords) &&
                         answer_.failure == Failure::kNone;
    return has_one ? palette_.lexicon->spelling(answer_.words.front()) : "";
  }

 private:
  generate::Palette palette_;
  Solver solver_;
  Board board_;
  Answer answer_;
};

}  // namespace gridwalk::boggle

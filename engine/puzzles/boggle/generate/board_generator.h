// Turns an order for Boggle boards into the dice, lists and constraints that they are rolled from.
// Immutable once stocked, so threads share it. All throw UsageError.
#pragma once

#include <memory>
#include <optional>

#include "core/boggle/generate/boggle_judge.h"
#include "engine/puzzles/boggle/generate/face_set.h"
#include "engine/puzzles/boggle/generate/levels.h"
#include "engine/puzzles/boggle/generate/lists.h"
#include "engine/puzzles/boggle/generate/shape.h"
#include "engine/puzzles/boggle/puzzle.h"

namespace gridwalk::boggle {

// Keeps alive everything that its request points to.
struct Workshop {
  // With nothing planted yet.
  Workshop(const Order& order, std::optional<Difficulty> difficulty, Lists loaded);

  // Gives the request its palettes, once the faces are all there.
  void mix_palettes();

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

Making making_in(const std::shared_ptr<const Workshop>& shop, Kernel kernel);

}  // namespace gridwalk::boggle

// The dice, lists and constraints that Boggle boards are rolled from.
// Immutable once it is set up, so threads share it. All throw UsageError.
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

}  // namespace gridwalk::boggle

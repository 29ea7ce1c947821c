// What is to be proved, which all the threads of a job share. Immutable once built.
#pragma once

#include <cstdint>
#include <utility>

#include "core/boggle/prove/classes/class_list.h"

namespace gridwalk::prove {

struct Claim {
  // `size` has at most kMostCells, and `score` is not 0.
  Claim(generate::Palette faces, Size size, std::uint64_t score)
      : palette(std::move(faces)),
        min_score(score),
        levels(size, palette.lexicon->rules().neighbours),
        vocabulary(palette, size.cells(), score),
        classes(levels, vocabulary) {}

  generate::Palette palette;
  std::uint64_t min_score;
  Levels levels;
  Vocabulary vocabulary;
  ClassList classes;
};

}  // namespace gridwalk::prove

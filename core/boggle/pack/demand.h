// What some words ask of any board, face by face. A plain value.
#pragma once

#include <vector>

#include "core/boggle/pack/request.h"

namespace gridwalk::pack {

struct Demand {
  // No cell has more than `most_around` neighbours.
  Demand(const std::vector<Word>& words, std::size_t most_around);

  std::vector<Face> faces;  // those that the words have
  std::size_t cells = 0;    // the sum of `copies`

  // By face.
  std::vector<std::size_t> copies;                   // the fewest that will do
  std::vector<std::vector<Face>> partners;           // which it must touch
  std::vector<std::vector<std::size_t>> words_with;  // by their places
};

}  // namespace gridwalk::pack

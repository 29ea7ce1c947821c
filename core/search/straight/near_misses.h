// Makes straight word searches whose answers are known, among lines that nearly spell the word.
#pragma once

#include <string>

#include "core/search/straight/packer.h"

namespace gridwalk::straight {

struct NearMissRequest {
  generate::Shape shape;
  Directions directions = kAllDirections;
  int alphabet_size = 0;         // letters are the bytes from 1 to this
  int more_decoys = 0;           // beyond the two lines that decide the answer
  bool fills_with_word = false;  // or else with the whole alphabet
  const generate::BlockedWords* blocked = nullptr;
  const StraightWords* offensive = nullptr;
};

// Whether a blocked or offensive word lies along these letters.
bool is_unwanted(const NearMissRequest& request, const std::string& line);

// Leaves the board in the packer. If `is_true` it has the word once, and otherwise in no direction
// at all. False if a bounded attempt gave none.
bool pack_near_misses(const NearMissRequest& request, const std::string& word, bool is_true,
                      Packer& packer, Random& random);

}  // namespace gridwalk::straight

// Makes the board that one record of `pack` asks for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/grid.h"
#include "core/kernel.h"
#include "engine/puzzles/boggle/generate/given_words.h"

namespace gridwalk::boggle {

struct PackOptions {
  Options game;
  std::optional<ListSource> block;
  bool tile = false;
  std::uint64_t budget = kUsualPackingSteps;  // for each record
};

struct PackedBoard {
  std::string board;  // as Record::board
  Size size;
  std::vector<std::string> words;      // each once, in the order given
  std::vector<std::string> spellings;  // of those that were written as phrases
  std::vector<std::vector<Cell>> paths;
  std::optional<std::string> span;
  std::optional<bool> minimal;  // if the size was free
};

// Immutable, so threads share it. All throw UsageError, also where there is no board.
class Packing {
 public:
  Packing(const PackOptions& options, Kernel kernel);

  // It depends on the seed, the id and the set alone.
  PackedBoard pack(const WordSet& set, std::uint64_t seed, std::string_view id) const;

  // Less the words.
  void check(const WordSet& set) const;

  StoredSettings settings() const;

 private:
  class Job;

  Rules rules_;
  Folding folding_;
  bool tile_;
  bool hides_offensive_;
  std::uint64_t budget_;
  Kernel kernel_;
  SharedGame blocked_;
  SharedGame turkish_blocked_;  // for a record of Turkish words
  bool is_built_in_ = false;
  std::string list_hash_;
  FaceSet list_letters_;
};

}  // namespace gridwalk::boggle

// Turns a result line of any task into a picture of what it says, right or wrong. One Composer a
// thread; its options outlive it.
#pragma once

#include <optional>
#include <string>

#include "core/boggle/game/rules.h"
#include "engine/input/record_parser.h"
#include "engine/puzzles/regions/batch_solver.h"
#include "engine/results/show/picture.h"

namespace gridwalk {

struct ShowOptions {
  bool html = false;
  bool colour = false;
  std::optional<std::string> word;  // the Boggle word to choose

  boggle::Rules rules;
  bool fold_accents = false;
  RegionsSymbols symbols;
};

class Composer {
 public:
  Composer(const ShowOptions& options, const InputOptions& input);

  Picture compose(RawBatch& batch, std::size_t i, std::uint64_t index);

 private:
  Puzzle puzzle_of_line() const;
  void add_tiles(const Record& record, Puzzle puzzle, Picture& picture) const;
  void add_fact(Field field, Picture& picture) const;
  void add_boggle(const Record& record, Picture& picture);
  void add_search(Picture& picture);
  void add_regions(Picture& picture);

  const ShowOptions& options_;
  ResultLine line_;
  std::vector<RecordParser> parsers_;  // for each Puzzle
};

}  // namespace gridwalk

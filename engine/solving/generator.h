// Puzzles that are made, not read: puzzle i depends only on the generator and on (seed, i).
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/random.h"
#include "engine/solving/puzzle_task.h"

namespace gridwalk {

struct MadePuzzle {
  std::string board;  // as Record::board
  Size size;
  bool plain = true;
  std::string word;  // for a search
};

// The constraint that could not be met, if any.
using Unmet = std::optional<std::string_view>;

// One thread at a time.
using Maker = std::function<Unmet(Random&, MadePuzzle&)>;

// A maker calls it between attempts, with the constraint that is not being met.
using OnSetback = std::function<void(std::string_view constraint)>;

struct Generator {
  CellSyntax cells;
  std::function<Maker(const OnSetback&)> new_maker;  // safe on any thread
  std::function<std::string(std::string_view constraint)> explain;
  Settings settings;
  LineRecipe lines;  // of the puzzles that it makes
};

enum class Split { kTrain, kValidation, kTest };

// A board that is not wanted is made again from the next random numbers.
struct Sampling {
  std::uint64_t seed = 0;
  bool unique = false;           // none that is like an earlier one
  std::optional<Split> split{};  // only those that their canonical form assigns to it
};

std::unique_ptr<Task> generating_task(const Generator& generator, const Sampling& sampling,
                                      const TaskOptions& options);

}  // namespace gridwalk

// Puzzles that are made, not read: puzzle i depends only on the generator and on (seed, i).
// One that a record requests depends on its id in place of i, so that no other record can change
// it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "core/random.h"
#include "engine/records/request_parser.h"
#include "engine/run/pipeline/revisions.h"
#include "engine/run/row_task.h"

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

// Safe on any thread.
struct Making {
  std::function<Maker(const OnSetback&)> new_maker;
  std::function<std::string(std::string_view constraint)> explain;
};

// The making of one puzzle that a record has asked for. It is for one maker.
struct Commission {
  Making making;
  std::optional<std::uint64_t> seed;  // in place of the job's
  std::optional<Difficulty> difficulty;
  std::vector<std::string> words;  // for the puzzle's Record
};

struct Generator {
  CellSyntax cells;
  Making making;
  Settings settings;
  LineRecipe lines;  // of the puzzles that it makes

  // In place of `making`, if the task reads requests. Safe on any thread, and throws UsageError.
  std::function<Commission(const Request&)> commission{};
};

// For a job that keeps offensive words off its boards, or blocked ones off boards of given words.
inline void add_settings_of_screens(Settings& settings, bool hides_offensive,
                                    bool blocks_beside_given_words) {
  if (hides_offensive) {
    settings.emplace_back("offensive words", "hidden");
    add_revision(settings, Revision::kOffensiveWords);
  }
  if (blocks_beside_given_words) add_revision(settings, Revision::kBlockingWithinWords);
}

enum class Split { kTrain, kValidation, kTest };

// A board that is not wanted is made again from the next random numbers.
struct Sampling {
  std::uint64_t seed = 0;
  bool unique = false;           // none that is like an earlier one
  std::optional<Split> split{};  // only those that their canonical form assigns to it
};

// `input` is that of the requests, if the generator has a commission.
std::unique_ptr<Task> generating_task(const Generator& generator, const Sampling& sampling,
                                      const TaskOptions& options, const InputOptions& input = {});

}  // namespace gridwalk

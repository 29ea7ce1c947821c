// Records that are made, not read: puzzle i depends only on the generator and on (seed, i).
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "core/random.h"
#include "engine/solving/origin.h"
#include "engine/solving/seen_keys.h"

namespace gridwalk {

struct MadePuzzle {
  std::string board;  // as Record::board
  Size size;
  bool plain = true;
  std::string word;  // for a search
};

// Returns the constraint that could not be met, or nothing. One thread at a time.
using Maker = std::function<std::string(Random&, MadePuzzle&)>;

// A maker calls it between attempts, with a way to get what it would return if it gave up.
using OnTrouble = std::function<void(const std::function<std::string()>& describe)>;

struct Generator {
  Puzzle puzzle;
  std::function<Maker(const OnTrouble&)> new_maker;  // safe on any thread
  Settings settings;
};

class GeneratedOrigin final : public Origin {
 public:
  // With `unique`, a board like an earlier one is made again from the next random numbers.
  GeneratedOrigin(Generator generator, std::uint64_t seed, bool unique);

  std::unique_ptr<Supply> make_supply() override;
  Settings settings() const override;
  bool keeps_memory() const override { return unique_; }
  void recall(std::string_view journal) override;

 private:
  class Made;

  Generator generator_;
  std::uint64_t seed_;
  bool unique_;
  std::atomic<bool> warned_ = false;
  SeenKeys seen_;  // only the serial settle stage touches it
};

}  // namespace gridwalk

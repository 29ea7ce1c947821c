// One try at one shape, as each way of searching sees it. It borrows all but its layout.
#pragma once

#include <vector>

#include "core/boggle/pack/request.h"
#include "core/boggle/tracer.h"
#include "core/random.h"

namespace gridwalk::pack {

struct Attempt {
  const Request& request;
  const std::vector<Word>& words;  // one of the request's spellings
  const Shape& shape;
  Random& random;
  boggle::StepLimit budget;
  Layout layout{};

  // Set once a board is passed over that might have been finished, after which nothing is proved.
  bool has_skipped = false;

  bool is_spoiled(std::span<const Face> faces);

  // Whether a line through the cell offends, with words on these paths.
  bool offends_at(std::uint32_t cell, std::span<const Face> faces, std::span<const Path> paths);

  // Makes the layout: the words on these paths, and filler elsewhere. False if it is spoiled.
  bool finish(std::vector<Path> paths);

  Status verdict_without_board() const {
    return budget.spent() || has_skipped ? Status::kUndecided : Status::kNone;
  }

 private:
  bool fill(std::uint32_t cell);
};

}  // namespace gridwalk::pack

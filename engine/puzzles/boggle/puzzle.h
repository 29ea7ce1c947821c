// Boggle on the pipeline: every listed word on each board.
#pragma once

#include "engine/puzzles/boggle/game.h"
#include "engine/solving/puzzle_task.h"

namespace gridwalk {

class BoggleTask final : public PuzzleTask {
 public:
  // `extra`, if given, has the same rules and a second list, whose words go in `extra_words`.
  BoggleTask(TaskOptions options, SharedGame game, SharedGame extra = nullptr);

  std::unique_ptr<Worker> make_worker() override;

 private:
  Settings own_settings() const override;

  SharedGame game_;
  SharedGame extra_;
};

}  // namespace gridwalk

// Word Search on the pipeline: a line for each board and word.
#pragma once

#include <string>
#include <vector>

#include "core/search/searcher.h"
#include "engine/solving/puzzle_task.h"

namespace gridwalk {

struct SearchOptions {
  search::Options searcher;
  bool ignore_case = false;
  std::vector<std::string> words;  // in NFC, for records that have none of their own
};

class SearchTask final : public PuzzleTask {
 public:
  SearchTask(TaskOptions options, SearchOptions search);

  std::unique_ptr<Worker> make_worker() override;

 private:
  Settings own_settings() const override;

  SearchOptions search_;
};

Settings settings_of(const SearchOptions& search);

}  // namespace gridwalk

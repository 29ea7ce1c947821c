// What a run did and how long it took, for the log and for --report.
#pragma once

#include <cstdint>
#include <string>

#include "engine/batch.h"
#include "engine/pipeline.h"

namespace gridwalk {

struct Report {
  std::string command;
  std::string kernel;          // empty for a merge
  std::string word_list_hash;  // empty if the task has no list
  int threads = 0;

  bool finished = false;
  Counts counts;  // of the whole job, with what earlier runs did
  std::uint64_t resumed_records = 0;
  double load_seconds = 0;
  StageTimes stages;
  double wall_seconds = 0;

  int exit_code = 0;
  std::string failure;  // why the run stopped early
};

void log_report(const Report& report);
std::string to_json(const Report& report);

}  // namespace gridwalk

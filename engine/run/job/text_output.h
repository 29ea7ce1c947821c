// An output for one short text, such as a report. It is opened before the work, so that a wrong
// path does not come to light after a night of it. One thread at a time.
#pragma once

#include <memory>
#include "engine/run/job/job_output.h"

namespace gridwalk {

class TextOutput {
 public:
  TextOutput(const std::string& path, Disk& disk)
      : output_(std::make_unique<JobOutput>(OutputOptions{.path = path, .disk = &disk})) {
    JobState unused;
    output_->open(unused);
  }

  void finish_with(std::string_view text) {
    output_->write(text);
    output_->finish();
  }

 private:
  std::unique_ptr<JobOutput> output_;
};

}  // namespace gridwalk

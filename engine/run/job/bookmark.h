// Tells where in the input a job has got to, for its checkpoints. One thread at a time.
#pragma once

#include <optional>

#include "engine/base/clock.h"
#include "engine/base/errors.h"
#include "engine/records/record_reader.h"
#include "engine/run/job/job.h"

namespace gridwalk {

class Bookmark {
 public:
  // Before any record is read, so that it notes the files as the job's own reader has.
  Bookmark(const Job& job, Position start) : job_(job), last_(start) {
    if (job.task.source.count || !job.output.resume) return;
    InputOptions options = job.task.source.input;
    options.quiet = true;
    follower_.emplace(job.task.source.files, options);
  }

  // Just after `batch`, unless that is unknown and not worth finding out.
  std::optional<Position> after(const Batch& batch) {
    const bool needed = job_.output.resume && age_.seconds() >= job_.output.checkpoint_seconds;
    const auto place = batch.end || !needed ? batch.end : find(batch.first_index + batch.size);
    if (!place) return std::nullopt;
    last_ = *place;
    age_.lap();
    return place;
  }

 private:
  // A batch that was split can take hours, and only its end is known. So a second reader follows.
  std::optional<Position> find(std::uint64_t index) {
    if (job_.task.source.count) return Position{.index = index};
    if (!follower_) return std::nullopt;
    try {
      if (follower_->position() == Position{}) follower_->seek(last_);
      follower_->skip_to(index);
      follower_->check_unchanged();
      return follower_->position();
    } catch (const IoError&) {
      follower_.reset();  // a file was moved or changed, which is for the first reader to judge
      return std::nullopt;
    }
  }

  const Job& job_;
  Position last_;
  Stopwatch age_;
  std::optional<RecordReader> follower_;
};

}  // namespace gridwalk

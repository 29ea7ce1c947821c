#include "tools/python/native/stepped_run.h"

#include "engine/run/job/split.h"

namespace gridwalk::python {

void declare_run(const std::string& function, const py::dict& keywords, bool is_fed,
                 Invocation& call) {
  declare_function(function, call);
  if (is_fed) {
    call.options.remove({"input-format"});
    call.source.count = 0;
  }
  apply_keywords(keywords, call.options);
}

SteppedRun::SteppedRun(Invocation& call, double first_seconds) : seconds_(first_seconds) {
  call.choose_seed();
  run_long_call([&] {
    task_ = call.make_task();
    reader_.emplace(task_.source).check_forms();
    const Share share = share_of(call.shard.value_or(Shard{}), task_);
    reader_->start_at(share.start);
    reader_->end_at(end_ = share.end_index);
  });
}

void SteppedRun::feed(CallerBoards boards, std::size_t count) {
  fed_ = [boards = std::move(boards), first = end_](std::uint64_t index) {
    return boards(index - first);
  };
  reader_->caller = &fed_;
  reader_->end_at(end_ += count);
}

bool SteppedRun::step(std::size_t most_bytes, const TakeText& take) {
  constexpr double kMostSeconds = 0.25;
  std::atomic<std::size_t> bytes = 0;
  const auto count_and_take = [&](std::string_view rows) {
    bytes += rows.size();
    take(rows);
  };
  run_long_call([&] {
    while (bytes == 0 && !failure_ && !reader_->is_at_end()) {
      reader_->wants_pause = [&, first = reader_->next_index(), watch = Stopwatch()] {
        return reader_->next_index() > first && (bytes >= most_bytes || watch.seconds() > seconds_);
      };
      try {
        counts_ += write_lines(*reader_, task_, count_and_take, &pool_);
      } catch (const UsageError&) {
        failure_ = std::current_exception();
      } catch (const IoError&) {
        failure_ = std::current_exception();
      }
      seconds_ = std::min(4 * seconds_, kMostSeconds);
    }
  });
  if (failure_ && bytes == 0) std::rethrow_exception(failure_);
  return bytes > 0;
}

void SteppedRun::write_ending(const TakeText& take) const {
  run_long_call([&] { gridwalk::write_ending(task_, counts_, take); });
}

}  // namespace gridwalk::python

#include "engine/run/pipeline/pipeline.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <thread>
#include <vector>

#include "engine/base/errors.h"

namespace gridwalk {
namespace {

// Writes whatever `line_of` makes of each index.
using LineOf = std::function<std::string(std::uint64_t)>;

Task task_of_lines(std::uint64_t count, const LineOf& line_of, int threads) {
  Task task{{.count = count}, {.threads = threads}};
  task.make_worker = [=] {
    return worker_of([=](Batch& batch) { batch.lines.append(line_of(batch.index())); });
  };
  return task;
}

std::string numbered(std::uint64_t index) { return std::to_string(index) + "\n"; }

std::string numbers_below(std::uint64_t count) {
  std::string text;
  for (std::uint64_t i = 0; i < count; ++i) text += numbered(i);
  return text;
}

class Pipelines : public testing::TestWithParam<int> {
 protected:
  void run(std::uint64_t count, const LineOf& line_of) {
    const Task task = task_of_lines(count, line_of, GetParam());
    BatchReader reader(task.source);
    StageTimes times;
    const auto write = [this](std::string_view bytes) {
      written += bytes;
      bytes_written = written.size();
      largest_write = std::max(largest_write, bytes.size());
    };
    const auto note_end = [this](const Batch& batch) {
      if (batch.end) marks.emplace_back(batch.end->index, written.size());
    };
    const StopScope scope(&stop);
    run_pipeline(reader, task, {}, {write, note_end}, times);
  }

  StopToken stop;
  std::string written;
  std::atomic<std::size_t> bytes_written = 0;
  std::size_t largest_write = 0;
  std::vector<std::pair<std::uint64_t, std::size_t>> marks;  // a record, and the bytes before it
};

TEST_P(Pipelines, WriteInOrderHoweverLongEachRecordTakes) {
  run(200'000, [](std::uint64_t index) {
    if (index % 9973 == 0) std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return numbered(index);
  });
  EXPECT_TRUE(written == numbers_below(200'000));
}

TEST_P(Pipelines, HoldFewBytesWhenLinesSuddenlyGrow) {
  constexpr std::size_t kLong = 100'000;
  run(50'300, [](std::uint64_t index) { return std::string(index < 50'000 ? 1 : kLong, 'x'); });
  EXPECT_EQ(written.size(), 50'000 + 300 * kLong);
  EXPECT_LE(largest_write, Batch::kFullBytes + kLong);
}

TEST_P(Pipelines, ReportTheFirstFailureAfterEveryLineBeforeIt) {
  try {
    run(100'000, [](std::uint64_t index) {
      return index < 54'321 ? numbered(index) : throw UsageError(numbered(index));
    });
    FAIL();
  } catch (const UsageError& error) {
    EXPECT_STREQ(error.what(), "54321\n");
  }
  EXPECT_TRUE(written == numbers_below(54'321));
}

TEST_P(Pipelines, StopWhenAskedWithNoGapInWhatWasWritten) {
  const auto stopping = [this](std::uint64_t index) {
    if (bytes_written > 100'000) stop.request_stop();
    return numbered(index);
  };
  EXPECT_THROW(run(kEveryRecord, stopping), Interrupted);
  EXPECT_GT(written.size(), 100'000U);
  EXPECT_TRUE(written == numbers_below(std::ranges::count(written, '\n')));
}

// The last records are expensive, and are all in one batch.
constexpr std::uint64_t kCheapRecords = 100'000;

std::string numbered_slowly_at_last(std::uint64_t index) {
  if (index >= kCheapRecords) std::this_thread::sleep_for(std::chrono::milliseconds(2));
  return numbered(index);
}

TEST_P(Pipelines, KeepWorkSharedWhenItsCostChanges) {
  std::atomic<int> busy = 0;
  std::atomic<int> done_in_company = 0;
  run(kCheapRecords + 400, [&](std::uint64_t index) {
    if (index < kCheapRecords) return numbered(index);
    ++busy;
    std::string line = numbered_slowly_at_last(index);
    if (--busy > 0) ++done_in_company;
    return line;
  });
  EXPECT_TRUE(written == numbers_below(kCheapRecords + 400));
  EXPECT_EQ(done_in_company > 100, GetParam() > 1) << done_in_company;
  ASSERT_EQ(marks.back().first, kCheapRecords + 400);
  for (const auto& [next, bytes] : marks) EXPECT_EQ(bytes, numbers_below(next).size());
}

TEST_P(Pipelines, ReportAFailureAmongRecordsThatWereSharedOutAgain) {
  constexpr std::uint64_t kFailing = kCheapRecords + 150;
  const auto failing = [](std::uint64_t index) {
    return index == kFailing ? throw UsageError("") : numbered_slowly_at_last(index);
  };
  EXPECT_THROW(run(kCheapRecords + 400, failing), UsageError);
  EXPECT_TRUE(written == numbers_below(kFailing));
}

INSTANTIATE_TEST_SUITE_P(Threads, Pipelines, testing::Values(1, 2, 7));

}  // namespace
}  // namespace gridwalk

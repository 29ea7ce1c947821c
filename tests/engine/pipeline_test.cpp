#include "engine/pipeline.h"

#include <gtest/gtest.h>

#include <thread>

#include "engine/errors.h"

namespace gridwalk {
namespace {

// Writes whatever `line_of` makes of each index.
class LineTask final : public Task {
 public:
  using LineOf = std::function<std::string(std::uint64_t)>;

  explicit LineTask(LineOf line_of) : line_of_(std::move(line_of)) {}

  std::unique_ptr<Worker> make_worker() override { return std::make_unique<Lines>(line_of_); }
  Settings settings() const override { return {}; }
  std::string header() const override { return {}; }

 private:
  struct Lines final : Worker {
    explicit Lines(const LineOf& given) : line_of(given) {}

    void fill(Batch& batch) override {
      for (; batch.wants_more(); ++batch.counts.records) {
        batch.lines.append(line_of(batch.first_index + batch.counts.records));
      }
    }

    const LineOf& line_of;
  };

  LineOf line_of_;
};

std::string numbered(std::uint64_t index) { return std::to_string(index) + "\n"; }

std::string numbers_below(std::uint64_t count) {
  std::string text;
  for (std::uint64_t i = 0; i < count; ++i) text += numbered(i);
  return text;
}

class Pipelines : public testing::TestWithParam<int> {
 protected:
  void run(std::uint64_t count, const LineTask::LineOf& line_of) {
    Source source(nullptr, {}, count);
    LineTask task(line_of);
    StageTimes times;
    const auto write = [this](std::string_view bytes) {
      written += bytes;
      largest_write = std::max(largest_write, bytes.size());
    };
    run_pipeline(source, task, {.threads = GetParam(), .stop = &stop},
                 {write, [](const Batch&, double) {}}, times);
  }

  std::atomic<bool> stop = false;
  std::string written;
  std::size_t largest_write = 0;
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
    if (index == 100'000) stop = true;
    return numbered(index);
  };
  EXPECT_THROW(run(kEveryRecord, stopping), Interrupted);
  EXPECT_TRUE(numbers_below(100'001).starts_with(written));
}

INSTANTIATE_TEST_SUITE_P(Threads, Pipelines, testing::Values(1, 2, 7));

}  // namespace
}  // namespace gridwalk

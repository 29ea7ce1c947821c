// Reads and cuts the next blocks of a job's files on idle threads, and hands them out in order. It
// holds a few blocks for each thread. One thread at a time uses it.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>

#include "engine/base/threads.h"
#include "engine/records/ahead/cut_block.h"

namespace gridwalk {

struct ReadAheadTimes {
  double reading = 0;    // of blocks, added up over the threads
  double streaming = 0;  // the part of that which went in order, for the current file
  double waiting = 0;    // in take(), where the caller may also read blocks
};

class ReadAhead {
 public:
  // The blocks of a batch or two. Larger ones leave fewer records to be cut in order.
  static constexpr std::size_t kBlockBytes = std::size_t{512} << 10;

  // It borrows both. It passes over a file with no survey.
  ReadAhead(std::span<const std::optional<FileSurvey>> surveys, const InputOptions& options,
            std::size_t block_bytes);
  ~ReadAhead();

  // Calls `work` inside a run of so many threads, whose idle ones it uses meanwhile. At other times
  // take() reads each block itself.
  void with_threads(int threads, const std::function<void()>& work);

  // Makes this the current file, from its start or, if it is not compressed, from an offset.
  void turn_to(std::size_t file, std::uint64_t offset = 0);

  // The current file's next block, up to its last. Any thread may drop it.
  std::shared_ptr<CutBlock> take();

  // Since the last call.
  ReadAheadTimes take_times();

 private:
  struct File;
  struct SpareBlocks;
  using Lock = std::unique_lock<std::mutex>;

  std::shared_ptr<File> file_to_read();
  void read_block(const std::shared_ptr<File>& file, Lock& lock);
  void call_for_help();

  std::span<const std::optional<FileSurvey>> surveys_;
  const InputOptions& options_;
  std::size_t block_bytes_;
  std::size_t most_files_;  // open at once, which leaves most descriptors to others
  std::shared_ptr<SpareBlocks> spare_;

  std::mutex mutex_;  // for all below, and the files
  std::condition_variable changed_;
  std::deque<std::shared_ptr<File>> files_;  // the current one, and those begun after it
  std::size_t next_file_ = 0;
  Background* background_ = nullptr;
  std::size_t most_bytes_ = 0;  // for the current file, and again for all later ones
  bool is_help_coming_ = false;
  ReadAheadTimes times_;
};

}  // namespace gridwalk

#include "engine/records/ahead/read_ahead.h"

#include <unistd.h>

#include <algorithm>
#include <list>
#include <utility>
#include <vector>

#include "engine/base/clock.h"

namespace gridwalk {

struct ReadAhead::File {
  struct Held {
    std::shared_ptr<CutBlock> block;
    std::size_t bytes = 0;
    bool is_ready = false;
  };

  File(std::size_t place, const FileSurvey& surveyed, std::size_t block_bytes, std::uint64_t offset)
      : index(place), survey(surveyed), reader(surveyed.stored, block_bytes, offset) {}

  std::size_t index;
  const FileSurvey& survey;
  BlockReader reader;
  bool may_begin = true;  // no thread is beginning a block, and the last is still to come
  std::deque<Held> blocks;
  std::size_t bytes = 0;  // of them all
};

// Blocks are reused, since fresh memory costs more than reading into it. Safe on any thread.
struct ReadAhead::SpareBlocks : std::enable_shared_from_this<SpareBlocks> {
  std::shared_ptr<CutBlock> take() {
    const auto taken = std::make_shared<Taken>(shared_from_this());
    if (const std::scoped_lock lock(mutex); !blocks.empty())
      taken->block.splice(taken->block.end(), blocks, blocks.begin());
    if (taken->block.empty()) taken->block.emplace_back();
    return {taken, &taken->block.front()};
  }

  struct Taken {
    explicit Taken(std::shared_ptr<SpareBlocks> from) : spare(std::move(from)) {}
    ~Taken() {
      const std::scoped_lock lock(spare->mutex);
      spare->blocks.splice(spare->blocks.begin(), block);
    }

    std::shared_ptr<SpareBlocks> spare;
    std::list<CutBlock> block;
  };

  std::mutex mutex;
  std::list<CutBlock> blocks;
};

ReadAhead::ReadAhead(std::span<const std::optional<FileSurvey>> surveys,
                     const InputOptions& options, std::size_t block_bytes)
    : surveys_(surveys),
      options_(options),
      block_bytes_(block_bytes),
      most_files_(static_cast<std::size_t>(::sysconf(_SC_OPEN_MAX)) / 8),
      spare_(std::make_shared<SpareBlocks>()) {}

ReadAhead::~ReadAhead() = default;

void ReadAhead::with_threads(int threads, const std::function<void()>& work) {
  // More would only take memory.
  constexpr std::size_t kMostBlocks = 128;
  Background background;
  const auto use = [&](Background* given, std::size_t blocks) {
    const Lock lock(mutex_);
    background_ = given;
    most_bytes_ = blocks * block_bytes_;
  };
  use(&background, std::min<std::size_t>(2 * threads, kMostBlocks));
  try {
    work();
  } catch (...) {
    use(nullptr, 0);
    throw;
  }
  use(nullptr, 0);
}

void ReadAhead::turn_to(std::size_t file, std::uint64_t offset) {
  const Lock lock(mutex_);
  while (!files_.empty() && files_.front()->index < file + (offset > 0 ? 1 : 0)) files_.pop_front();
  if (files_.empty() || files_.front()->index != file)
    files_.push_front(std::make_shared<File>(file, *surveys_[file], block_bytes_, offset));
  next_file_ = std::max(next_file_, file + 1);
}

std::shared_ptr<CutBlock> ReadAhead::take() {
  Lock lock(mutex_);
  File& current = *files_.front();
  const Stopwatch watch;
  while (current.blocks.empty() || !current.blocks.front().is_ready) {
    const std::shared_ptr<File> file = file_to_read();
    file ? read_block(file, lock) : changed_.wait(lock);
  }
  times_.waiting += watch.seconds();
  std::shared_ptr<CutBlock> block = std::move(current.blocks.front().block);
  current.bytes -= current.blocks.front().bytes;
  current.blocks.pop_front();
  call_for_help();
  return block;
}

ReadAheadTimes ReadAhead::take_times() {
  const Lock lock(mutex_);
  return std::exchange(times_, {});
}

// The earliest that has room for a block. Later files have their own room, so that they cannot
// starve the current one.
std::shared_ptr<ReadAhead::File> ReadAhead::file_to_read() {
  const std::shared_ptr<File>& current = files_.front();
  if (current->may_begin && (current->blocks.empty() || current->bytes < most_bytes_))
    return current;
  std::size_t bytes = 0;
  for (std::size_t i = 1; i < files_.size(); ++i) bytes += files_[i]->bytes;
  if (bytes >= most_bytes_) return nullptr;
  const auto later = std::find_if(files_.begin() + 1, files_.end(),
                                  [](const auto& file) { return file->may_begin; });
  if (later != files_.end()) return *later;
  while (next_file_ < surveys_.size() && !surveys_[next_file_]) ++next_file_;
  if (next_file_ == surveys_.size() || files_.size() >= most_files_) return nullptr;
  files_.push_back(std::make_shared<File>(next_file_, *surveys_[next_file_], block_bytes_, 0));
  ++next_file_;
  return files_.back();
}

void ReadAhead::read_block(const std::shared_ptr<File>& file, Lock& lock) {
  const bool is_current = file == files_.front();
  File::Held& held = file->blocks.emplace_back(File::Held{spare_->take(), block_bytes_});
  CutBlock& block = *held.block;
  file->bytes += held.bytes;
  file->may_begin = false;
  call_for_help();
  lock.unlock();
  Stopwatch watch;
  file->reader.begin(block);
  const double streaming = watch.seconds();

  lock.lock();
  file->may_begin = !block.is_last;
  const std::size_t more = std::max(block.bytes_to_come, held.bytes) - held.bytes;
  held.bytes += more;
  file->bytes += more;
  call_for_help();
  lock.unlock();
  changed_.notify_one();
  file->reader.finish(block);
  try {
    cut_block(block, file->survey, options_);
  } catch (...) {
    block.bytes.clear();
    block.spans.clear();
    block.failure = std::current_exception();
  }

  lock.lock();
  held.is_ready = true;
  times_.reading += watch.seconds();
  times_.streaming += is_current ? streaming : 0;
  changed_.notify_one();
}

// Each helper calls for the next, so the thread that takes blocks starts at most one.
void ReadAhead::call_for_help() try {
  if (background_ == nullptr || is_help_coming_ || !file_to_read()) return;
  background_->start([this] {
    Lock lock(mutex_);
    is_help_coming_ = false;
    try {
      while (background_ != nullptr) {
        const std::shared_ptr<File> file = file_to_read();
        if (!file) break;
        read_block(file, lock);
      }
    } catch (const std::bad_alloc&) {
      // It had no memory for a block, which take() will find for itself.
    }
  });
  is_help_coming_ = true;
} catch (const std::bad_alloc&) {
  // Likewise.
}

}  // namespace gridwalk

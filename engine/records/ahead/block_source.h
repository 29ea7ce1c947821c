// One file's blocks as a source of bytes, for the cutter that goes through them in order. Where
// that cutter falls in step with the records that were cut ahead, it lends those to batches, and
// moves the cutter past them. One thread at a time.
#pragma once

#include <memory>

#include "engine/io/text_stream.h"
#include "engine/records/ahead/read_ahead.h"

namespace gridwalk {

class BlockSource final : public StoredSource {
 public:
  // It borrows both.
  BlockSource(ReadAhead& ahead, std::size_t file, const FileSurvey& survey)
      : ahead_(ahead), file_(file), survey_(survey) {
    ahead.turn_to(file);
  }

  std::size_t read(char* out, std::size_t size) override;
  bool seek(std::uint64_t offset) override;
  std::uint64_t offset() const override { return block_ ? block_->stored_end : 0; }

  // `cut` has just been cut from `text`, which reads this source.
  void compare(const RawRecord& cut, bool is_inside_array, const TextStream& text);

  // If they are in step: gives the batch its last records, at most so many, and returns true.
  bool lend(RawBatch& batch, std::size_t most, TextStream& text);

 private:
  ReadAhead& ahead_;
  std::size_t file_;
  const FileSurvey& survey_;

  std::shared_ptr<CutBlock> block_;
  std::size_t given_ = 0;  // of its bytes
  std::size_t piece_ = 0;  // the most bytes that the next read gives

  // The spans that can be lent. Those before are the batches' to change.
  std::size_t next_ = 0;
  std::size_t run_end_ = 0;
  // What turns the block's offsets and lines into the text's.
  std::uint64_t bytes_before_ = 0;
  std::uint64_t lines_before_ = 0;
};

}  // namespace gridwalk

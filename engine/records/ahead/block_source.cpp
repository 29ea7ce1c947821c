#include "engine/records/ahead/block_source.h"

#include <algorithm>

namespace gridwalk {
namespace {

// The cutter is usually in step within a record or two, so it is given little more than those.
constexpr std::size_t kFirstPiece = 256;

}  // namespace

std::size_t BlockSource::read(char* out, std::size_t size) {
  while (!block_ || given_ == block_->bytes.size()) {
    if (block_ && block_->failure) std::rethrow_exception(block_->failure);
    if (block_ && block_->is_last) return 0;
    block_ = ahead_.take();
    given_ = next_ = run_end_ = 0;
    piece_ = block_->spans.empty() ? kReadBytes : kFirstPiece;
  }
  const std::size_t count = block_->bytes.view().copy(out, std::min(size, piece_), given_);
  given_ += count;
  piece_ = std::min(2 * piece_, kReadBytes);
  return count;
}

bool BlockSource::seek(std::uint64_t offset) {
  if (!survey_.stored.compression.empty() || offset > survey_.stored.stamp.size) return false;
  ahead_.turn_to(file_, offset);
  block_.reset();
  return true;
}

void BlockSource::compare(const RawRecord& cut, bool is_inside_array, const TextStream& text) {
  // A cutter treats the first lines of a file differently.
  const bool is_near_top = cut.line <= survey_.layout.first_line + 2;
  if (!block_ || cut.refused || is_near_top || is_inside_array != survey_.is_inside_array) return;
  // Counting back is exact as far as the block's spans go, since those lines need no decoding.
  const std::size_t behind = text.bytes_read_from(cut.text.data());
  if (behind > given_ || given_ > block_->lines_end) return;
  const std::vector<RecordSpan>& spans = block_->spans;
  const std::size_t offset = given_ - behind;
  const auto same = std::find_if(spans.begin() + next_, spans.end(),
                                 [&](const RecordSpan& span) { return span.offset >= offset; });
  run_end_ = next_ = same - spans.begin();
  if (same == spans.end() || same->offset != offset || same->length != cut.text.size()) return;
  run_end_ = *std::ranges::upper_bound(block_->run_ends, next_++);
  bytes_before_ = text.offset_of(cut.text.data()) - offset;
  lines_before_ = cut.line - same->line;
}

bool BlockSource::lend(RawBatch& batch, std::size_t most, TextStream& text) {
  if (next_ == run_end_) return false;
  const auto spans = std::span(block_->spans).subspan(next_, std::min(most, run_end_ - next_));
  if (spans.empty()) return true;
  next_ += spans.size();
  batch.lent = {block_, block_->bytes.data(), spans, lines_before_};

  const RecordSpan& last = spans.back();
  const std::string_view passed =
      block_->bytes.view().substr(last.offset, last.length + last.trail);
  given_ = last.offset + passed.size();
  piece_ = kFirstPiece;
  text.jump_to(bytes_before_ + given_,
               lines_before_ + last.line - 1 + std::ranges::count(passed, '\n'));
  return true;
}

}  // namespace gridwalk

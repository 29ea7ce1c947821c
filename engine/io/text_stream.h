// A window on the decoded text of one input, which every form is cut from. A reader looks ahead in
// pending() as far as it needs, and consumes only what it is done with, so that NotReady can unwind
// it at any point. One thread at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/base/buffer.h"
#include "engine/io/byte_source.h"
#include "engine/io/text_decoder.h"

namespace gridwalk {

class TextStream {
 public:
  // Past this, a record is worth a batch and a buffer of its own.
  static constexpr std::size_t kLargeBytes = std::size_t{256} << 10;

  struct Line {
    std::string_view text;  // without its LF; valid until the stream next reads
    std::size_t next = 0;   // where in pending() the next line starts
    bool whole = true;      // otherwise `text` is as much as the limit allows
  };

  // What seek() needs.
  struct Place {
    std::uint64_t offset = 0;
    std::uint64_t line_ends = 0;
    bool is_verbatim = false;
  };

  // Reads the first bytes. It and extend() throw UsageError for an input that is not text.
  explicit TextStream(const TextInput& input)
      : source_(open_text(input, &may_wait_)), decoder_(source_.encoding) {}

  explicit TextStream(TextSource source) : source_(std::move(source)), decoder_(source_.encoding) {}

  // Of a part of a text, which needs no decoding: it swaps `text` for an empty buffer, and starts
  // at `begin`. It throws NotReady at the end. give_back() undoes the swap.
  TextStream(Buffer& text, std::size_t begin) : may_wait_(false), decoder_("UTF-8"), begin_(begin) {
    window_.swap(text);
  }
  void give_back(Buffer& text) { window_.swap(text); }

  const std::string& name() const { return source_.name; }
  const TextSource& source() const { return source_; }

  // Whether some of the text that was read, such as a line, had bytes that are not valid.
  bool is_invalid(std::string_view part) const {
    return decoder_.met_invalid_bytes() && part.find(kInvalidBytes) != std::string_view::npos;
  }
  // At most so many bytes of pending(), up to the first that is not.
  std::string_view valid_start_of(std::size_t bytes) const {
    const std::string_view start = pending().substr(0, bytes);
    return decoder_.met_invalid_bytes() ? start.substr(0, start.find(kInvalidBytes)) : start;
  }
  // The message for them, which follows its name or line.
  std::string why_invalid() const;
  // Throws UsageError for such a line.
  void require_valid(std::string_view line, std::uint64_t number) const;

  // Read and not consumed. kPadding readable bytes follow.
  std::string_view pending() const { return {window_.data() + begin_, window_.size() - begin_}; }
  // Of the first pending byte, from 1.
  std::uint64_t line_number() const { return line_ends_ + 1; }

  // Adds to pending(), which may move, or returns false at the end. Throws IoError and NotReady.
  bool extend();
  // Whether pending()[at] exists, after reading as much as that takes.
  bool has(std::size_t at) {
    while (at >= pending().size()) {
      if (!extend()) return false;
    }
    return true;
  }

  // The line that starts at pending()[start], or nothing at the end.
  std::optional<Line> line_at(std::size_t start, std::size_t limit) {
    const std::size_t end = pending().find('\n', start);
    if (end == std::string_view::npos || end - start > limit) return read_line_at(start, limit);
    return Line{{pending().data() + start, end - start}, end + 1};
  }

  void consume(std::size_t bytes, std::uint64_t line_ends) {
    begin_ += bytes;
    line_ends_ += line_ends;
  }
  // Consumes the rest of a line of any length, in bounded memory.
  void discard_line();

  // A stream that may not wait throws NotReady instead, and also before a large record.
  void set_waiting(bool waits) { may_wait_ = waits; }
  // Call before consuming part of a record, after which there is no unwinding.
  void require_waiting() const {
    if (!may_wait_) throw NotReady{};
  }

  // Swaps the window for `buffer`, so that consumed text changes hands without being copied.
  void hand_over(Buffer& buffer);

  Place place() const;
  // Goes forward to the place() of another stream of the same input.
  void seek(const Place& target);

  // The bytes from `at`, which is in the window, to the last that the source has given. That is
  // exact if they needed no decoding.
  std::size_t bytes_read_from(const char* at) const {
    return window_.data() + window_.size() - at + decoder_.held_bytes();
  }
  std::uint64_t offset_of(const char* at) const { return window_offset_ + (at - window_.data()); }
  // Drops what is pending, once the source has been moved to that place in UTF-8 text.
  void jump_to(std::uint64_t offset, std::uint64_t line_ends);

 private:
  std::optional<Line> read_line_at(std::size_t start, std::size_t limit);
  void move_pending_to(std::size_t begin);
  void make_room(std::size_t bytes);
  void refuse_binary(std::size_t from);

  bool may_wait_ = true;
  TextSource source_{};
  TextDecoder decoder_;
  Buffer window_;
  std::uint64_t window_offset_ = 0;  // of its first byte, modulo 2^64
  std::size_t begin_ = 0;
  std::uint64_t line_ends_ = 0;
  std::ptrdiff_t first_controls_ = 0;  // so far, since the first bytes may come in pieces
  bool ended_ = false;
};

// A whole file of settings, such as rules, with LF after each line. Throws UsageError past 1 MiB.
std::string read_small_file(const TextInput& input);

}  // namespace gridwalk

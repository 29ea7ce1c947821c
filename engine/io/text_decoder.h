// Turns bytes, a piece at a time, into valid UTF-8 whose lines end in LF. The result does not
// depend on where the pieces were cut. One thread at a time.
//
// The CR of a CRLF stays, as a trailing blank, so that offsets in most files are offsets on disk.
#pragma once

#include <iconv.h>

#include <cstdint>
#include <memory>
#include <string>

#include "engine/base/buffer.h"

namespace gridwalk {

// Stands in for bytes that are not valid. Unlike U+FFFD, it is in no real text.
constexpr std::string_view kInvalidBytes = "\uffff";

// Whether decoding these whole lines as UTF-8 would leave every byte as it is.
bool needs_no_decoding(std::string_view lines);

class TextDecoder {
 public:
  // Throws UsageError for an encoding that iconv does not know.
  explicit TextDecoder(const std::string& encoding);

  // Decodes what `text` holds after its first `from` bytes, in place. An unfinished character or
  // line end is held back for the next call.
  void decode(Buffer& text, std::size_t from, bool at_end);

  // For UTF-8: forgets what it holds back, since the next piece lies there in the decoded text.
  void restart_at(std::uint64_t offset) {
    held_.clear();
    held_returns_ = 0;
    offset_ = offset;
  }

  std::size_t held_bytes() const { return held_.size() + held_returns_; }
  bool met_invalid_bytes() const { return met_invalid_bytes_; }
  // Whether the decoded text before `offset` is as long as the bytes that it came from.
  bool is_verbatim_before(std::uint64_t offset) const {
    return is_utf8_ && offset <= first_rewrite_;
  }

 private:
  void convert(Buffer& text, std::uint64_t origin, bool at_end);

  std::unique_ptr<void, int (*)(iconv_t)> iconv_;
  bool is_utf8_;
  std::size_t unit_bytes_ = 1;
  std::string held_;
  std::size_t held_returns_ = 0;
  std::uint64_t offset_ = 0;
  std::uint64_t first_rewrite_ = UINT64_MAX;
  bool met_invalid_bytes_ = false;
};

}  // namespace gridwalk

// Turns bytes, a piece at a time, into valid UTF-8 whose lines end in LF. The result does not
// depend on where the pieces were cut. One thread at a time.
//
// The CR of a CRLF stays, as a trailing blank, so that offsets in most files are offsets on disk.
// The first byte outside ASCII settles whether a file is UTF-8 or Latin-1; in UTF-8, a damaged byte
// becomes U+FFFD.
#pragma once

#include <cstdint>
#include <string>

#include "engine/base/buffer.h"

namespace gridwalk {

class TextDecoder {
 public:
  // `offset` is where in the decoded text the first piece lies.
  explicit TextDecoder(bool is_unicode, std::uint64_t offset = 0);

  // Decodes what `text` holds after its first `from` bytes, in place. An unfinished character or
  // line end is held back for the next call.
  void decode(Buffer& text, std::size_t from, bool at_end);

  bool is_latin1() const { return is_latin1_; }
  bool is_unicode_before(std::uint64_t offset) const { return unicode_from_ <= offset; }
  // Whether the decoded text before `offset` is as long as the bytes that it came from.
  bool is_verbatim_before(std::uint64_t offset) const { return offset <= first_rewrite_; }

 private:
  static constexpr std::uint64_t kNever = UINT64_MAX;

  std::size_t decode_held(Buffer& text, std::uint64_t origin, bool at_end);

  std::string held_;
  std::uint64_t offset_;
  std::uint64_t unicode_from_;
  std::uint64_t first_rewrite_ = kNever;
  bool is_latin1_ = false;
};

}  // namespace gridwalk

#include "engine/io/text_stream.h"

#include <cstring>

#include "engine/base/errors.h"

namespace gridwalk {

std::string TextStream::why_invalid() const {
  return "is not valid " + source_.encoding +
         " text; convert it, or name the encoding of all the run's files with " +
         option_name("encoding") + ", such as windows-1252";
}

void TextStream::require_valid(std::string_view line, std::uint64_t number) const {
  if (is_invalid(line))
    throw UsageError(name() + ": line " + std::to_string(number) + " " + why_invalid());
}

// One control character may be a slip in a record. Every binary format starts with more.
void TextStream::refuse_binary(std::size_t from) {
  constexpr std::size_t kLookedAt = 128;
  const auto is_control = [](unsigned char byte) {
    return byte < '\t' || (byte > '\r' && byte < '\x1a');
  };
  const std::size_t left = kLookedAt - std::min<std::uint64_t>(window_offset_ + from, kLookedAt);
  first_controls_ += std::ranges::count_if(window_.view().substr(from, left), is_control);
  if (first_controls_ < 2) return;
  throw UsageError(name() + " is not text. If it is UTF-16 with no byte order mark, give " +
                   option_name("encoding") + " UTF-16LE or UTF-16BE");
}

bool TextStream::extend() {
  if (ended_) return false;
  if (!source_.bytes) throw NotReady{};
  if (pending().size() > kLargeBytes) require_waiting();
  make_room(kReadBytes);

  const std::size_t from = window_.size();
  while (window_.size() == from && !ended_) {
    char* const room = window_.room(kReadBytes);
    const std::size_t got = source_.bytes->read(room, kReadBytes);
    window_.end_at(room + got);
    ended_ = got == 0;
    decoder_.decode(window_, from, ended_);
  }
  refuse_binary(from);
  return window_.size() > from;
}

void TextStream::move_pending_to(std::size_t begin) {
  const std::string_view kept = pending();
  std::memmove(window_.data() + begin, kept.data(), kept.size());
  window_.end_at(window_.data() + begin + kept.size());
  window_offset_ += std::exchange(begin_, begin) - begin;
}

void TextStream::make_room(std::size_t bytes) {
  constexpr std::size_t kShift = 64;
  if (begin_ > kShift) move_pending_to(0);
  window_.room(bytes + kShift);
  // On AMD processors the kernel copies five times slower to an address that is just above its
  // source within a page, and that is exactly where malloc puts a large block.
  const std::size_t lead =
      (reinterpret_cast<std::uintptr_t>(window_.data()) - window_offset_) % 4096;
  if (lead > 0 && lead < kShift) move_pending_to(begin_ + kShift);
}

std::optional<TextStream::Line> TextStream::read_line_at(std::size_t start, std::size_t limit) {
  std::size_t end = start;
  bool has_line_end = false;
  while (!has_line_end && end - start <= limit && has(end)) {
    end = std::min(pending().find('\n', end), pending().size());
    has_line_end = end < pending().size();
  }
  if (end - start > limit) return Line{pending().substr(start, limit), start + limit, false};
  if (end == start && !has_line_end) return std::nullopt;
  return Line{pending().substr(start, end - start), has_line_end ? end + 1 : end};
}

void TextStream::discard_line() {
  require_waiting();
  while (has(0)) {
    const std::size_t end = pending().find('\n');
    if (end != std::string_view::npos) return consume(end + 1, 1);
    consume(pending().size(), 0);
  }
}

void TextStream::hand_over(Buffer& buffer) {
  buffer.clear();
  buffer.append(pending());
  window_.swap(buffer);
  window_offset_ += std::exchange(begin_, 0);
}

TextStream::Place TextStream::place() const {
  const std::uint64_t offset = window_offset_ + begin_;
  return {offset, line_ends_, decoder_.is_verbatim_before(offset)};
}

void TextStream::seek(const Place& target) {
  if (target.offset <= place().offset) return;
  const bool is_ahead = target.offset > window_offset_ + window_.size();
  if (is_ahead && target.is_verbatim && source_.bytes->seek(target.offset)) {
    jump_to(target.offset, target.line_ends);
  }
  while (place().offset < target.offset) {
    if (!has(0)) throw IoError(name() + " is shorter than it was when it was last read");
    consume(std::min<std::uint64_t>(pending().size(), target.offset - place().offset), 0);
  }
  line_ends_ = target.line_ends;
}

void TextStream::jump_to(std::uint64_t offset, std::uint64_t line_ends) {
  decoder_.restart_at(offset);
  window_.clear();
  window_offset_ = offset;
  begin_ = 0;
  line_ends_ = line_ends;
  first_controls_ = 0;  // they may be read again
}

namespace {

std::string lines_of_small_file(const TextInput& input) try {
  constexpr std::size_t kMostBytes = std::size_t{1} << 20;
  std::string text;
  TextStream stream(input);
  while (const auto found = stream.line_at(0, kMostBytes)) {
    const std::string_view line = found->text.substr(0, found->text.find_last_not_of('\r') + 1);
    if (!found->whole || text.size() + line.size() > kMostBytes)
      throw UsageError(stream.name() + " is past the limit of 1 MiB");
    stream.require_valid(line, stream.line_number());
    text.append(line).append("\n");
    stream.consume(found->next, 1);
  }
  return text;
} catch (const IoError& error) {
  throw UsageError(error.what());  // nothing has started yet
}

}  // namespace

std::string read_small_file(const TextInput& input) {
  return blaming(input.option, [&] { return lines_of_small_file(input); });
}

}  // namespace gridwalk

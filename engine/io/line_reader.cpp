#include "engine/io/line_reader.h"

#include <fmt/format.h>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/io/text_stream.h"

namespace gridwalk {

LineReader::LineReader(const std::string& path) : text_(std::make_unique<TextStream>(path)) {}

LineReader::~LineReader() = default;

bool LineReader::next(std::string_view& line) {
  // The longest line of use here is a word to search for, at up to four bytes a letter.
  constexpr std::size_t kLimit = 4 * kMaxSearchWordLetters;
  const auto found = text_->line_at(0, kLimit);
  if (!found) return false;
  if (!found->whole) {
    throw UsageError(fmt::format("line {} of {} is longer than the limit of {} MiB",
                                 text_->line_number(), text_->name(), kLimit >> 20));
  }
  text_->consume(found->next, 1);
  line = found->text;
  while (line.ends_with('\r')) line.remove_suffix(1);
  return true;
}

std::uint64_t LineReader::line_number() const { return text_->line_number() - 1; }

std::string read_small_file(const std::string& path) try {
  constexpr std::size_t kMostBytes = std::size_t{1} << 20;
  std::string text;
  LineReader lines(path);
  for (std::string_view line; lines.next(line);) {
    if (text.size() + line.size() > kMostBytes) {
      throw UsageError(fmt::format("{} is past the limit of 1 MiB", path));
    }
    text.append(line).append("\n");
  }
  return text;
} catch (const IoError& error) {
  throw UsageError(error.what());  // nothing has started yet
}

}  // namespace gridwalk

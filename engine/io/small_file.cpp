#include "engine/io/small_file.h"

#include <fmt/format.h>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "engine/io/text_stream.h"

namespace gridwalk {

std::string read_small_file(const std::string& path) try {
  constexpr std::size_t kMostBytes = std::size_t{1} << 20;
  constexpr std::size_t kMostOfLine = 4 * kMaxSearchWordLetters;
  std::string text;
  TextStream stream(path);
  while (const auto found = stream.line_at(0, kMostOfLine)) {
    if (!found->whole) {
      throw UsageError(fmt::format("line {} of {} is longer than the limit of {} MiB",
                                   stream.line_number(), stream.name(), kMostOfLine >> 20));
    }
    const std::string_view line = found->text.substr(0, found->text.find_last_not_of('\r') + 1);
    if (text.size() + line.size() > kMostBytes) {
      throw UsageError(fmt::format("{} is past the limit of 1 MiB", path));
    }
    text.append(line).append("\n");
    stream.consume(found->next, 1);
  }
  return text;
} catch (const IoError& error) {
  throw UsageError(error.what());  // nothing has started yet
}

}  // namespace gridwalk

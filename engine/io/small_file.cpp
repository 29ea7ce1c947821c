#include "engine/io/small_file.h"

#include "engine/base/errors.h"
#include "engine/io/text_stream.h"

namespace gridwalk {

std::string read_small_file(const TextInput& input) try {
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

}  // namespace gridwalk

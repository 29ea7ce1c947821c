#include "tools/cli/slurm/shell_words.h"

#include <fmt/format.h>

#include "engine/base/terminal_text.h"

namespace gridwalk {
namespace {

// In bash's $'...', so that a script is safe to show on a terminal.
std::string spelt_out(std::string_view word) {
  std::string quoted = "$'";
  for (const char byte : word) {
    const bool is_plain = byte >= ' ' && byte <= '~' && byte != '\'' && byte != '\\';
    quoted += is_plain ? std::string(1, byte)
                       : fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
  }
  return quoted + "'";
}

}  // namespace

std::string shell_word(std::string_view word) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:=@_";
  if (!word.empty() && word.find_first_not_of(kPlain) == std::string_view::npos) {
    return std::string(word);
  }
  if (harmless(word) != word) return spelt_out(word);
  std::string quoted = "'";
  for (const char byte : word) quoted += byte == '\'' ? R"('\'')" : std::string(1, byte);
  return quoted + "'";
}

std::string shell_line(const Words& words) {
  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + shell_word(word);
  return line;
}

}  // namespace gridwalk

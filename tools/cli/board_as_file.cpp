// Helps a user who types a board where a file should be.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <filesystem>
#include <set>
#include <sstream>

#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/io/byte_source.h"
#include "engine/records/record/cells.h"
#include "tools/cli/command.h"

namespace gridwalk {
namespace {

// Rows of about one length, a list, or a long run of letters.
bool looks_like_board(std::string text) {
  std::ranges::replace_if(
      text, [](char byte) { return byte == '/' || byte == ','; }, ' ');
  std::istringstream rows(text);
  std::multiset<std::size_t> widths;
  for (std::string row; rows >> row;) widths.insert(count_cells(row, {.has_tiles = true}));
  if (widths.size() > 1) return text.starts_with('[') || *widths.rbegin() - *widths.begin() <= 1;
  return text.size() >= 9 && text.find_first_of("._-") == std::string::npos;
}

}  // namespace

void check_inputs_of_solver(const std::vector<std::string>& files) try {
  for (const std::string& file : files) check_input(file);
} catch (const UsageError& error) {
  const std::string typed = fmt::to_string(fmt::join(files, " "));
  std::error_code ignored;
  if (std::filesystem::exists(files.front(), ignored) || !is_valid_utf8(typed)) throw;
  const std::string& board = looks_like_board(files.front()) ? files.front() : typed;
  if (!looks_like_board(board)) throw;
  std::string quoted;
  for (const char byte : board) byte == '\'' ? quoted += R"('\'')" : quoted += byte;
  throw UsageError(
      fmt::format("{}; if it is a board, give it as --board '{}'", error.what(), quoted));
}

}  // namespace gridwalk

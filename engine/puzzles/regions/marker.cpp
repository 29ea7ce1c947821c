// Marks a reply to a Surrounded Regions prompt, by the cells that it changes.
#include <fmt/format.h>

#include <algorithm>

#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/puzzles/regions/puzzle.h"
#include "engine/records/record/cells.h"

namespace gridwalk::regions {
namespace {

using OpenCells = std::vector<bool>;

Size size_of_rows(std::string_view rows) {
  const auto joints = std::ranges::count(rows, '/');
  return {static_cast<int>(joints) + (rows.ends_with('/') ? 0 : 1),
          static_cast<int>(std::min(rows.find('/'), rows.size()))};
}

std::optional<OpenCells> open_cells(std::string_view rows, Size size) {
  OpenCells open;
  if (!is_valid_utf8(rows) || !read_open_cells(rows, size, {}, open).empty()) return std::nullopt;
  return open;
}

// From lines, lists or a table. A list of lists may give each cell a line. Rows may have labels or
// numbers.
std::string rows_in(std::string_view text) {
  const char row_end = text.find(']') == std::string_view::npos ? '\n' : ']';
  std::string rows;
  while (!text.empty()) {
    const std::string_view line = take_row(text, '\n');
    rows.append(line.substr(line.find(':') + 1)).append("\n");
  }
  std::ranges::replace_if(
      rows, [=](char byte) { return byte == row_end || byte == ';'; }, '/');
  std::erase_if(rows, [](char byte) {
    const bool is_ascii = (byte & 0x80) == 0;
    return !is_ascii ||
           std::string_view("\r\n[\"'`*_|-{}$0123456789.)").find(byte) != std::string_view::npos;
  });
  return rows;
}

std::string text_of(const OpenCells& open, Size size) {
  std::string text;
  for (std::size_t i = 0; i < open.size(); ++i) {
    text.append(i > 0 && i % size.cols == 0 ? "/" : "").append(open[i] ? "O" : "X");
  }
  return text;
}

// The share of the captures made, less that of the inner open cells wrongly changed: so changing
// none, all, or some at random comes to nothing. Half the square keeps a rule of thumb's mark low.
Mark partial_mark(const OpenCells& board, const OpenCells& truth, const OpenCells& said,
                  Size size) {
  std::size_t captured = 0;
  std::size_t made = 0;
  std::size_t spared = 0;
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < board.size(); ++i) {
    const auto row = static_cast<int>(i / size.cols);
    const auto col = static_cast<int>(i % size.cols);
    const bool is_inner = row > 0 && col > 0 && row + 1 < size.rows && col + 1 < size.cols;
    spared += is_inner && truth[i] ? 1 : 0;
    captured += board[i] != truth[i] ? 1 : 0;
    if (board[i] != said[i]) ++(board[i] != truth[i] ? made : wrong);
  }
  const auto share = [](std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
  };
  const double skill = std::max(0.0, share(made, captured) - share(wrong, spared));
  return {skill * skill / 2, text_of(said, size),
          fmt::format("{} of {} captured, and {} wrongly changed", made, counted(captured, "cell"),
                      wrong)};
}

}  // namespace

Mark Puzzle::mark(const PromptRecord& prompt) {
  const std::string rows = prompt.metadata()["board"].rows().value_or("");
  const Size size = size_of_rows(rows);
  const std::optional<OpenCells> board = open_cells(rows, size);
  if (!board || board->empty()) return Mark::lacking("board");
  const auto truth = open_cells(prompt.metadata()["result"].rows().value_or(""), size);
  if (!truth) return Mark::lacking("result");
  const std::string expected = fmt::format("a {} by {} grid of X and O", size.rows, size.cols);
  return mark_final_answer(
      prompt, rows.size(), expected, [&](const GivenAnswer& given) -> std::optional<Mark> {
        const auto said = open_cells(rows_in(without_ornaments(given.text)), size);
        if (!said || has_sign_of_denial(given.text)) return std::nullopt;
        return said == truth ? Mark::right(text_of(*said, size))
                             : partial_mark(*board, *truth, *said, size);
      });
}

}  // namespace gridwalk::regions

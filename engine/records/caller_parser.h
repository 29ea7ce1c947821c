// Makes records of the boards that a library's caller passes. One thread at a time.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "engine/base/buffer.h"
#include "engine/records/json/json_parser.h"

namespace gridwalk {

enum class BoardForm {
  kExact,  // rows joined by '/', and all else is a cell
  kTyped,  // as a line or a grid of a file
  kRows,   // a list of rows, a line each
  kJson,
};

struct CallerBoard {
  std::string_view board;
  std::optional<std::string_view> word{};
  std::string_view bonus{};
  BoardForm form = BoardForm::kExact;
  std::optional<Size> size{};  // of a board that does not show it
};

using CallerBoards = std::function<CallerBoard(std::uint64_t index)>;

class CallerParser {
 public:
  explicit CallerParser(InputOptions options) : options_(std::move(options)) {}

  // Valid until the next call.
  const Record& parse(const CallerBoard& given);

 private:
  void read_board(std::string_view board, BoardForm form);
  void read_typed(std::string_view text);
  void read_grid(std::string_view text);
  bool is_text(std::string_view bytes);

  InputOptions options_;
  Buffer text_;
  RecordBuilder builder_{options_.cells};
  RowSyntax syntax_{options_};
  TextParser text_parser_{builder_, options_};
  JsonParser json_parser_{builder_, text_parser_, options_};
};

}  // namespace gridwalk

// Makes records of the text that a library's caller passes. One thread at a time.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "engine/base/buffer.h"
#include "engine/puzzles/solving/record_solver.h"
#include "engine/records/json/json_parser.h"

namespace gridwalk {

enum class BoardForm {
  kExact,  // rows joined by '/', and all else is a cell
  kTyped,  // as a line or a grid of a file
  kRows,   // a list of rows, a line each
  kJson,
};

struct Question {
  std::string_view board;
  std::optional<std::string_view> word{};
  std::string_view bonus{};
  BoardForm form = BoardForm::kExact;
  std::optional<Size> size{};  // of a board that does not show it
};

class CallerRecords final : public Records {
 public:
  explicit CallerRecords(InputOptions options) : options_(std::move(options)) {}

  // For each number from `first` up to `end`.
  const std::function<Question(std::size_t)>* question = nullptr;
  std::size_t first = 0;
  std::size_t end = 0;

  std::size_t left() const override { return end - first; }
  const Record& at(std::size_t i) override;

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

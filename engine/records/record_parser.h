// The parallel stage of input: turns a cut record of any form, or a board that a library's caller
// passes, into a board and what goes with it. One parser a thread; it owns its scratch space.
#pragma once

#include <functional>

#include "engine/base/csv_fields.h"
#include "engine/records/json/json_parser.h"
#include "engine/records/value.h"

namespace gridwalk {

enum class BoardForm {
  kExact,  // rows joined by '/', and all else is a cell
  kTyped,  // as a line or a grid of a file
  kRows,   // a list of rows, a line each
  kJson,
  kString,  // as the text of a JSON string, which is how a table has it
};

struct CallerBoard {
  std::string_view board;
  std::optional<std::string_view> word{};
  std::string_view bonus{};
  BoardForm form = BoardForm::kExact;
  std::optional<Size> size{};  // of a board that does not show it
  // If there is one, it gives the value of InputOptions::keep[place] in the record of that index.
  const std::function<Value(std::uint64_t index, std::size_t place)>* kept = nullptr;
};

using CallerBoards = std::function<CallerBoard(std::uint64_t index)>;

class RecordParser {
 public:
  explicit RecordParser(InputOptions options) : options_(std::move(options)) {
    clean_line_.plain = true;
  }

  // Parses batch[i]. A batch's only record may be rewritten, so parse that one once.
  // The result is valid until the next call, while the batch is left alone.
  const Record& parse(RawBatch& batch, std::size_t i);
  const Record& parse(const CallerBoard& given);

 private:
  // Kept out of line, so that a clean line does not pay for its stack frame.
  [[gnu::noinline]] const Record& parse_any(RawBatch& batch, std::size_t i);
  void parse_form(std::string_view source, const FileLayout& layout);
  bool parse_csv(std::string_view text, const CsvColumns& columns);
  void read_board(std::string_view board, BoardForm form);
  void read_typed(std::string_view text);
  void read_grid(std::string_view text);
  bool is_text(std::string_view bytes);

  InputOptions options_;
  RecordBuilder builder_{options_.cells};
  RowSyntax syntax_{options_};
  TextParser text_parser_{builder_, options_};
  JsonParser json_parser_{builder_, text_parser_, options_};
  std::vector<CsvField> fields_;
  std::string unquoted_;
  Record clean_line_;  // only its board ever changes, which is all that a clean line costs
  Buffer text_;        // of a caller's board
};

}  // namespace gridwalk

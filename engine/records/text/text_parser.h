// Parses a record of the lines form or the grid form, or a board held in a string.
// One thread at a time.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/records/record/record_builder.h"
#include "engine/records/record/row_syntax.h"

namespace gridwalk {

class TextParser {
 public:
  // Both outlive the parser.
  TextParser(RecordBuilder& builder, const InputOptions& options)
      : builder_(builder), options_(options), syntax_(options) {}

  // `size` is what the file or the user said of boards whose text does not show it.
  bool parse_line(std::string_view line, std::optional<Size> size);
  bool parse_grid(std::string_view block, std::optional<Size> size);
  bool parse_string(std::string_view text);

  bool splits_into_cells(std::string_view row);
  // Sloppy indentation is forgiven, unless the blanks were meant, as in a list of rows.
  bool check_alignment(std::string_view block, bool are_blanks_meant);

 private:
  bool is_told() const { return options_.form != InputForm::kAuto; }

  bool parse_slashed(std::string_view line);
  bool add_slashed_row(std::string_view row);
  std::optional<Size> size_of_split_board(std::size_t cells, std::optional<Size> size) const;
  bool parse_spaced(std::string_view line, std::optional<Size> size);
  bool parse_flat(std::string_view line, std::optional<Size> size);

  std::string_view take_grid_row(std::string_view& block) const;
  std::optional<Size> take_size_line(std::string_view& block);
  bool is_lone_cell(std::string_view row, std::string_view next, std::optional<Size> stated) const;
  bool add_cells(std::string_view row, bool takes_any_tile);
  bool check_grid_size(std::optional<Size> expected, bool is_stated, bool is_split);

  RecordBuilder& builder_;
  const InputOptions& options_;
  RowSyntax syntax_;
  std::vector<std::string_view> pieces_;
};

}  // namespace gridwalk

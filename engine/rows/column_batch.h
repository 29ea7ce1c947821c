// Rows as columns, in the memory layout of Apache Arrow. Workers pack each row's values into bytes,
// and one thread at a time adds those to the columns.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "engine/rows/column_buffer.h"
#include "engine/rows/row_writer.h"

namespace gridwalk {

// It takes each column's value from the member of that name, and a null if there is none. It
// borrows the columns.
std::unique_ptr<RowWriter> row_packer(const std::vector<Column>& columns);

class ColumnBatch {
 public:
  explicit ColumnBatch(const std::vector<Column>& columns);
  ~ColumnBatch();

  // Whole rows, as the packer of the same columns wrote them, and kPadding readable bytes. Throws
  // UsageError for a column with more than 32-bit offsets can reach.
  void add(std::string_view packed);

  std::size_t rows() const { return rows_; }

  // Leaves it empty. For each column: its bitmap of valid rows; and then those of an object's
  // members, or else the offsets of each level of its lists and texts, and its items.
  std::vector<SharedBytes> take();

 private:
  class Offsets;
  class Builder;

  std::vector<Builder> builders_;
  std::size_t rows_ = 0;
};

}  // namespace gridwalk

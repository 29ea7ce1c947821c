// Python's sink. Workers have no GIL, so they copy each row's values to a buffer, with a byte for
// the type of each. The caller's thread then makes objects of those.
#pragma once

#include "engine/rows/row_writer.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {

// With `words_by_id`, the words' list must outlive the copy.
void copy_row(const Row& row, bool words_by_id, Buffer& out);

std::unique_ptr<RowWriter> row_copier(const Schema& schema);

// Needs the GIL.
class RowReader {
 public:
  // For results, the cells of a path are tuples, and each word is made once and shared.
  explicit RowReader(bool for_results) : for_results_(for_results) {}

  // A dict for each row.
  py::list read_all(std::string_view rows);
  py::object read(std::string_view& rows);

  std::optional<std::string> key_at_fault;  // in the first bad record

 private:
  py::object read_dict(std::string_view& bytes);
  py::object read_words(std::string_view& bytes);
  py::object read_cell(std::string_view& bytes) const;

  bool for_results_;

  std::vector<py::object> words_;
};

}  // namespace gridwalk::python

// A column of an Arrow table that Python has cast to texts, or to lists of them, with 64-bit
// offsets. It is made and destroyed with the GIL, and any thread may read it without.
#pragma once

#include <memory>

#include "engine/records/json/json_text.h"
#include "tools/python/native/module.h"

namespace gridwalk::python {

class ArrowColumn {
 public:
  // From its place in its buffers, its bitmap of valid rows or None, its offsets, and its bytes or
  // the like tuple of its items.
  explicit ArrowColumn(const py::tuple& parts)
      : first_(parts[0].cast<std::size_t>()),
        valid_(static_cast<const std::uint8_t*>(borrow(parts[1]))),
        offsets_(static_cast<const std::int64_t*>(borrow(parts[2]))) {
    if (py::isinstance<py::tuple>(parts[3])) {
      items_ = std::make_unique<ArrowColumn>(parts[3].cast<py::tuple>());
    } else {
      bytes_ = static_cast<const char*>(borrow(parts[3]));
    }
  }

  bool is_null(std::size_t row) const {
    return valid_ != nullptr && (valid_[(first_ + row) / 8] >> (first_ + row) % 8 & 1) == 0;
  }
  bool is_text(std::size_t row) const { return !items_ && !is_null(row); }

  std::string_view text(std::size_t row) const {
    return {bytes_ + offsets_[first_ + row], bytes_ + offsets_[first_ + row + 1]};
  }

  void append_as_json(std::size_t row, Buffer& out) const {
    if (is_null(row)) return out.append("null");
    if (!items_) return append_json_string(out, text(row));
    out.append('[');
    for (std::int64_t item = offsets_[first_ + row]; item < offsets_[first_ + row + 1]; ++item) {
      if (item > offsets_[first_ + row]) out.append(',');
      items_->append_as_json(item, out);
    }
    out.append(']');
  }

 private:
  const void* borrow(const py::object& buffer) {
    return buffer.is_none() ? nullptr
                            : borrowed_.emplace_back(buffer.cast<py::buffer>().request()).ptr;
  }

  std::vector<py::buffer_info> borrowed_;
  std::size_t first_;
  const std::uint8_t* valid_;
  const std::int64_t* offsets_;
  const char* bytes_ = nullptr;
  std::unique_ptr<ArrowColumn> items_;
};

}  // namespace gridwalk::python

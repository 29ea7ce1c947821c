#include "engine/rows/column_batch.h"

#include <cstring>

#include "engine/base/errors.h"
#include "engine/rows/packed_value.h"

namespace gridwalk {

constexpr std::array<char, kPadding> kZeros{};
static_assert(kPadding > ColumnBuffer::kStep);

// Those of one level of a column.
class ColumnBatch::Offsets {
 public:
  Offsets() { start(); }

  // Returns the number of elements in the next level.
  std::size_t add(const char* ends, std::size_t count) {
    if (count == 0) return 0;
    const PackedEnd base = last_;
    for (std::size_t done = 0; done < count * sizeof base;) {
      const std::span<char> room = offsets_.room();
      const std::size_t bytes = std::min(room.size(), count * sizeof base - done);
      // Both may be passed by a vector, which spares the loop an uneven end.
      for (std::size_t i = 0; i < bytes; i += sizeof(Ends)) {
        Ends some;
        std::memcpy(&some, ends + done + i, sizeof some);
        some += base;
        std::memcpy(room.data() + i, &some, sizeof some);
      }
      offsets_.fill(bytes);
      done += bytes;
    }
    const PackedEnd more = end_at(ends + (count - 1) * sizeof base);
    if (more > INT32_MAX - base) throw UsageError("a batch's column is past the limit of 2 GiB");
    last_ += more;
    return more;
  }

  SharedBytes take() {
    SharedBytes taken = offsets_.take();
    start();
    return taken;
  }

 private:
  using Ends = PackedEnd __attribute__((vector_size(16)));

  static PackedEnd end_at(const char* bytes) {
    PackedEnd end = 0;
    std::memcpy(&end, bytes, sizeof end);
    return end;
  }

  void start() {
    last_ = 0;
    offsets_.append(kZeros.data(), sizeof last_);
  }

  ColumnBuffer offsets_;
  PackedEnd last_ = 0;
};

class ColumnBatch::Builder {
 public:
  explicit Builder(const Column& column)
      : item_(column.type.item),
        item_bytes_(item_bytes_of(column.type)),
        levels_(levels_of(column.type)) {
    for (const Column& member : column.members) members_.emplace_back(member);
  }

  // Returns where the next value starts.
  const char* add(const char* packed, std::size_t row) {
    if (*packed++ == 0) {
      add_null(row);
      return packed;
    }
    valid_.append_bit(row, true);
    for (Builder& member : members_) packed = member.add(packed, row);
    return add_contents(packed, row);
  }

  void take(std::vector<SharedBytes>& buffers) {
    buffers.push_back(valid_.take());
    for (Builder& member : members_) member.take(buffers);
    for (Offsets& level : levels_) buffers.push_back(level.take());
    if (item_ != FieldType::Item::kObject) buffers.push_back(items_.take());
  }

 private:
  const char* add_contents(const char* packed, std::size_t row) {
    std::size_t count = 1;
    for (Offsets& level : levels_) {
      const char* const ends = std::exchange(packed, packed + count * sizeof(PackedEnd));
      count = level.add(ends, count);
    }
    if (item_ == FieldType::Item::kBoolean) {
      items_.append_bit(row, *packed != 0);
    } else {
      items_.append(packed, count * item_bytes_);
    }
    return packed + count * item_bytes_;
  }

  // It takes the room of a zero, or of an empty list.
  void add_null(std::size_t row) {
    valid_.append_bit(row, false);
    for (Builder& member : members_) member.add_null(row);
    add_contents(kZeros.data(), row);
  }

  FieldType::Item item_;
  std::size_t item_bytes_;
  ColumnBuffer valid_;
  std::vector<Offsets> levels_;
  ColumnBuffer items_;
  std::vector<Builder> members_;
};

ColumnBatch::ColumnBatch(const std::vector<Column>& columns) {
  for (const Column& column : columns) builders_.emplace_back(column);
}

ColumnBatch::~ColumnBatch() = default;

void ColumnBatch::add(std::string_view packed) {
  for (const char* next = packed.data(); next != packed.data() + packed.size(); ++rows_) {
    for (Builder& builder : builders_) next = builder.add(next, rows_);
  }
  ColumnBuffer::finish_stores();
}

std::vector<SharedBytes> ColumnBatch::take() {
  std::vector<SharedBytes> buffers;
  for (Builder& builder : builders_) builder.take(buffers);
  rows_ = 0;
  return buffers;
}

}  // namespace gridwalk

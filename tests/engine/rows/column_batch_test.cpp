#include "engine/rows/column_batch.h"

#include <gmock/gmock.h>

namespace gridwalk {
namespace {

using testing::ElementsAre;

template <typename Item>
std::vector<Item> items_in(const SharedBytes& bytes) {
  const auto* const first = reinterpret_cast<const Item*>(bytes.owner.get());
  return {first, first + bytes.size / sizeof(Item)};
}

void add_rows(const std::vector<Column>& columns, const Row& row, int times, ColumnBatch& batch) {
  Buffer packed;
  for (int i = 0; i < times; ++i) row_packer(columns)->write(row, packed);
  batch.add(packed.view());
}

TEST(ColumnBatch, HasArrowsLayoutForListsObjectsAndNulls) {
  const std::vector columns{
      Column::of_type("words", field::kTexts),
      Column::of_type("about", field::kObject, {Column::of_type("ok", field::kBoolean)}),
      Column::of_type("path", field::kPath)};
  const std::vector<std::string> words{"cat", "do"};
  const CellPath path{{1, 2}, {3, 4}};
  const Row about{{"ok", true}};
  ColumnBatch batch(columns);
  add_rows(columns, {{"path", value::Path(path)}, {"words", value::Texts{words}}}, 1, batch);
  add_rows(columns, {{"words", value::Null{}}, {"about", &about}}, 1, batch);
  add_rows(columns, {{"words", value::Texts{words}}}, 1, batch);
  EXPECT_EQ(batch.rows(), 3);

  const std::vector<SharedBytes> buffers = batch.take();
  ASSERT_EQ(buffers.size(), 11);
  EXPECT_THAT(items_in<char>(buffers[0]), ElementsAre(0b101));
  EXPECT_THAT(items_in<int>(buffers[1]), ElementsAre(0, 2, 2, 4));
  EXPECT_THAT(items_in<int>(buffers[2]), ElementsAre(0, 3, 5, 8, 10));
  EXPECT_EQ(std::string_view(buffers[3].owner.get(), buffers[3].size), "catdocatdo");
  for (const int i : {4, 5, 6}) EXPECT_THAT(items_in<char>(buffers[i]), ElementsAre(0b010));
  EXPECT_THAT(items_in<int>(buffers[8]), ElementsAre(0, 2, 2, 2));
  EXPECT_THAT(items_in<int>(buffers[9]), ElementsAre(0, 2, 4));
  EXPECT_THAT(items_in<int>(buffers[10]), ElementsAre(1, 2, 3, 4));
}

TEST(ColumnBatch, LeavesAloneWhatItsReaderStillHas) {
  const std::vector columns{Column::of_type("word", field::kText)};
  ColumnBatch batch(columns);
  std::vector<std::vector<SharedBytes>> held;
  for (int i = 1; i <= 9; ++i) {
    const std::string word(7 * i, static_cast<char>('a' + i));
    add_rows(columns, {{"word", word}}, 3000, batch);
    held.push_back(batch.take());
    if (i % 2 == 0) held.back().clear();
  }
  for (int i = 1; i <= 9; i += 2) {
    std::vector<int> offsets(3001);
    for (int row = 0; row <= 3000; ++row) offsets[row] = 7 * i * row;
    EXPECT_EQ(items_in<int>(held[i - 1][1]), offsets);
    EXPECT_EQ(items_in<char>(held[i - 1][2]), std::vector(21'000 * i, static_cast<char>('a' + i)));
  }
}

}  // namespace
}  // namespace gridwalk

// Corners, volumes, sizes and labels, on every kernel.
#include <gtest/gtest.h>

#include <numeric>

#include "core/plain/solvers.h"
#include "core/regions/capturer.h"
#include "tests/core/regions/shapes.h"
#include "tests/reference/regions_reference.h"

namespace gridwalk::regions {
namespace {

using reference::Volume;

class HolesAgainstReference : public testing::Test {
 protected:
  HolesAgainstReference() {
    for (const Kernel kernel : available_kernels()) capturers_.emplace_back(Symbols{}, kernel);
  }

  // Walls have one label in most places, and another in some.
  Volume noise(int layers, Size size, double open) {
    Volume volume{layers, size.rows, size.cols, {}};
    while (volume.cells.size() < layers * size.cells())
      volume.cells.push_back(random_.chance(open) ? 0 : random_.chance(0.93) ? 5 : 256);
    return volume;
  }

  // The rows are cut into layers of equal height.
  static Volume of_rows(const shapes::Rows& rows, int layers = 1) {
    Volume volume{
        layers, static_cast<int>(rows.size()) / layers, static_cast<int>(rows[0].size()), {}};
    for (const std::string& row : rows) {
      for (const char cell : row) volume.cells.push_back(cell == 'O' ? 0 : 1);
    }
    return volume;
  }

  void check(const Volume& volume) {
    for (int connectivity = 1; connectivity <= (volume.layers == 1 ? 2 : 3); ++connectivity) {
      std::vector<reference::Hole> holes = reference::holes_of(volume, connectivity);
      check(volume, {connectivity}, holes);
      const std::uint64_t max_size =
          holes.empty() ? 0 : random_.pick(holes).cells.size() - random_.below(2);
      std::erase_if(holes, [&](const auto& hole) { return hole.cells.size() > max_size; });
      check(volume, {connectivity, max_size}, holes);
    }
  }

  Random random_{31};

 private:
  void check(const Volume& volume, const Rules& rules, const std::vector<reference::Hole>& holes) {
    SCOPED_TRACE(testing::Message()
                 << volume.layers << 'x' << volume.rows << 'x' << volume.cols << ", connectivity "
                 << rules.connectivity << ", max size " << rules.max_size.value_or(-1));
    std::vector<char> filled;
    for (const int cell : volume.cells) filled.push_back(cell != 0 ? 1 : 0);
    std::vector<int> labelled = volume.cells;
    std::vector<std::uint32_t> sizes;
    for (const auto& [cells, walls] : holes) {
      sizes.push_back(cells.size());
      for (const int cell : cells) {
        filled[cell] = 1;
        labelled[cell] = walls.size() == 1 ? *walls.begin() : 0;
      }
    }
    const Size size{volume.rows, volume.cols};
    for (Capturer& capturer : capturers_) {
      std::vector<int> cells = volume.cells;
      char* const bytes = reinterpret_cast<char*>(cells.data());
      const MaskView mask{bytes, size,       4 * size.cols, 4,
                          4,     UINT64_MAX, volume.layers, 4 * size.rows * size.cols};
      std::vector<char> out(filled.size(), 2);
      capturer.fill_holes(mask, rules, out.data());
      ASSERT_TRUE(out == filled);
      capturer.fill_label_holes(mask, rules, bytes);
      ASSERT_TRUE(cells == labelled);
      if (volume.layers == 1) check_text(capturer, volume, rules, filled, sizes);
    }
    if (volume.layers > 1) return;
    std::vector<bool> open;
    for (const int cell : volume.cells) open.push_back(cell == 0);
    ASSERT_EQ(plain::capture(open, size, rules.neighbours(), rules.most_cells()), sizes);
    ASSERT_TRUE(std::equal(open.begin(), open.end(), filled.begin(), std::not_equal_to()));
  }

  static void check_text(Capturer& capturer, const Volume& volume, const Rules& rules,
                         const std::vector<char>& filled, const std::vector<std::uint32_t>& sizes) {
    const auto text_of = [&](const auto& cells) {
      return shapes::BoardText(shapes::drawn({volume.rows, volume.cols}, [&](int row, int col) {
        return cells[row * volume.cols + col] == 0;
      }));
    };
    const shapes::BoardText board = text_of(volume.cells);
    ASSERT_EQ(capturer.capture(board.view(), rules).captured,
              std::accumulate(sizes.begin(), sizes.end(), 0U));
    ASSERT_TRUE(std::ranges::equal(capturer.sizes(), sizes));
    std::string result(board.view().length() + kPadding, ' ');
    capturer.write_result(result.data());
    ASSERT_TRUE(result.starts_with(text_of(filled).text()));
  }

  std::vector<Capturer> capturers_;
};

TEST_F(HolesAgainstReference, FlatNoiseRoundTheEdgesOfTilesAndWords) {
  for (const int rows : {1, 3, 32, 33, 66}) {
    for (const int cols : {1, 3, 31, 32, 33, 64, 65, 130}) {
      for (const double open : {0.2, 0.41, 0.59, 0.9}) check(noise(1, {rows, cols}, open));
    }
  }
}

// At these densities, each connectivity only just gets through.
TEST_F(HolesAgainstReference, NoisyVolumes) {
  for (const auto& [layers, size] : {std::pair{2, Size{5, 5}},
                                     {3, {3, 3}},
                                     {3, {3, 200}},
                                     {40, {4, 3}},
                                     {5, {33, 65}},
                                     {9, {66, 34}}}) {
    for (const double open : {0.1, 0.14, 0.31, 0.6}) check(noise(layers, size, open));
  }
}

TEST_F(HolesAgainstReference, LongPathsWholeAndCutAndStacked) {
  for (const auto shape : {shapes::snake, shapes::comb, shapes::zigzag, shapes::spiral}) {
    for (shapes::Rows rows : {shape({69, 101}), shapes::transposed(shape({101, 69}))}) {
      for (int cuts = 0; cuts < 3; ++cuts) {
        check(of_rows(rows));
        check(of_rows(rows, 23));
        rows[0][1] = rows[1][0] = rows[random_.below(69)][random_.below(101)] = 'X';
      }
    }
  }
}

// A way out that is one straight line, which passes the corner of a tile.
TEST_F(HolesAgainstReference, EveryDirectionCrossesACornerOfTiles) {
  for (int step = 0; step < 27; ++step) {
    const int deeper = step / 9 - 1;
    const int down = step / 3 % 3 - 1;
    const int right = step % 3 - 1;
    Volume volume{deeper == 0 ? 1 : 9, 36, 36, {}};
    volume.cells.assign(volume.layers * 36 * 36, 1);
    for (int i = -1; i < 36; ++i) {
      const int layer = volume.layers / 2 + i * deeper;
      const int row = (down < 0 ? 32 : 31) + i * down;
      const int col = (right < 0 ? 32 : 31) + i * right;
      if (layer < 0 || layer == volume.layers || std::min(row, col) < 0 || std::max(row, col) == 36)
        break;
      volume.cells[(layer * 36 + row) * 36 + col] = 0;
    }
    check(volume);
  }
}

TEST(CapturerSizes, AreNoneForAnEmptyOrBadBoardAfterAGoodOne) {
  Capturer capturer({}, best_kernel());
  for (const shapes::Rows& rows : {shapes::Rows{}, {"XXX", "X?X", "XXX"}}) {
    capturer.capture(shapes::BoardText({"XXX", "XOX", "XXX"}).view());
    EXPECT_EQ(capturer.sizes().size(), 1U);
    capturer.capture(shapes::BoardText(rows).view());
    EXPECT_TRUE(capturer.sizes().empty());
  }
}

}  // namespace
}  // namespace gridwalk::regions

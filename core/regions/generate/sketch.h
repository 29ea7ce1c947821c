// A puzzle in the making: figures fix some cells, and noise decides the rest. A Sketch owns its
// text and is reused; one thread at a time. What it draws from a Random is a promise to users.
#pragma once

#include <cstdint>
#include <string>

#include "core/grid.h"
#include "core/random.h"

namespace gridwalk::regions {

// The edges belong to the rectangle.
struct Rectangle {
  int top = 0;
  int left = 0;
  int bottom = 0;
  int right = 0;

  static Rectangle at(Cell corner, Size size) {
    return {corner.row, corner.col, corner.row + size.rows - 1, corner.col + size.cols - 1};
  }

  Size size() const { return {bottom - top + 1, right - left + 1}; }
  Rectangle inside() const { return {top + 1, left + 1, bottom - 1, right - 1}; }
};

enum class Role : char {
  kWall,
  kOpen,
  kCaptive,  // open, and certain to be captured
  kNoise,
  kEnclosedNoise,  // captured if it turns out open
};

class Sketch {
 public:
  // Makes every cell noise.
  void start(Size size);

  void paint(Rectangle area, Role role);
  void paint(Cell cell, Role role) { paint(Rectangle::at(cell, {1, 1}), role); }
  void outline(Rectangle area, Role role);

  // Turns the roles into X and O. Noise is opened until `open_cells` cells are open in all, as
  // nearly as the figures allow. Enclosed noise is opened until `captives` cells are certain to be
  // captured, whatever that does to the total; there must be enough of it.
  void finish(std::uint64_t open_cells, std::uint64_t captives, Random& random);

  Rectangle whole() const { return Rectangle::at({0, 0}, size_); }
  GridView board() const { return {text_.data(), size_}; }

 private:
  struct Census {
    std::uint64_t open = 0;
    std::uint64_t captive = 0;
    std::uint64_t noise = 0;
    std::uint64_t enclosed_noise = 0;
  };

  char* row_text(int row) { return text_.data() + row * board().stride(); }
  Census count_roles() const;

  Size size_;
  std::string text_;
};

}  // namespace gridwalk::regions

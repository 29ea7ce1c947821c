#include "core/regions/generate/figures.h"

#include <algorithm>

namespace gridwalk::regions {
namespace {

constexpr int kLeastRingSide = 3;
constexpr int kLeastMoatSide = kLeastRingSide + 2;
constexpr int kLargestPlotSide = 24;
constexpr int kLargestInsetSide = 8;

int least_side(Figure figure) {
  return figure == Figure::kNested ? kLeastMoatSide + 2 : kLeastRingSide;
}

bool holds_square(Size size, int side) { return size.rows >= side && size.cols >= side; }

// A figure uses at least half of each side, or most would be too small to notice.
Size random_size(Size most, int least, Random& random) {
  return {random.between(std::max(least, (most.rows + 1) / 2), most.rows),
          random.between(std::max(least, (most.cols + 1) / 2), most.cols)};
}

Rectangle random_place(Size size, Rectangle area, Random& random) {
  const Cell corner{random.between(area.top, area.bottom - size.rows + 1),
                    random.between(area.left, area.right - size.cols + 1)};
  return Rectangle::at(corner, size);
}

Rectangle random_rectangle(Rectangle area, int least, Random& random) {
  return random_place(random_size(area.size(), least, random), area, random);
}

// Points up or down, and left or right.
struct Quadrant {
  bool top;
  bool left;

  static Quadrant any(Random& random) { return {random.chance(0.5), random.chance(0.5)}; }

  Cell corner_of(Rectangle area) const {
    return {top ? area.top : area.bottom, left ? area.left : area.right};
  }
};

Rectangle between_cells(Cell a, Cell b) {
  return {std::min(a.row, b.row), std::min(a.col, b.col), std::max(a.row, b.row),
          std::max(a.col, b.col)};
}

// Draws within one plot, each side of which lies on a street or on the board's border.
class Pen {
 public:
  Pen(Sketch& sketch, Rectangle plot, Random& random)
      : sketch_(sketch), plot_(plot), random_(random) {}

  void ring(Rectangle walls) {
    sketch_.outline(walls, Role::kWall);
    sketch_.paint(walls.inside(), Role::kEnclosedNoise);
    sketch_.paint(random_place({1, 1}, walls.inside(), random_), Role::kCaptive);
  }

  void moated_ring(Rectangle moat) {
    sketch_.outline(moat, Role::kCaptive);
    ring(moat.inside());
  }

  void nested_rings(Rectangle walls) {
    ring(walls);
    while (holds_square(walls.inside().size(), kLeastMoatSide)) {
      const Rectangle moat = random_rectangle(walls.inside(), kLeastMoatSide, random_);
      moated_ring(moat);
      walls = moat.inside();
    }
  }

  // A channel runs from the far side of the inside, through the wall, to the edge of the plot.
  void leaky_ring(Rectangle walls, Quadrant toward) {
    sketch_.outline(walls, Role::kWall);
    sketch_.paint(walls.inside(), Role::kNoise);
    Cell source = Quadrant{!toward.top, !toward.left}.corner_of(walls.inside());
    Cell mouth = toward.corner_of(plot_);
    if (random_.chance(0.5)) {
      source.col = mouth.col = random_.between(walls.left + 1, walls.right - 1);
    } else {
      source.row = mouth.row = random_.between(walls.top + 1, walls.bottom - 1);
    }
    sketch_.paint(between_cells(source, mouth), Role::kOpen);
  }

  void cornerless_ring(Rectangle walls) {
    ring(walls);
    const Quadrant toward = Quadrant::any(random_);
    const Cell corner = toward.corner_of(walls);
    sketch_.paint(toward.corner_of(walls.inside()), Role::kCaptive);
    sketch_.paint(between_cells(corner, {toward.corner_of(plot_).row, corner.col}), Role::kOpen);
  }

 private:
  Sketch& sketch_;
  Rectangle plot_;
  Random& random_;
};

void draw_figure(Figure figure, Rectangle plot, Sketch& sketch, Random& random) {
  Pen pen(sketch, plot, random);
  const Rectangle walls = random_rectangle(plot, least_side(figure), random);
  switch (figure) {
    case Figure::kRing:
      return pen.ring(walls);
    case Figure::kNested:
      return pen.nested_rings(walls);
    case Figure::kLeaky:
      return pen.leaky_ring(walls, Quadrant::any(random));
    case Figure::kCorner:
      return pen.cornerless_ring(walls);
  }
}

// A street ends on earlier streets or on the border, so all of them reach the border. A cut leaves
// at least a quarter on each side, which keeps the recursion shallow.
void divide(Figure figure, Rectangle area, Sketch& sketch, Random& random) {
  const Size size = area.size();
  const int length = std::max(size.rows, size.cols);
  if (length <= random.between(2 * least_side(figure) + 2, kLargestPlotSide)) {
    return draw_figure(figure, area, sketch, random);
  }
  const int margin = std::max(least_side(figure), length / 4);
  const int cut = random.between(margin, length - 1 - margin);
  Rectangle first = area;
  Rectangle street = area;
  Rectangle second = area;
  const auto low = length == size.rows ? &Rectangle::top : &Rectangle::left;
  const auto high = length == size.rows ? &Rectangle::bottom : &Rectangle::right;
  street.*low = street.*high = area.*low + cut;
  first.*high = street.*low - 1;
  second.*low = street.*high + 1;
  sketch.paint(street, Role::kOpen);
  divide(figure, first, sketch, random);
  divide(figure, second, sketch, random);
}

// What a vault encloses, less the cells lost to its inset: the square inner or leaky ring.
std::uint64_t vault_room(Figure figure, Size vault, int inset_side) {
  const Size inside{vault.rows - 2, vault.cols - 2};
  if (figure == Figure::kNested) return inside.cells() - 4 * (inset_side - 1);
  if (figure != Figure::kLeaky) return inside.cells();
  const Size covered{std::min(inset_side - 1, inside.rows), std::min(inset_side - 1, inside.cols)};
  return inside.cells() - covered.cells();
}

int least_vault_side(Figure figure, int inset_side) {
  return least_side(figure) - kLeastRingSide + inset_side;
}

int random_inset_side(Figure figure, Size board, std::uint64_t captives, Random& random) {
  if (figure != Figure::kNested && figure != Figure::kLeaky) return kLeastRingSide;
  int side = random.between(kLeastRingSide, kLargestInsetSide);
  while (!holds_square(board, least_vault_side(figure, side)) ||
         vault_room(figure, board, side) < captives) {
    --side;
  }
  return side;
}

Size grow_vault(Figure figure, Size board, int inset_side, std::uint64_t room, Random& random) {
  Size vault{least_vault_side(figure, inset_side), least_vault_side(figure, inset_side)};
  const int taller_in_eight = random.between(2, 6);
  while (vault != board && vault_room(figure, vault, inset_side) < room) {
    const bool taller = random.between(1, 8) <= taller_in_eight;
    ++(vault.cols == board.cols || (taller && vault.rows < board.rows) ? vault.rows : vault.cols);
  }
  return vault;
}

}  // namespace

bool fits(Figure figure, Size size) { return holds_square(size, least_side(figure)); }

void draw_plots(Figure figure, Sketch& sketch, Random& random) {
  divide(figure, sketch.whole(), sketch, random);
}

std::uint64_t vault_capacity(Figure figure, Size size) {
  return vault_room(figure, size, kLeastRingSide);
}

void draw_vault(Figure figure, std::uint64_t captives, std::uint64_t room, Sketch& sketch,
                Random& random) {
  const Size board = sketch.whole().size();
  const int side = random_inset_side(figure, board, captives, random);
  const Size size = grow_vault(figure, board, side, std::max(room, captives), random);
  const Rectangle vault = random_place(size, sketch.whole(), random);
  Pen pen(sketch, sketch.whole(), random);
  if (figure == Figure::kCorner) return pen.cornerless_ring(vault);
  pen.ring(vault);
  if (figure == Figure::kNested) {
    pen.moated_ring(random_place({side + 2, side + 2}, vault.inside(), random));
  } else if (figure == Figure::kLeaky) {
    const Quadrant toward = Quadrant::any(random);
    const Cell corner{toward.top ? vault.top : vault.bottom - side + 1,
                      toward.left ? vault.left : vault.right - side + 1};
    pen.leaky_ring(Rectangle::at(corner, {side, side}), toward);
  }
}

}  // namespace gridwalk::regions

#include "core/regions/generate/sketch.h"

#include <algorithm>
#include <span>
#include "core/stop_token.h"

namespace gridwalk::regions {
namespace {

// Says yes to exactly `winners` of `tickets` draws, every choice of them being equally likely.
struct Lottery {
  std::uint64_t winners;
  std::uint64_t tickets;

  bool draw(Random& random) {
    const bool won = random.below(tickets--) < winners;
    winners -= won;
    return won;
  }
};

std::uint64_t shortfall(std::uint64_t wanted, std::uint64_t present) {
  return wanted - std::min(wanted, present);
}

}  // namespace

void Sketch::start(Size size) {
  size_ = size;
  text_.assign(board().length() + kPadding, '/');
  paint(whole(), Role::kNoise);
}

void Sketch::paint(Rectangle area, Role role) {
  for (int row = area.top; row <= area.bottom; ++row) {
    std::fill_n(row_text(row) + area.left, area.size().cols, static_cast<char>(role));
  }
}

void Sketch::outline(Rectangle area, Role role) {
  paint({area.top, area.left, area.top, area.right}, role);
  paint({area.bottom, area.left, area.bottom, area.right}, role);
  paint({area.top, area.left, area.bottom, area.left}, role);
  paint({area.top, area.right, area.bottom, area.right}, role);
}

Sketch::Census Sketch::count_roles() const {
  Census census;
  for (int row = 0; row < size_.rows; ++row) {
    check_for_stop_sometimes(row * size_.cols, size_.cols);
    const char* cells = text_.data() + row * board().stride();
    for (int col = 0; col < size_.cols; ++col) {
      const auto role = static_cast<Role>(cells[col]);
      census.open += role == Role::kOpen;
      census.captive += role == Role::kCaptive;
      census.noise += role == Role::kNoise;
      census.enclosed_noise += role == Role::kEnclosedNoise;
    }
  }
  return census;
}

void Sketch::finish(std::uint64_t open_cells, std::uint64_t captives, Random& random) {
  const Census census = count_roles();
  const std::uint64_t all_noise = census.noise + census.enclosed_noise;
  const std::uint64_t to_open =
      std::min(shortfall(open_cells, census.open + census.captive), all_noise);
  const std::uint64_t fair_share = to_open == 0 ? 0 : to_open * census.enclosed_noise / all_noise;
  Lottery enclosed{std::max(fair_share, shortfall(captives, census.captive)),
                   census.enclosed_noise};
  Lottery outside{shortfall(to_open, enclosed.winners), census.noise};

  Random draws = random;  // a copy stays in a register, which stores of characters cannot alias
  for (int row = 0; row < size_.rows; ++row) {
    check_for_stop_sometimes(row * size_.cols, size_.cols);
    for (char& cell : std::span(row_text(row), size_.cols)) {
      const auto role = static_cast<Role>(cell);
      const bool open = role == Role::kNoise           ? outside.draw(draws)
                        : role == Role::kEnclosedNoise ? enclosed.draw(draws)
                                                       : role != Role::kWall;
      cell = "XO"[open];
    }
  }
  random = draws;
}

}  // namespace gridwalk::regions

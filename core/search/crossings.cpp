#include "core/search/crossings.h"

#include <algorithm>
#include <array>

namespace gridwalk::search {
namespace {

constexpr int kNotPinned = -1;

// Headings turn clockwise from east.
Node step_towards(const Window& window, Node node, int heading) {
  return node + std::array{1, window.stride(), -1, -window.stride()}[heading];
}

}  // namespace

bool Crossings::refute(const Candidates& candidates, Budget& budget) {
  const Window& window = candidates.window();
  if (window.has_diagonals() || candidates.pins().size() < 4) return false;
  pinned_position_.assign(window.nodes(), kNotPinned);
  traced_.assign(window.nodes(), 0);
  for (const auto [position, node] : candidates.pins()) pinned_position_[node] = position;
  for (const Candidates::Pin& pin : candidates.pins()) {
    for (int heading = 0; heading < 4 && !budget.spent(); ++heading) {
      if (!contains(candidates.live(), step_towards(window, pin.node, heading))) continue;
      trace_face(candidates, pin.node, heading, budget);
      if (stretches_alternate(budget)) return true;
    }
  }
  return false;
}

// Walks with one hand on the wall and lists the pins that it passes; none if it has been here.
void Crossings::trace_face(const Candidates& candidates, Node start, int start_heading,
                           Budget& budget) {
  const Window& window = candidates.window();
  face_.clear();
  Node node = start;
  int heading = start_heading;
  for (int place = 0; (traced_[node] >> heading & 1) == 0; ++place) {
    traced_[node] |= 1 << heading;
    if (pinned_position_[node] != kNotPinned) face_.push_back({pinned_position_[node], place});
    node = step_towards(window, node, heading);
    heading = (heading + 3) % 4;
    while (!contains(candidates.live(), step_towards(window, node, heading))) {
      heading = (heading + 1) % 4;
    }
    budget.charge(2);
  }
}

bool Crossings::stretches_alternate(Budget& budget) {
  std::ranges::sort(face_, {}, [](PinOnFace pin) { return std::pair(pin.position, pin.place); });
  const auto same_pin = [](PinOnFace a, PinOnFace b) { return a.position == b.position; };
  face_.erase(std::unique(face_.begin(), face_.end(), same_pin), face_.end());
  // The pins after a stretch are joined without it, so they must all lie on one side of it.
  for (std::size_t i = 1; i + 2 < face_.size() && !budget.spent(); ++i) {
    const auto is_inside_stretch = [&](PinOnFace pin) {
      return (pin.place < face_[i - 1].place) != (pin.place < face_[i].place);
    };
    const auto later = std::span(face_).subspan(i + 1);
    const auto inside = std::ranges::count_if(later, is_inside_stretch);
    if (inside != 0 && inside != std::ssize(later)) return true;
    budget.charge(later.size());
  }
  return false;
}

}  // namespace gridwalk::search

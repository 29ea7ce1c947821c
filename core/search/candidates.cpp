#include "core/search/candidates.h"

#include <algorithm>
#include <bit>

namespace gridwalk::search {
namespace {

// The 64 bits that begin `offset` bits after the start of `word`; the offset may be negative.
std::uint64_t bits_from(const std::uint64_t* word, int offset) {
  const std::uint64_t* low = word + (offset >> 6);
  const int shift = offset & 63;
  return low[0] >> shift | low[1] << 1 << (63 - shift);
}

}  // namespace

void Candidates::assign(const Window& window, std::string_view word, int first_colour,
                        Budget& budget) {
  window_ = &window;
  words_ = window.set_words();
  reversed_ = false;
  kinds_.resize(word.size());
  sets_.assign(start_of(length() + 1) + 1, 0);

  // The first position of each kind is filled from the window, and the others are copies of it.
  std::array<int, Window::kKinds> first_of_kind;
  first_of_kind.fill(-1);
  for (int position = length() - 1; position >= 0; --position) {
    const int colour = window.colour(first_colour + position);
    kinds_[position] = static_cast<std::uint8_t>(word[position]) * 2 + colour;
    first_of_kind[kinds_[position]] = position;
  }
  for_each_node(window.cells(), [&](Node node) {
    const int position = first_of_kind[window.kind(node)];
    if (position >= 0) add_node(at(position), node);
  });
  for (int position = 0; position < length(); ++position) {
    const int first = first_of_kind[kinds_[position]];
    if (first != position) std::ranges::copy(at(first), at(position).begin());
  }
  budget.charge(pass_cost() + window.nodes());
}

bool Candidates::narrow(Budget& budget) {
  bool changed = false;
  do {
    changed = false;
    for (int position = 0; position < length(); ++position) changed |= keep_supported(position);
    for (int position = length() - 2; position >= 0; --position) {
      changed |= keep_supported(position);
    }
    budget.charge(pass_cost() * window_->offsets().size());
    if (!find_pins()) return false;
    changed |= reserve_pins();
  } while (changed && !budget.spent());
  return !changed || find_pins();
}

void Candidates::reverse() {
  for (int position = 0; position < length() / 2; ++position) {
    std::ranges::swap_ranges(at(position), at(length() - 1 - position));
  }
  std::reverse(kinds_.begin(), kinds_.end());
  std::reverse(pins_.begin(), pins_.end());
  for (Pin& pin : pins_) pin.position = length() - 1 - pin.position;
  reversed_ = !reversed_;
}

void Candidates::remove(ConstNodeSet nodes) {
  for (int position = 0; position < length(); ++position) {
    const NodeSet set = at(position);
    for (std::size_t i = 0; i < words_; ++i) set[i] &= ~nodes[i];
  }
}

std::array<int, Window::kKinds> Candidates::count_spare_cells() const {
  std::array<int, Window::kKinds> spare{};
  for_each_node(live_, [&](Node node) { ++spare[window_->kind(node)]; });
  for (const int kind : kinds_) --spare[kind];
  return spare;
}

// Returns whether the position lost a cell.
bool Candidates::keep_supported(int position) {
  const bool is_first = position == 0;
  const bool is_last = position == length() - 1;
  bool changed = false;
  for (std::uint64_t& cells : at(position)) {
    if (cells == 0) continue;
    std::uint64_t has_before = 0;
    std::uint64_t has_after = 0;
    std::uint64_t has_two = 0;
    for (const int offset : window_->offsets()) {
      const std::uint64_t before = bits_from(&cells - words_, offset);
      const std::uint64_t after = bits_from(&cells + words_, offset);
      has_two |= (has_before | has_after) & (before | after);
      has_before |= before;
      has_after |= after;
    }
    std::uint64_t kept = cells;
    if (!is_first) kept &= has_before;
    if (!is_last) kept &= has_after;
    if (!is_first && !is_last) kept &= has_two;
    changed |= kept != cells;
    cells = kept;
  }
  return changed;
}

// Also gathers the live cells. False if a position has no cell, or two are pinned to the same.
bool Candidates::find_pins() {
  live_.assign(words_, 0);
  pinned_.assign(words_, 0);
  pins_.clear();
  for (int position = 0; position < length(); ++position) {
    const ConstNodeSet set = at(position);
    int at_least = 0;
    Node node = 0;
    for (std::size_t i = 0; i < words_; ++i) {
      if (set[i] == 0) continue;
      live_[i] |= set[i];
      at_least += (set[i] & (set[i] - 1)) == 0 ? 1 : 2;
      node = i * 64 + std::countr_zero(set[i]);
    }
    if (at_least > 1) continue;
    if (at_least == 0 || contains(pinned_, node)) return false;
    add_node(pinned_, node);
    pins_.push_back({position, node});
  }
  return true;
}

// Takes the pinned cells away from the other positions. Returns whether any had one.
bool Candidates::reserve_pins() {
  bool changed = false;
  auto pin = pins_.begin();
  for (int position = 0; position < length(); ++position) {
    if (pin != pins_.end() && pin->position == position) {
      ++pin;
      continue;
    }
    const NodeSet set = at(position);
    for (std::size_t i = 0; i < words_; ++i) {
      changed |= (set[i] & pinned_[i]) != 0;
      set[i] &= ~pinned_[i];
    }
  }
  return changed;
}

}  // namespace gridwalk::search

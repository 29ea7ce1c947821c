#include "core/boggle/pack/attempt.h"

#include <algorithm>

namespace gridwalk::pack {

bool Attempt::is_spoiled(std::span<const Face> faces) {
  constexpr std::uint64_t kStepsPerCell = 16;
  if (!request.is_spoiled) return false;
  budget.spend(kStepsPerCell * faces.size());
  return request.is_spoiled(shape.size, faces);
}

bool Attempt::offends_at(std::uint32_t cell, std::span<const Face> faces,
                         std::span<const Path> paths) {
  constexpr std::uint64_t kStepsOfLines = 32;
  if (request.offensive == nullptr) return false;
  budget.spend(kStepsOfLines);
  return request.offensive->any_through(cell, shape.size, faces, paths);
}

bool Attempt::finish(std::vector<Path> paths) {
  layout = {shape.size, std::vector<Face>(shape.size.cells()), std::move(paths)};
  for (std::size_t n = 0; n < words.size(); ++n) {
    for (std::size_t i = 0; i < words[n].size(); ++i)
      layout.faces[layout.paths[n][i]] = words[n][i];
  }
  if (is_spoiled(layout.faces)) return false;
  // Other paths on the same faces, or another filler, might have done.
  const auto is_clean = [this](auto cell) {
    return !offends_at(cell, layout.faces, layout.paths) &&
           (request.filler == nullptr || fill(cell));
  };
  const bool is_finished = std::ranges::all_of(shape.cells, is_clean);
  has_skipped = has_skipped || !is_finished;
  return is_finished;
}

// Where common letters all spoil the board, a rare one may not.
bool Attempt::fill(std::uint32_t cell) {
  constexpr int kRolls = 20;
  const auto fits = [&](Face face) {
    layout.faces[cell] = face;
    return !is_spoiled(layout.faces) && !offends_at(cell, layout.faces, layout.paths);
  };
  if (layout.faces[cell] != kBlankFace) return true;
  for (int roll = 0; roll < kRolls; ++roll) {
    if (fits(request.filler->roll(random))) return true;
  }
  std::vector<Face> faces = request.filler->faces();
  random.shuffle(faces);
  return std::ranges::any_of(faces, fits);
}

}  // namespace gridwalk::pack

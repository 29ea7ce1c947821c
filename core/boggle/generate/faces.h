// The faces that a generated Boggle board is made of, and how each list reads them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "core/boggle/game/board.h"
#include "core/boggle/game/lexicon.h"
#include "core/random.h"

namespace gridwalk::generate {

using Face = std::uint16_t;
constexpr Face kBlankFace = 0;  // a hole

// The faces as tiles of one Lexicon, which must outlive it.
struct Palette {
  const boggle::Lexicon* lexicon = nullptr;
  boggle::Board faces;  // one row, with a tile for each face

  // `board` was last painted by this palette, or is new.
  void paint(Size size, std::span<const Face> cells, boggle::Board& board) const {
    if (board.tiles.empty()) board.long_tiles = faces.long_tiles;
    board.size = size;
    board.tiles.resize(cells.size());
    std::transform(cells.begin(), cells.end(), board.tiles.begin(),
                   [this](Face face) { return faces.tiles[face]; });
  }
};

// Faces with the weight of each.
class Die {
 public:
  void add(Face face, std::uint64_t weight = 1) {
    faces_.push_back(face);
    ends_.push_back((ends_.empty() ? 0 : ends_.back()) + weight);
  }

  Face roll(Random& random) const {
    const std::uint64_t point = random.below(ends_.back());
    std::size_t side = 0;
    for (const std::uint64_t end : ends_) side += end <= point ? 1 : 0;
    return faces_[side];
  }

  const std::vector<Face>& faces() const { return faces_; }

  bool has(Face face) const {
    return std::find(faces_.begin(), faces_.end(), face) != faces_.end();
  }

 private:
  std::vector<Face> faces_;
  std::vector<std::uint64_t> ends_;
};

}  // namespace gridwalk::generate

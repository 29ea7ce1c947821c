// What the packer is asked for, and what it gives. Plain values.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/boggle/generate/faces.h"
#include "core/shape.h"
#include "core/straight_words.h"

namespace gridwalk::pack {

using generate::Face;
using generate::kBlankFace;
using generate::Shape;

constexpr int kMostSide = 32;
constexpr std::size_t kMostCells = std::size_t{kMostSide} * kMostSide;  // holes too

using Word = std::vector<Face>;  // never empty, and no face is blank
using Path = Places;

struct Request {
  // The words, once for each way in which tiles can spell them. A board needs only one way.
  std::vector<std::vector<Word>> spellings;
  Neighbours neighbours = Neighbours::kEight;

  // The words cover the board, with paths that neither meet nor cross, and each lies on only one
  // set of cells.
  bool tile = false;
  std::optional<std::size_t> span{};  // of tiled words, the one that touches two opposite sides

  // Whether a board, on which a blank is a hole, spells what it must not. More faces never mend it.
  std::function<bool(Size, std::span<const Face>)> is_spoiled{};

  // If given, none of its words is in a line, unless along the path of a word that is packed.
  const StraightWords* offensive = nullptr;

  const generate::Die* filler = nullptr;  // of spare cells; without it they stay blank
};

struct Layout {
  Size size;
  std::vector<Face> faces;
  std::vector<Path> paths;  // of each word, as places among the faces
};

enum class Status { kFound, kNone, kUndecided };

struct Packed {
  Status status = Status::kUndecided;
  Layout layout{};
  bool minimal = false;  // if the size was free: every rectangle with fewer cells is ruled out
};

}  // namespace gridwalk::pack

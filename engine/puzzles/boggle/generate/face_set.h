// The faces that boards are generated from, as text: those of dice, or the letters of a list.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/boggle/generate/faces.h"
#include "core/straight_words.h"
#include "engine/puzzles/boggle/game.h"

namespace gridwalk::boggle {

class FaceSet {
 public:
  // A built-in set by name, or else what read_dice() gave. Both throw UsageError.
  static FaceSet of_dice(const std::string& name, const std::string& of_file, const Game& game);
  static std::string read_dice(const TextInput& file);

  // One die with the list's letters, equally likely or as frequent as in the list. A letter that
  // makes up under 1 in 2,000 of the list, such as é in English, is never rolled.
  static FaceSet of_letters(const Alphabet& alphabet, bool uniform);

  static bool is_built_in(std::string_view name);

  const std::vector<generate::Die>& dice() const { return dice_; }
  std::size_t size() const { return texts_.size(); }

  // That of a cell's text. A new one is on no die. Throws UsageError past a limit.
  generate::Face face(const std::string& text);

  // Tells sets apart in a checkpoint.
  const std::string& description() const { return description_; }

  // Throws UsageError for a face that is no tile.
  generate::Palette palette(const Game& game) const;

  // Finds offensive words in the straight lines of such boards.
  StraightWords offensive_lines(QTile q) const;

  // Replaces `text` with a board of these faces. Returns whether each cell is one ASCII byte.
  bool write_board(Size size, std::span<const generate::Face> cells, std::string& text) const;

 private:
  void add_die(std::string_view sides, QTile q, bool is_turkish);

  std::vector<std::string> texts_{"."};  // as cells of a board
  std::vector<generate::Die> dice_;
  std::string description_;
};

}  // namespace gridwalk::boggle

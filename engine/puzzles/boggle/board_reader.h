// Turns the text of a Boggle board into tiles of one Game. One BoardReader a thread; the Game must
// outlive it.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <unordered_map>

#include "core/boggle/game/board.h"
#include "engine/base/buffer.h"
#include "engine/puzzles/boggle/game.h"
#include "engine/records/record/record.h"

namespace gridwalk::boggle {

class BoardReader {
 public:
  explicit BoardReader(const Game& game);

  // Returns what is wrong with the record, or nothing. If `text` is given, the board is appended
  // to it as results show it: in lower case, with one spelling for each kind of tile.
  std::string_view read(const Record& record, Board& board, Buffer* text = nullptr);

  std::string_view error_key() const { return error_key_; }  // as Record::error_key

  // Of a cell that read() refuses only because the rules give its letter no value.
  bool lacks_value(std::string_view cell) { return meaning_of(cell).lacks_value; }

 private:
  // What the text of a cell means.
  struct Meaning {
    bool allowed = true;
    Tile tile = kHole;  // kFirstLongTile stands for `long_tile`
    LongTile long_tile;
    std::string text;
    bool lacks_value = false;
  };

  bool read_plain(const Record& record, Board& board, Buffer* text) const;
  bool read_cells(const Record& record, Board& board, Buffer* text);
  bool read_bonuses(std::string_view bonus, Board& board);
  const Meaning& meaning_of(std::string_view cell);
  Meaning work_out(std::string_view cell) const;

  const Game& game_;
  std::array<Meaning, 256> of_byte_;
  std::array<std::uint32_t, 256> tile_of_byte_{};
  std::unordered_map<std::string, Meaning> of_text_;
  std::string error_;
  std::string_view error_key_;
};

// Why an answer is missing.
std::string_view failure_message(Failure failure);

}  // namespace gridwalk::boggle

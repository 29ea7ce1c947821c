#include "engine/puzzles/boggle/board_reader.h"

#include <fmt/format.h>

#include "core/utf8.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/records/record/cells.h"

namespace gridwalk::boggle {
namespace {

// In tile_of_byte_, above the tile.
constexpr std::uint32_t kIsLong = 1 << 30;
constexpr std::uint32_t kIsForbidden = 1U << 31;

// Zero for a byte that is no mark.
constexpr auto kBonusOfMark = [] {
  std::array<Bonus, 256> bonuses{};
  bonuses.fill({0, 0});
  bonuses['.'] = {1, 1};
  bonuses['d'] = {2, 1};
  bonuses['t'] = {3, 1};
  bonuses['D'] = {1, 2};
  bonuses['T'] = {1, 3};
  return bonuses;
}();

}  // namespace

BoardReader::BoardReader(const Game& game) : game_(game) {
  tile_of_byte_.fill(kIsForbidden);
  for (char byte = ' '; byte <= '~'; ++byte) {
    const Meaning& meaning = of_byte_[byte] = work_out({&byte, 1});
    if (meaning.allowed)
      tile_of_byte_[byte] = meaning.tile | (meaning.tile == kFirstLongTile ? kIsLong : 0);
  }
  // Its lower case is not ASCII, so a board with it is not plain.
  if (game.folding().turkish) tile_of_byte_['I'] = kIsForbidden;
}

std::string_view BoardReader::read(const Record& record, Board& board, Buffer* text) {
  error_key_ = {};
  if (record.null_board) return "the board is null";
  board.reset(record.size);
  const bool read =
      (record.plain && read_plain(record, board, text)) || read_cells(record, board, text);
  if (!read) return error_;
  if (record.bonus.empty()) return {};
  if (game_.has_bonuses()) return read_bonuses(record.bonus, board) ? std::string_view() : error_;
  if (game_.is_first(Game::Notice::kIdleBonus)) {
    log_warning("bonuses count for nothing, since these rules have no letter values; see {}",
                option_name("rules"));
  }
  return {};
}

// False for a forbidden cell, which is left to read_cells().
bool BoardReader::read_plain(const Record& record, Board& board, Buffer* text) const {
  const int cols = record.size.cols;
  const auto* next = reinterpret_cast<const unsigned char*>(record.board.data());
  Tile* out = board.tiles.data();
  std::uint32_t all = 0;
  const auto read_rows = [&](auto length) {
    for (const Tile* const end = out + board.tiles.size(); out != end;
         out += length, next += length + 1) {
      for (int col = 0; col < length; ++col) {
        const std::uint32_t tile = tile_of_byte_[next[col]];
        all |= tile;
        out[col] = static_cast<Tile>(tile);
      }
    }
  };
  // Rows of the usual boards are too short to repay a loop.
  cols == 4   ? read_rows(std::integral_constant<int, 4>())
  : cols == 5 ? read_rows(std::integral_constant<int, 5>())
              : read_rows(cols);
  if ((all & kIsForbidden) != 0) return false;
  // No other byte spells several letters.
  if ((all & kIsLong) != 0) board.long_tiles.push_back(of_byte_['q'].long_tile);
  if (text == nullptr) return true;
  text->end_at(std::transform(record.board.begin(), record.board.end(),
                              text->room(record.board.size()), [](char c) {
                                return c == '_' ? '.' : c == '*' ? '?' : ascii_lower(c);
                              }));
  return true;
}

bool BoardReader::read_cells(const Record& record, Board& board, Buffer* text) {
  Tile* out = board.tiles.data();
  std::string_view rest = record.board;
  for (int row = 0; row < record.size.rows; ++row) {
    std::string_view cells = take_row(rest);
    if (text != nullptr && row > 0) text->append('/');
    for (int col = 0; col < record.size.cols; ++col) {
      const std::string_view cell = take_cell(cells, Puzzle::kCells);
      const Meaning& meaning = meaning_of(cell);
      if (!meaning.allowed || meaning.lacks_value) {
        error_ = fmt::format("row {}, column {} is '{}': {}", row + 1, col + 1, cell,
                             meaning.allowed ? "the rules give it no value; add one to the "
                                               "letter_values of a rules file"
                                             : "not a letter, a hole (.) or a wildcard (?)");
        return false;
      }
      const bool is_long = meaning.tile == kFirstLongTile;
      *out++ = is_long ? board.intern(meaning.long_tile) : meaning.tile;
      if (text != nullptr) text->append(meaning.text);
      if (board.long_tiles.size() > kMaxLongTiles) {
        error_ = fmt::format("the board is past the limit of {} different tiles of several letters",
                             kMaxLongTiles);
        return false;
      }
    }
  }
  return true;
}

bool BoardReader::read_bonuses(std::string_view bonus, Board& board) {
  if (bonus.ends_with('/')) bonus.remove_suffix(1);
  const GridView grid{bonus.data(), board.size};
  bool fits = bonus.size() == grid.length();
  board.bonuses.resize(board.tiles.size());
  Bonus* out = board.bonuses.data();
  for (int row = 0; fits && row < board.size.rows; ++row) {
    for (int col = 0; fits && col < board.size.cols; ++col, ++out) {
      const char mark = grid.at({row, col});
      *out = kBonusOfMark[static_cast<unsigned char>(mark)];
      fits = mark != '/';
      if (out->word != 0 || !fits) continue;
      error_key_ = "bonus";
      error_ =
          fmt::format("row {}, column {} of the bonus is not one of . d t D T", row + 1, col + 1);
      return false;
    }
    fits = fits && (row + 1 == board.size.rows || grid.at({row, board.size.cols}) == '/');
  }
  if (!fits) {
    error_key_ = "bonus";
    error_ = fmt::format("the bonus is not {} rows of {} cells, as the board is", board.size.rows,
                         board.size.cols);
  }
  return fits;
}

const BoardReader::Meaning& BoardReader::meaning_of(std::string_view cell) {
  constexpr std::size_t kMostRemembered = 1 << 14;
  if (cell.size() == 1 && cell[0] >= ' ' && cell[0] <= '~') return of_byte_[cell[0]];
  if (of_text_.size() > kMostRemembered) of_text_.clear();
  const auto [place, fresh] = of_text_.try_emplace(std::string(cell));
  if (fresh) place->second = work_out(cell);
  return place->second;
}

BoardReader::Meaning BoardReader::work_out(std::string_view cell) const {
  if (cell == "." || cell == "_") return {true, kHole, {}, "."};
  if (cell == "?" || cell == "*") return {true, kWildcard, {}, "?"};
  const QTile q = game_.rules().q;
  Meaning meaning;
  meaning.text = game_.folding().lowered(cell);
  if (meaning.text == "qu" && q == QTile::kQu) meaning.text = "q";
  const bool q_with_u = meaning.text == "q" && q != QTile::kPlain;
  const std::string key = q_with_u ? "qu" : game_.folding().key(cell);
  if (!q_with_u && key != match_key(meaning.text, false) &&
      game_.is_first(Game::Notice::kAccentedTile)) {
    log_warning("the tile '{0}' is played as '{1}'; if it is a letter of its own, give {2} {0}",
                meaning.text, key, option_name("distinct"));
  }
  if (count_cells(meaning.text) > 1) meaning.text = "[" + meaning.text + "]";

  std::string& letters = meaning.long_tile.letters;
  for (std::string_view left = key; !left.empty();) {
    const char32_t point = take_code_point(left);
    meaning.allowed = meaning.allowed && is_letter(point);
    const Letter letter = game_.lexicon().alphabet().letter(point);
    meaning.lacks_value |= letter != kNoLetter && game_.rules().lacks_value(point);
    letters += static_cast<char>(letter);
  }
  constexpr auto kUnlisted = static_cast<char>(kNoLetter);
  meaning.long_tile.first_alone = q_with_u && q == QTile::kEither;
  if (meaning.long_tile.first_alone && letters.back() == kUnlisted) letters.pop_back();
  if (!letters.empty() && letters.find(kUnlisted) == std::string::npos) {
    meaning.tile = letters.size() > 1 ? kFirstLongTile : static_cast<Letter>(letters[0]);
  }
  return meaning;
}

std::string_view failure_message(Failure failure) {
  return failure == Failure::kOutOfSteps
             ? "the search ran out of steps: too many wildcards or repeated letters for this list"
             : "the score is past the limit of 2^53";
}

}  // namespace gridwalk::boggle

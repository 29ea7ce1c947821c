#include "engine/puzzles/boggle/generate/face_set.h"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <sstream>

#include "core/limits.h"
#include "core/utf8.h"
#include "engine/base/errors.h"
#include "engine/base/unicode.h"
#include "engine/io/text_stream.h"
#include "engine/puzzles/boggle/board_reader.h"
#include "engine/puzzles/boggle/puzzle.h"
#include "engine/records/record/cells.h"
#include "engine/records/record/row_syntax.h"

namespace gridwalk::boggle {
namespace {

constexpr std::size_t kMostFaces = 4096;

constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kBuiltInDice{{
    {"new",
     "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY "
     "DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNUQu HLNNRZ"},
    {"classic",
     "AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BIFORX "
     "DENOSW DKNOTU EEFHIY EGINTV EGKLUY EHINPS ELPSTU GILRUW"},
    {"big",
     "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ "
     "CCENST CEIILT CEILPT CEIPST DDHNOT DHHLOR DHLNOR DHLNOR EIIITT "
     "EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU"},
    {"master",
     "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ "
     "CCNSTW CEIILT CEILPT CEIPST DDLNOR DHHLOR DHHNOT DHLNOR EIIITT "
     "EMOTTT ENSSSU FIPRSY GORRVW HIPRRY NOOTUW OOOTTU"},
    {"super-big",
     "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN "
     "AEILMN AEINOU AFIRSY AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST "
     "CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS EIILST EILPST EIO### "
     "EMOTTT ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU"},
    {"french",
     "AAEIOT ABILRT ABJMOQ ACDEMP ACELRS ADENVZ AFIORX AIMORS "
     "DENOST EEFHIS EGINTV EGLNUY EHINRS EILRUW EKNOTU ELPSTU"},
}};

bool starts_with_capital(std::string_view text) { return is_capital(take_code_point(text)); }

bool starts_with_small_letter(std::string_view text) {
  const char32_t point = take_code_point(text);
  return is_letter(point) && !is_capital(point);
}

// In "A,B,Qu" the commas part faces, and in "AAEEGN,ABBJOO" they part dice.
std::string without_commas(std::string line) {
  if (line.find_first_of(",;") == std::string::npos) return line;
  std::ranges::replace(line, ';', ',');
  std::erase(line, '"');
  std::string faces;
  std::size_t single_faces = 0;
  bool is_in_capital = false;
  std::istringstream fields(line);
  for (std::string field; std::getline(fields >> std::ws, field, ',');) {
    field.erase(field.find_last_not_of(" \t") + 1);
    const std::size_t cells = count_cells(field, Puzzle::kCells);
    single_faces += cells == 1 || is_dice_tile(field) ? 1 : 0;
    // A small letter would go on with a face that starts with a capital.
    const bool needs_brackets =
        cells > 1 ? field.find_first_of(" \t") == std::string::npos
                  : is_in_capital && cells == 1 && starts_with_small_letter(field);
    faces += needs_brackets ? "[" + field + "]" : field;
    if (cells > 0) is_in_capital = starts_with_capital(field);
  }
  std::ranges::replace(line, ',', ' ');
  return single_faces > 0 ? faces : line;
}

std::optional<std::string_view> built_in_dice(std::string_view wanted) {
  for (const auto& [name, dice] : kBuiltInDice) {
    if (name == wanted) return dice;
  }
  return std::nullopt;
}

}  // namespace

std::string FaceSet::read_dice(const TextInput& file) {
  if (std::error_code ignored; !file.bytes && !std::filesystem::exists(file.name, ignored)) {
    std::string names;
    for (const auto& [name, dice] : kBuiltInDice) names += fmt::format(", {}", name);
    throw UsageError("dice",
                     fmt::format("{} is not a file, nor one of {}", file.name, names.substr(2)));
  }
  std::string text;
  std::istringstream lines(read_small_file(file));
  for (std::string line; std::getline(lines, line);) {
    if (line != "#" && !line.starts_with("# "))
      text.append(without_commas(to_nfc(line))).append("\n");
  }
  return text;
}

FaceSet FaceSet::of_dice(const std::string& name, const std::string& of_file, const Game& game) {
  FaceSet set;
  const auto built_in = built_in_dice(name);
  std::istringstream dice(built_in ? std::string(*built_in) : of_file);
  for (std::string sides; dice >> sides;) {
    set.add_die(sides, game.rules().q, game.folding().turkish && !built_in);
    set.description_ += sides + " ";
    if (count_cells(sides, Puzzle::kCells) < 2) {
      throw UsageError(
          fmt::format("{}: the die '{}' has one face. Write a die as AAEEGN, with "
                      "spaces or line ends between dice",
                      name, sides));
    }
  }
  if (set.dice_.empty()) throw UsageError(fmt::format("{} has no dice", name));
  return set;
}

bool FaceSet::is_built_in(std::string_view name) { return built_in_dice(name).has_value(); }

FaceSet FaceSet::of_letters(const Alphabet& alphabet, bool uniform) {
  constexpr std::uint64_t kRarest = 2000;
  auto letters = alphabet.entries();
  std::sort(letters.begin(), letters.end(), [](auto a, auto b) { return a.point < b.point; });
  std::uint64_t total = 0;
  for (const auto& letter : letters) total += letter.uses;

  FaceSet set;
  set.description_ = uniform ? "uniform" : "list";
  generate::Die& die = set.dice_.emplace_back();
  for (const auto& letter : letters) {
    if (is_mark(letter.point)) continue;
    std::string text;
    append_code_point(text, letter.point);
    const generate::Face face = set.face(text);
    if (letter.uses * kRarest >= total) die.add(face, uniform ? 1 : letter.uses);
  }
  if (set.texts_.size() == 1) throw UsageError("the word list has no letter that can be a tile");
  return set;
}

// A capital starts a face, and small letters after it belong to it.
void FaceSet::add_die(std::string_view sides, QTile q, bool is_turkish) {
  generate::Die& die = dice_.emplace_back();
  while (!sides.empty()) {
    std::string side(take_cell(sides, Puzzle::kCells));
    while (!side.empty() && starts_with_capital(side) && !sides.empty() &&
           starts_with_small_letter(sides)) {
      side += take_cell(sides, Puzzle::kCells);
    }
    side = to_lower(is_turkish ? with_turkish_i(side) : side);
    if (side == "qu" && q != QTile::kPlain) side = "q";
    if (side == "#" || side == "_") side = ".";
    die.add(face(count_cells(side) == 1 ? side : "[" + side + "]"));
  }
}

generate::Face FaceSet::face(const std::string& text) {
  const auto place = std::find(texts_.begin(), texts_.end(), text) - texts_.begin();
  if (place == std::ssize(texts_)) texts_.push_back(text);
  if (texts_.size() > kMostFaces) {
    throw UsageError(fmt::format("the dice are past the limit of {} different faces", kMostFaces));
  }
  return static_cast<generate::Face>(place);
}

generate::Palette FaceSet::palette(const Game& game) const {
  generate::Palette palette{&game.lexicon(), {}};
  BoardReader reader(game);
  Board one;
  for (const std::string& text : texts_) {
    Record record;
    record.board = reader.lacks_value(text) ? "." : std::string_view(text);  // no word has it
    record.size = {1, 1};
    if (text.find('/') != std::string::npos || !reader.read(record, one).empty()) {
      throw UsageError("dice", fmt::format("the face '{}' is not a letter, # or ?", text));
    }
    const bool is_long = !one.long_tiles.empty();
    palette.faces.tiles.push_back(is_long ? palette.faces.intern(one.long_tiles[0]) : one.tiles[0]);
  }
  return palette;
}

StraightWords FaceSet::offensive_lines(QTile q) const {
  std::vector<std::string> letters;
  for (std::string_view text : texts_) {
    letters.emplace_back(text == "q" && q == QTile::kQu ? "qu" : take_cell(text, Puzzle::kCells));
  }
  return gridwalk::offensive_lines(std::move(letters));
}

bool FaceSet::write_board(Size size, std::span<const generate::Face> cells,
                          std::string& text) const {
  text.clear();
  for (int row = 0; row < size.rows; ++row) {
    if (row > 0) text += '/';
    for (const generate::Face face :
         cells.subspan(static_cast<std::size_t>(row) * size.cols, size.cols)) {
      const std::string& cell = texts_[face];
      cell.size() == 1 ? text += cell[0] : text += cell;
    }
  }
  return text.size() == GridView{nullptr, size}.length();
}

}  // namespace gridwalk::boggle

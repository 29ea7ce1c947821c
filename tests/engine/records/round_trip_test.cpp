// Random boards, written in every form and saved in every way, read back as the same boards.

#include <gtest/gtest.h>

#include <array>
#include <functional>

#include "tests/engine/records/read_back.h"

namespace gridwalk::saved {
namespace {

using CellRows = std::vector<Texts>;

CellRows random_cell_rows(Random& random, Puzzle puzzle, Size size) {
  const std::array<Texts, 3> cells_of_puzzle = {
      Texts{"a", "b", "c", "d", "s", "t", "?", ".", "é", "ж", "Qu", "Th"},
      Texts{"a", "b", "c", "d", "=", "@", "é", "ж", "q\u0301", "字", "😀"},
      Texts{"X", "O", "x", "o"}};
  Texts cells = cells_of_puzzle[static_cast<int>(puzzle)];
  if (random.chance(0.5)) cells.resize(4);
  CellRows rows(size.rows, Texts(size.cols));
  for (Texts& row : rows) {
    for (std::string& cell : row) cell = random.pick(cells);
  }
  return rows;
}

std::string joined_by(const Texts& parts, const std::string& separator) {
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : separator) + part;
  return text;
}

// Each row, with `between` its cells. Touching tiles need their brackets.
Texts rows_with(const CellRows& board, const std::string& between = "") {
  Texts rows;
  for (Texts row : board) {
    for (std::string& cell : row) {
      if (between.empty() && (cell == "Qu" || cell == "Th")) cell.insert(0, "[").append("]");
    }
    rows.push_back(joined_by(row, between));
  }
  return rows;
}

std::string slashed(const CellRows& board) { return joined_by(rows_with(board), "/"); }

struct Spelling {
  std::string before;
  std::function<std::string(const CellRows&)> write;
  std::string between = "\n";
  std::string after = "\n";
  bool needs_size = false;
};

std::vector<Spelling> every_spelling() {
  const auto grid = [](const std::string& between) {
    return Spelling{"", [=](const CellRows& b) { return joined_by(rows_with(b, between), "\n"); },
                    "\n\n"};
  };
  const auto csv = [](const std::string& delimiter) {
    return Spelling{"n" + delimiter + "Board\n",
                    [=](const CellRows& b) { return "1" + delimiter + "\"" + slashed(b) + "\""; }};
  };
  const auto object = [](const CellRows& b) { return R"({"board": ")" + slashed(b) + "\"}"; };
  const auto strings = [](const CellRows& b) {
    return "[\n \"" + joined_by(rows_with(b), "\",\n \"") + "\"\n]";
  };
  const auto wrapped = [](const CellRows& b) {
    return "[[\"" + joined_by(rows_with(b), "\"],[\"") + "\"]]";
  };
  const auto cells = [](const CellRows& b) {
    return "[[\"" + joined_by(rows_with(b, "\",\""), "\"],\n [\"") + "\"]]";
  };
  const auto sized = [](const CellRows& b) {
    return std::to_string(b.size()) + " " + std::to_string(b[0].size()) + "\n" +
           joined_by(rows_with(b, "  "), "\n");
  };
  return {{"", slashed},
          {"", [](const CellRows& b) { return joined_by(rows_with(b), " "); }},
          {"", [](const CellRows& b) { return joined_by(rows_with(b), ""); }, "\n", "\n", true},
          grid(""),
          grid(" "),
          grid(","),
          grid(";"),
          grid("\t"),
          {"", sized},
          csv(","),
          csv(";"),
          csv("\t"),
          {"", object},
          {"", strings},
          {"", wrapped},
          {"", cells},
          {"[", object, ",", "]"},
          {"[\n", cells, ",\n", "\n]\n"}};
}

std::string saved_somehow(std::string text, Random& random) {
  if (random.chance(0.3)) text = "Boards for 3 March\n\n" + text;
  if (random.chance(0.3)) text = "\n# tonight\n" + text;
  if (random.chance(0.3) && text.ends_with('\n')) text.pop_back();
  text = with_line_ends(
      text, random.pick(Texts{"\n", "\n", "\r\n", "\r", "\r\r\n", "  \n", "\n# note\n"}));
  text = random.pick(Texts{text, text, "\ufeff" + text, as_utf16(text), as_utf16(text, true)});
  switch (random.below(5)) {
    case 0:
      return as_gzip(text);
    case 1:
      return as_zstd(text);
    case 2:
      return in_pieces(text, random, 12);
    default:
      return text;
  }
}

TEST(RoundTrip, EveryFormReadsBackHoweverItIsSavedBatchedOrResumed) {
  const std::vector<Spelling> spellings = every_spelling();
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    Random random(seed);
    const Spelling& spelling = spellings[seed % spellings.size()];
    const auto puzzle = static_cast<Puzzle>(random.below(3));
    InputOptions options = options_for(puzzle);
    options.words_given = true;
    const auto random_size = [&] { return Size{random.between(2, 8), random.between(2, 8)}; };
    if (spelling.needs_size) options.size = random_size();

    Texts expected;
    Texts written;
    for (int count = random.between(1, 5); count > 0; --count) {
      const CellRows board = random_cell_rows(random, puzzle, options.size.value_or(random_size()));
      expected.push_back(slashed(board));
      written.push_back(spelling.write(board));
    }
    const std::string text =
        spelling.before + joined_by(written, spelling.between) + spelling.after;
    const File file(saved_somehow(text, random));

    const auto records = read_files({file.path()}, options, random.between(1, 6));
    Texts boards;
    for (const ReadRecord& record : records) boards.push_back(record.text);
    ASSERT_EQ(boards, expected) << "seed " << seed << "\n" << text;
    ASSERT_EQ(read_resuming({file.path()}, options), records) << "seed " << seed << "\n" << text;
  }
}

}  // namespace
}  // namespace gridwalk::saved

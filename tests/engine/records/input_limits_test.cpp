// At each limit a record is read; past it comes an error that names the limit, and the next record.

#include <gtest/gtest.h>

#include "core/limits.h"
#include "tests/engine/records/expectations.h"

namespace gridwalk::saved {
namespace {

testing::AssertionResult refuses_only_the_first(const Texts& texts, std::string_view limit) {
  if (texts.size() == 2 && texts[1] == "XO/OX") return is_refused({texts[0]}, limit);
  return testing::AssertionFailure() << testing::PrintToString(texts).substr(0, 400);
}

TEST(InputLimits, TheLongestSidesAreRead) {
  const std::string row(kMaxSide, 'X');
  const std::string column = repeated("X/", kMaxSide - 1) + "X";
  EXPECT_EQ(regions(row + "/" + row + "\n" + column + "\n"), (Texts{row + "/" + row, column}));
  EXPECT_EQ(regions(repeated("X ", kMaxSide) + "\n\n" + repeated("X\n", kMaxSide)),
            (Texts{row, column}));
}

TEST(InputLimits, ALongerSideIsRefusedInEveryForm) {
  for (const std::size_t side : {kMaxSide + 1, 3'000'000}) {
    const std::string row(side, 'X');
    for (const std::string& file : {
             row + "/\nXO/OX\n",
             row + "\nXO/OX\n",
             row + "\n\nXO\nOX\n",
             repeated("X/", side) + "\nXO/OX\n",
             repeated("X\n", side / 100 + kMaxSide) + "\nXO\nOX\n",
             std::to_string(side) + " 1\nX\n\nXO\nOX\n",
             R"({"board":[")" + row + "\"]}\n\"XO/OX\"\n",
             "[" + repeated("[\"X\"],", kMaxSide) + "[\"X\"]]\n\"XO/OX\"\n",
             "n,board\n1," + row + "\n2,XO/OX\n",
         }) {
      EXPECT_TRUE(refuses_only_the_first(regions(as_zstd(file)), "limit of 16384"))
          << file.substr(0, 40);
    }
    EXPECT_TRUE(refuses_only_the_first(boggle(row + "\nXO/OX\n"), "limit of 16384"));
  }
}

TEST(InputLimits, DeepJsonIsRefusedClosedOrNot) {
  const auto nested = [](std::size_t depth) {
    return R"({"board":"a","x":)" + repeated("[", depth - 1) + repeated("]", depth - 1) + "}\n";
  };
  EXPECT_EQ(boggle(nested(kMaxJsonDepth)), Texts{"a"});
  for (const std::string& deep :
       {nested(kMaxJsonDepth + 1), nested(300'000), repeated("[", 300'000) + "\n"}) {
    EXPECT_TRUE(refuses_only_the_first(boggle(deep + "{\"board\":\"XO/OX\"}\n"), "limit of 64"));
  }
}

TEST(InputLimits, ALongTileOrWordIsRefused) {
  const std::string tile = "[" + std::string(kMaxTileLetters, 'a') + "]";
  EXPECT_EQ(boggle(tile + "/\n"), Texts{tile});
  EXPECT_TRUE(is_refused(boggle("[a" + tile.substr(1) + "/\n"), "limit of 16"));
  const std::string word(kMaxSearchWordLetters + 1, 'a');
  EXPECT_TRUE(refuses_only_the_first(search("[\"a\"]\n\"" + word + "\"\n\"XO/OX\"\n"),
                                     "limit of 16777216"));
}

TEST(InputLimits, ACommentMayBeOfAnyLength) {
  const std::string comment = "#" + std::string(kMaxRowBytes + 1, '.') + "\n";
  EXPECT_EQ(boggle(comment + "ab/cd\n" + comment + "ef/gh\n"), (Texts{"ab/cd", "ef/gh"}));
}

// Blanks after each row make the record large while the board stays small.
TEST(InputLimits, AVeryLargeRecordIsBuiltOverItsOwnText) {
  constexpr std::size_t kRows = 65;
  const std::string blanks(kRewriteInPlaceBytes / (kRows - 1), ' ');
  const std::string json =
      R"({"id":7,"word":"ab","board":[)" + repeated("\"ab\"," + blanks, kRows) + R"(["c","d"]]})";
  const File file(json);
  RecordReader reader({file.path()}, options_for(Puzzle::kSearch));
  RecordParser parser(options_for(Puzzle::kSearch));
  RawBatch batch;
  ASSERT_TRUE(reader.read(batch, 1, 1));
  const Record& record = parser.parse(batch, 0);
  EXPECT_EQ(summary_of(record), repeated("ab/", kRows) + "cd id=7 <ab>");
  EXPECT_EQ(record.board.data(), batch.bytes.data() + batch.spans[0].offset);
}

}  // namespace
}  // namespace gridwalk::saved

// Telling the forms apart, and titles from records.

#include <gtest/gtest.h>

#include "engine/base/errors.h"
#include "tests/engine/records/expectations.h"

namespace gridwalk::saved {
namespace {

std::string log_of_reading(std::string_view bytes, InputOptions options) {
  const CapturedLog log;
  options.quiet = false;
  read_texts(bytes, options);
  return log.text();
}

std::string block_of(std::size_t rows, std::size_t cols) {
  return repeated(std::string(cols, 'a') + "\n", rows);
}

TEST(FormDetection, ABracketAndALetterOpenATile) {
  EXPECT_EQ(boggle("[th]e/at\n"), Texts{"[th]e/at"});
  EXPECT_EQ(boggle("[éa]b\ncd\n"), Texts{"[éa]b/cd"});
  EXPECT_EQ(boggle("[\"th\",\"at\"]\n"), Texts{"th/at"});
  EXPECT_EQ(boggle("\"ab/cd\"\n"), Texts{"ab/cd"});
}

TEST(FormDetection, ASplitLineIsARowOnlyIfEveryPieceIsACell) {
  EXPECT_EQ(boggle("a Qu\nTH b\n"), Texts{"a[Qu]/[TH]b"});
  EXPECT_EQ(boggle("he in\nan er\n"), Texts{"[he][in]/[an][er]"});
  EXPECT_EQ(boggle("he it\nan or\n"), (Texts{"he/it", "an/or"}));
}

TEST(FormDetection, TheUserOrASizeLineDecidesFirst) {
  EXPECT_EQ(boggle("abcdefghijkl\n", InputForm::kAuto, Size{3, 4}), Texts{"abcd/efgh/ijkl"});
  EXPECT_EQ(boggle("abcdefghijkl\n", InputForm::kGrid), Texts{"abcdefghijkl"});
  EXPECT_EQ(boggle("abcd\nefgh\n", InputForm::kLines), (Texts{"ab/cd", "ef/gh"}));
  EXPECT_EQ(boggle(block_of(9, 9), InputForm::kAuto, Size{3, 3}).size(), 9);
  EXPECT_EQ(boggle(block_of(9, 9), InputForm::kAuto, Size{9, 9}).size(), 1);
  EXPECT_EQ(boggle("9 9\n" + block_of(9, 9)).size(), 1);
  EXPECT_EQ(boggle("2 3\nabcdef\n"), Texts{"abc/def"});
  EXPECT_EQ(boggle("2 3\nabcdef\nghijkl\n"), (Texts{"abc/def", "ghi/jkl"}));
  EXPECT_EQ(regions("XXXOOO\nOOOXXX\n", InputForm::kAuto, Size{2, 3}),
            (Texts{"XXX/OOO", "OOO/XXX"}));
}

TEST(FormDetection, MistypedFirstBoardsAreBadRecordsAndTheRestAreRead) {
  for (const std::string slip : {"abcdefgh\n", "abcdefghij\n"}) {
    EXPECT_EQ(outcomes(boggle(slip + "abcdefghi\n")), (Texts{"error", "abc/def/ghi"}));
    for (const std::size_t bad : {1, 2, 5}) {
      Texts expected(bad, "error");
      expected.emplace_back("abc/def/ghi");
      EXPECT_EQ(outcomes(boggle(repeated(slip, bad) + "abcdefghi\n", InputForm::kAuto, Size{3, 3})),
                expected);
    }
  }
  for (const InputForm form : {InputForm::kAuto, InputForm::kLines}) {
    EXPECT_EQ(outcomes(boggle("abc xude fgh\nabc de fgh\nabc def ghi\n", form)),
              (Texts{"error", "error", "abc/def/ghi"}));
  }
  EXPECT_EQ(boggle("daily\ngames\nabcdefghi\n", InputForm::kAuto, Size{3, 3}),
            Texts{"abc/def/ghi"});
}

TEST(FormDetection, ACommentInTheShapeOfARowIsRefused) {
  EXPECT_TRUE(
      mentions(message_of<UsageError>([] { search("#..\n.#.\n"); }), "line 1 may be a comment"));
  EXPECT_TRUE(is_refused(search("...\n#..\n...\n"), "line 2 may be a comment"));
  EXPECT_EQ(outcomes(search("ab\ncd\n\n#a\nbc\n\nef\ngh\n")), (Texts{"ab/cd", "error", "ef/gh"}));
  EXPECT_EQ(search("# top\n...\n# middle\n...\n"), Texts{".../..."});
  EXPECT_EQ(search("# day 1\na b c d\ne f g h\n"), Texts{"abcd/efgh"});
  EXPECT_EQ(search("#1\nab\ncd\n", InputForm::kAuto, Size{2, 2}), Texts{"ab/cd"});
}

TEST(FormDetection, FlatLinesAreRowsForSearchAndRegions) {
  EXPECT_EQ(search("abcdefghi\nabcdefghi\n"), Texts{"abcdefghi/abcdefghi"});
  EXPECT_EQ(regions("XOXOXOXOXOXO\n"), Texts{"XOXOXOXOXOXO"});
}

TEST(FormDetection, FlatBoggleBlocksOfEveryShapeFollowTheRule) {
  for (const std::size_t cols : {1, 4, 8, 9, 10, 12, 16, 17, 20, 25, 30, 36}) {
    for (const std::size_t rows : {1, 2, 4, 5, 8, 9, 10, 16, 20, 21, 25, 36, 73}) {
      SCOPED_TRACE(std::to_string(rows) + "x" + std::to_string(cols));
      const bool is_square = cols == 9 || cols == 16 || cols == 25 || cols == 36;
      const bool is_oblong = cols == 12 || cols == 20 || cols == 30;
      const bool looks_like_grid =
          std::max(rows, cols) <= std::max<std::size_t>(8, 2 * std::min(rows, cols));
      if (is_square ? rows == cols : is_oblong || !looks_like_grid) {
        EXPECT_THROW(boggle(block_of(rows, cols)), UsageError);
      } else {
        EXPECT_EQ(boggle(block_of(rows, cols)).size(), is_square ? rows : 1);
      }
    }
  }
}

TEST(FormDetection, AmbiguityNamesTheWaysOut) {
  const std::string message = message_of<UsageError>([] { boggle("Title\n\nperslatesind\n"); });
  EXPECT_TRUE(mentions(message, "with size ROWSxCOLS"));
  EXPECT_TRUE(mentions(message, "or input_format lines|grid"));
  EXPECT_TRUE(mentions(message, "line 3"));
}

TEST(FormDetection, WarnsWhenSquareBoardsMightBeAGrid) {
  const InputOptions options = options_for(Puzzle::kBoggle);
  EXPECT_TRUE(mentions(log_of_reading(block_of(10, 16), options), "10 lines of 16 cells"));
  EXPECT_FALSE(mentions(log_of_reading(block_of(40, 16), options), "warning"));
}

TEST(FormDetection, EveryTitleIsSkippedAboveEveryForm) {
  const Texts titles = {"Boards for 3 March\n\n",
                        "Boards for 3 March\n",
                        "Boards\n",
                        "Boards\n\n",
                        "Word Game\n\n",
                        "BOGGLE BOARDS\n\n",
                        "Saturdays\n\n",
                        "Round 1\nby Ann, 2024\n\n",
                        "boards:\n",
                        "Boards\n======\n",
                        "\"Spring, again\",\n,\n",
                        "sep=,\n"};
  const Texts bodies = {"XOX/OXO/XXX\n",           "XOX OXO XXX\n",
                        "XOX\nOXO\nXXX\n",         "X O X\nO X O\nX X X\n",
                        "3 3\nXOX\nOXO\nXXX\n",    "{\"board\":\"XOX/OXO/XXX\"}\n",
                        "n,board\n1,XOX/OXO/XXX\n"};
  for (const Puzzle puzzle : {Puzzle::kBoggle, Puzzle::kSearch, Puzzle::kRegions}) {
    for (const std::string& title : titles) {
      for (const std::string& body : bodies) {
        EXPECT_EQ(read_texts(title + body, options_for(puzzle)), Texts{"XOX/OXO/XXX"})
            << static_cast<int>(puzzle) << ": " << title << body;
      }
    }
  }
}

TEST(FormDetection, ALoneRowAboveAnotherFormIsATitle) {
  EXPECT_EQ(boggle("BOGGLE\n\nab/cd\n"), Texts{"ab/cd"});
  EXPECT_EQ(boggle("boards\nperslatgsineters\n"), Texts{"pers/latg/sine/ters"});
  EXPECT_EQ(boggle("BOGGLE\nA B\nC D\n"), Texts{"AB/CD"});
  EXPECT_EQ(search("PUZZLES\n\nab/cd\n"), Texts{"ab/cd"});
  EXPECT_EQ(boggle("abc\n\nde\nfg\n"), (Texts{"abc", "de/fg"}));
}

TEST(FormDetection, TheLogNamesTheTitleAndTheForm) {
  const std::string log =
      log_of_reading(as_gzip("\nMy boards\nab/cd\n"), options_for(Puzzle::kBoggle));
  EXPECT_TRUE(mentions(log, "line 2 as a title: \"My boards\""));
  EXPECT_TRUE(mentions(log, "as lines (a board a line), UTF-8, gzip"));
}

TEST(FormDetection, ALineWithASlashOrBracketIsNeverATitle) {
  EXPECT_EQ(outcomes(boggle("abc/de\nab/cd\n")), (Texts{"error", "ab/cd"}));
  EXPECT_EQ(outcomes(boggle("Boards 3/4/2024\n\nab\ncd\n")), (Texts{"error", "ab/cd"}));
  EXPECT_EQ(outcomes(boggle("Title\nBoards {new}\n{\"board\":\"ab/cd\"}\n")),
            (Texts{"error", "ab/cd"}));
  EXPECT_EQ(outcomes(regions("Week [1],\nn,board\n1,XO/OX\n")), (Texts{"error", "XO/OX"}));
}

TEST(FormDetection, ASlipInTheTopRowIsNotATitle) {
  for (const char* grid :
       {"PER\nLATG\nSINE\nTERS\n", "P E R\nL A T G\nS I N E\n", "P ER S\nL A T G\n",
        "a bc d\ne f g h\n", "Ch a b\nd e f\n", "PERS\nL ATG\nSINE\n", "PERS\nL A T\nS I N E\n",
        "Per\nLatg\nSine\nTers\n"}) {
    EXPECT_EQ(outcomes(boggle(grid)), Texts{"error"}) << grid;
  }
  EXPECT_EQ(regions("000\nXOX\nXXX\n"), Texts{"000/XOX/XXX"});
  EXPECT_EQ(regions("000\n000\nXOX\n"), Texts{"000/000/XOX"});
  EXPECT_EQ(boggle("ab1 def ghi\nab/cd\n"), (Texts{"ab1/def/ghi", "ab/cd"}));
  EXPECT_EQ(boggle("Pers\nLatg\n"), Texts{"Pers/Latg"});
}

TEST(FormDetection, WithNoValidRecordNothingIsATitle) {
  EXPECT_EQ(outcomes(boggle("this is no board\nnor is this one\n")), (Texts{"error", "error"}));
  EXPECT_EQ(boggle("Cat\n"), Texts{"Cat"});
  EXPECT_EQ(boggle("Word Game\n"), Texts{"Word/Game"});
  EXPECT_EQ(boggle("\n# nothing\n\n"), Texts{});
}

TEST(FormDetection, TheWordBoardMayBeAHeaderOrARow) {
  EXPECT_EQ(boggle("board\nab/cd\nabcd\n"), (Texts{"ab/cd", "ab/cd"}));
  EXPECT_EQ(boggle("board\n"), Texts{});
  EXPECT_EQ(boggle("board\ngames\n"), Texts{"board/games"});
  EXPECT_EQ(boggle("Board\nPERS\nLATG\n"), Texts{"PERS/LATG"});
  EXPECT_THROW(boggle("id,grid\n1,ab/cd\n", InputForm::kCsv), UsageError);
}

TEST(FormDetection, ASymbolIsNeitherACommentNorABlank) {
  InputOptions options = options_for(Puzzle::kRegions);
  options.symbols = "#.";
  EXPECT_EQ(read_texts("###\n#.#\n###\n", options), Texts{"###/#.#/###"});
  options.symbols = "# ";
  EXPECT_EQ(read_texts("## \n   \n # \n", options), Texts{"## /   / # "});
}

TEST(FormDetection, DigitsMayBeCellsOrASize) {
  InputOptions options = options_for(Puzzle::kRegions);
  options.symbols = "10";
  EXPECT_EQ(read_texts("1 1\n1 0\n", options), Texts{"11/10"});
  EXPECT_EQ(read_texts("1 1\n\n0 0\n", options), (Texts{"11", "00"}));
  EXPECT_EQ(read_texts("2 2\n1 1\n1 0\n", options), Texts{"11/10"});
  EXPECT_EQ(read_texts("11 10\n10 11\n", options), (Texts{"11/10", "10/11"}));
  EXPECT_EQ(search("1 2\n3 4\n5 6\n"), Texts{"12/34/56"});
}

}  // namespace
}  // namespace gridwalk::saved

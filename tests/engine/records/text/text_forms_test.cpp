// The lines, grid and CSV forms.

#include <gtest/gtest.h>

#include "tests/engine/records/expectations.h"

namespace gridwalk::saved {
namespace {

TEST(LinesForm, MixesItsThreeSpellings) {
  EXPECT_EQ(boggle("abc/def/ghi\nabc def ghi\nabcdefghi\na b c / d e f / g h i\n"),
            Texts(4, "abc/def/ghi"));
}

TEST(LinesForm, ATrailingSlashMakesOneRow) {
  EXPECT_EQ(boggle("abcdefghi/\nab/cd/\na/\n"), (Texts{"abcdefghi", "ab/cd", "a"}));
}

TEST(LinesForm, NamesWhatIsWrong) {
  EXPECT_TRUE(is_refused(boggle("abcd/abc\n"), "row 2 has 3 cells, expected 4"));
  EXPECT_TRUE(is_refused(boggle("ab/c/def\n"), "row 2 has 1 cell, expected 2"));
  EXPECT_TRUE(is_refused(boggle("ab//cd\n"), "row 2 is empty"));
  EXPECT_TRUE(is_refused(boggle("a[th/cd\n"), "row 1, cell 2 opens a tile"));
  EXPECT_TRUE(is_refused(boggle("a[]/cd\n"), "empty tile"));
  EXPECT_TRUE(is_refused(search("ab/c\x01\n"), "U+0001"));
  EXPECT_TRUE(is_refused(boggle("abcde\n", InputForm::kLines), "or give size"));
  EXPECT_TRUE(is_refused(boggle("abcde\n", InputForm::kAuto, Size{2, 3}), "2x3"));
}

TEST(LinesForm, RowsOfAGridAmongTheLinesAreNotBoards) {
  EXPECT_EQ(outcomes(boggle("ab/cd\nPERS\nP E R S\n")), (Texts{"ab/cd", "error", "error"}));
}

TEST(LinesForm, ALetterWithItsMarksIsOneCell) {
  EXPECT_EQ(search("e\u0301q\u0301/ab\n"), Texts{"éq\u0301/ab"});
  EXPECT_EQ(search("[a]/bcd\n"), Texts{"[a]/bcd"});
}

TEST(GridForm, TakesWhatSpreadsheetsAndWebPagesAdd) {
  EXPECT_EQ(boggle("a,b,,\nc,d,,\n,,,\n\"e\";\"f\"\n"), (Texts{"ab/cd", "ef"}));
  EXPECT_EQ(boggle("  a\u00a0b\n# note\n  c, d\n"), Texts{"ab/cd"});
  EXPECT_TRUE(is_refused(boggle("a,b,c\nd,,f\n"), "row 2, cell 2 is empty"));
}

TEST(GridForm, ASizeLineIsChecked) {
  EXPECT_EQ(boggle("2 2\n\nab\ncd\n1 2\ne f\n"), (Texts{"ab/cd", "ef"}));
  EXPECT_TRUE(is_refused(boggle("2 2\nab\ncd\nef\n"), "is 3x2, but its first line says 2x2"));
  EXPECT_TRUE(is_refused(search("3 2\na b\nc d\n"), "is 2x2"));
  EXPECT_EQ(boggle("2 2\na Qu c d\n"), Texts{"a[Qu]/cd"});
}

TEST(GridForm, BoardsOfAGivenSizeNeedNoBlankLine) {
  EXPECT_EQ(boggle("abc\ndef\nghi\njkl\n", InputForm::kAuto, Size{2, 3}),
            (Texts{"abc/def", "ghi/jkl"}));
  EXPECT_TRUE(
      is_refused(boggle("abc\ndef\nghi\n", InputForm::kAuto, Size{2, 3}), "but size says 2x3"));
}

TEST(GridForm, TilesOffTheDiceNeedACertainForm) {
  EXPECT_TRUE(is_refused(boggle("a b\nCh d\n"), "\"Ch\""));
  EXPECT_EQ(boggle("a b\n[Ch] d\n"), Texts{"ab/[Ch]d"});
  EXPECT_EQ(boggle("Ch b\nc d\n", InputForm::kGrid), Texts{"[Ch]b/cd"});
  EXPECT_EQ(boggle("3 1\nQu\na\nTh\n"), Texts{"[Qu]/a/[Th]"});
  EXPECT_TRUE(is_refused(search("a Qu\nc d\n"), "not one character"));
}

TEST(GridForm, AFlatBoardAmongGridsIsNotARow) {
  EXPECT_EQ(outcomes(boggle("ab\ncd\n\nperslatgsineters\n\nef/gh\n")),
            (Texts{"ab/cd", "error", "ef/gh"}));
}

TEST(CsvForm, ReadsTheColumnsThatThePuzzleKnows) {
  constexpr std::string_view kFile = "Word, ID, score, Board, bonus\ncat, 7, 3, ab/cd, d./.T\n";
  EXPECT_EQ(boggle(kFile), Texts{"ab/cd id=\"7\" bonus=d./.T"});
  EXPECT_EQ(search(kFile), Texts{"ab/cd id=\"7\" <cat>"});
}

TEST(CsvForm, UndoesQuotesAndFormulaGuards) {
  EXPECT_EQ(search("n,board\n1,''=/\n"), Texts{"'="});
  EXPECT_EQ(search("id,board,word\r\n\"a,\"\"b\"\"\r\nc\",'=a/bc,'-x\r\n'x,\" a/b \",\r\n"),
            (Texts{R"(=a/bc id="a,\"b\"\nc" <-x>)", R"( a/b  id="'x")"}));
}

TEST(CsvForm, ABoardWithNoSlashIsASquareOrARow) {
  EXPECT_EQ(boggle("n,board\n1,abcd\n2,abcdef\n"), (Texts{"ab/cd", "abcdef"}));
  EXPECT_EQ(search("n,board\n1,abcd\n"), Texts{"abcd"});
  EXPECT_EQ(search("n,board\n1,abcdef\n", InputForm::kAuto, Size{3, 2}), Texts{"ab/cd/ef"});
}

TEST(CsvForm, ASlipCostsOneRecord) {
  EXPECT_EQ(outcomes(boggle("n,board\n1,\"ab/cd\n2,\"ef/gh\"\n3,ab,cd\n4\n5,ij/kl,,\n6,\"mn\n")),
            (Texts{"error", "ef/gh", "error", "error", "ij/kl", "error"}));
}

TEST(CsvForm, AnErrorLineOfOursIsABadRecordAndAnEmptyBoardIsNot) {
  EXPECT_EQ(outcomes(regions("index\tboard\terror\n0\t\t\n1\t\tno good\n")), (Texts{"", "error"}));
  EXPECT_TRUE(is_refused(regions("board,captured\n,error: no good\n"), "no board"));
  EXPECT_TRUE(is_refused(search("board\nerror: no good\n", InputForm::kCsv), "no board"));
}

TEST(CsvForm, JoinedFilesRepeatTheHeader) {
  EXPECT_EQ(boggle("\ufeffn,board\n1,ab/cd\n\ufeffn,board\n2,ef/gh\n"), (Texts{"ab/cd", "ef/gh"}));
}

}  // namespace
}  // namespace gridwalk::saved

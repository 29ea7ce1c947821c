// Tables and grids as databases, data frames and spreadsheets save them.

#include <gtest/gtest.h>

#include "tests/engine/records/expectations.h"

namespace gridwalk::saved {
namespace {

TEST(Tables, ARowThatStartsWithAHashIsARecord) {
  EXPECT_EQ(search("id,board\n#1,a/b\n# a note\n#b,c/d\n# 3,e/f\n#note\n"),
            (Texts{R"(a/b id="#1")", R"(c/d id="#b")", R"(e/f id="# 3")"}));
  EXPECT_EQ(search("#,board\n1,a/b\n"), Texts{"a/b"});
  EXPECT_EQ(search("#id\tboard\n#1\ta/b\n"), Texts{R"(a/b id="#1")"});
  EXPECT_EQ(search("board\n#a/bc\n"), Texts{"#a/bc"});
}

TEST(Tables, AMissingValueIsNoBoard) {
  for (const std::string mark : {"NULL", "None", "N/A", "NA", "NaN", "<NA>"}) {
    EXPECT_TRUE(is_refused(boggle("n,board\n1," + mark), "missing value")) << mark;
    EXPECT_TRUE(is_refused(search(R"({"board":")" + mark + "\"}"), "missing value")) << mark;
    EXPECT_TRUE(mentions(boggle("ab/cd\n" + mark).at(1), "missing value")) << mark;
  }
  EXPECT_EQ(outcomes(search("n,board\n1,null\n2,n/a\n3,#N/A\n4,nan\n5,\\N\n")), Texts(5, "error"));
  EXPECT_EQ(boggle("n,board\n1,NU/LL\n2,N/A/\n"), (Texts{"NU/LL", "N/A"}));
}

TEST(Tables, ANullKeyIsAnAbsentOne) {
  EXPECT_EQ(search(R"({"board":"a/b","word":"a","words":null})"), Texts{"a/b <a>"});
  EXPECT_EQ(search(R"({"board":"a/b","word":null,"words":["a"]})"), Texts{"a/b <a>"});
  EXPECT_EQ(search(R"({"board":"a/b","words":null})"), Texts{"a/b"});
  InputOptions options = options_for(Puzzle::kSearch);
  options.words_given = true;
  EXPECT_EQ(read_texts(R"({"board":"a/b","word":null})", options), Texts{"a/b"});
}

TEST(Tables, TotalsAndCodeFencesAreNoRecords) {
  EXPECT_EQ(search("day,board,score\nmon,a/b,3\nTotal,,3\n"), Texts{"a/b"});
  EXPECT_EQ(search("day,board,score\nmon,a/b,3\nWeek 1 Total,,3\nAverage,,3\n"), Texts{"a/b"});
  EXPECT_EQ(search("day,board\nTotal,a/b\nTotal,ab\n"), (Texts{"a/b", "ab"}));
  for (const char* const fenced : {"abc\ndef", "abc/def", "board\nabc/def", R"(["abc","def"])"}) {
    EXPECT_EQ(search("```text\n" + std::string(fenced) + "\n```\n"), Texts{"abc/def"}) << fenced;
  }
}

TEST(Tables, TheDefaultNamesOfColumnsAreNoRow) {
  for (const char* const bytes :
       {"\"V1\",\"V2\",\"V3\"\na,b,c\nd,e,f\n", "0,1,2\na,b,c\nd,e,f\n"}) {
    EXPECT_EQ(boggle(bytes), Texts{"abc/def"}) << bytes;
  }
}

TEST(Tables, EmptyCellsNeverShiftAGrid) {
  for (const char* const bytes :
       {"a\tb\t\r\n\tc\td\r\n", "a\t\tb\nc\td\t\n", " ab\ncd \n", R"({"board":" ab\ncd "})"}) {
    EXPECT_EQ(outcomes(boggle(bytes)), Texts{"error"}) << bytes;
  }
  for (const char* const bytes : {"\ta\tb\t\n\tc\td\n", "  ab\ncd\n", "a\t\tb\nc\t\td\n"}) {
    EXPECT_EQ(boggle(bytes), Texts{"ab/cd"}) << bytes;
  }
}

TEST(Tables, WideBlanksAreBlanks) {
  for (const char* const bytes :
       {"う\u3000み\nや\u3000ま\n", "\u3000うみ\u3000\n\u3000やま\n", "うみ\u3000やま",
        "う\u3000み/や\u2009ま", "う\u2003み\nや\u202fま\n", "board\nうみ\u3000やま\n"}) {
    EXPECT_EQ(search(bytes), Texts{"うみ/やま"}) << bytes;
  }
  InputOptions options = options_for(Puzzle::kRegions);
  options.symbols = "■\u3000";
  EXPECT_EQ(read_texts("■\u3000\n\u3000■\n", options), Texts{"■\u3000/\u3000■"});
}

}  // namespace
}  // namespace gridwalk::saved

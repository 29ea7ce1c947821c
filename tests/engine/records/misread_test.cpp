// Boards as people really store them: each is read rightly, or its cause is named.

#include <gtest/gtest.h>

#include "engine/base/errors.h"
#include "engine/base/wording.h"
#include "tests/engine/records/expectations.h"

namespace gridwalk::saved {
namespace {

constexpr Size kTwoByTwo{2, 2};

std::string complaints_about(std::string_view bytes, InputOptions options) {
  const CapturedLog log;
  set_log_level(LogLevel::kWarning);
  options.quiet = false;
  std::string errors;
  try {
    for (const std::string& text : read_texts(bytes, options))
      errors += text.starts_with("error") ? text : "";
  } catch (const UsageError& error) {
    errors = error.what();
  }
  return log.text() + errors;
}

std::string complaints_about(std::string_view bytes, Puzzle puzzle = Puzzle::kBoggle) {
  return complaints_about(bytes, options_for(puzzle));
}

TEST(Misreads, SplitCellsOnOneLineAreASquareBoggleBoard) {
  for (const char* const bytes :
       {"a b c d e f g h i\n", "a, b, c, d, e, f, g, h, i", "a\tb\tc\td\te\tf\tg\th\ti\n",
        "Boards\n'a';'b';'c';'d';'e';'f';'g';'h';'i'\n", "board\n\"a,b,c,d,e,f,g,h,i\"\n",
        R"(["a","b","c","d","e","f","g","h","i"])",
        "{'board': ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i']}"}) {
    EXPECT_EQ(boggle(bytes), Texts{"abc/def/ghi"}) << bytes;
  }
  EXPECT_EQ(boggle(R"(["Qu","b","c","d"])"), Texts{"[Qu]b/cd"});
  EXPECT_EQ(boggle("a b\nc d\n\nQu b c d e f g h i\n"), (Texts{"ab/cd", "[Qu]bc/def/ghi"}));
}

TEST(Misreads, SuchLinesAreABoardEachUnlessTheirBlockIsGridLike) {
  const std::string line = "a b c d e f g h i\n";
  for (const std::size_t lines : {2, 4, 19, 300}) {
    EXPECT_EQ(boggle(repeated(line, lines)), Texts(lines, "abc/def/ghi"));
  }
  EXPECT_EQ(boggle(repeated(line, 9)), Texts{repeated("abcdefghi/", 8) + "abcdefghi"});
  for (const std::size_t lines : {5, 18}) {
    EXPECT_TRUE(is_refused(boggle(repeated(line, lines)), "rows or whole boards"));
  }
  EXPECT_EQ(outcomes(boggle("b c d e f g h i\n" + line + line)),
            (Texts{"error", "abc/def/ghi", "abc/def/ghi"}));
  EXPECT_EQ(boggle(line, InputForm::kGrid), Texts{"abcdefghi"});
  EXPECT_EQ(boggle(line, InputForm::kAuto, Size{1, 9}), Texts{"abcdefghi"});
  EXPECT_EQ(boggle(line + "\na b\nc d\n"), (Texts{"abc/def/ghi", "ab/cd"}));
  EXPECT_EQ(search(line), Texts{"abcdefghi"});
}

TEST(Misreads, ASizeShapesTheFlatBoardsOfAnyPuzzle) {
  for (const char* const bytes :
       {"1 0 0 1\n1 1 1 0\n", "[1,0,0,1]\n[1,1,1,0]", "[[1,0,0,1],[1,1,1,0]]",
        "board\n\"1,0,0,1\"\n\"[1, 1, 1, 0]\""}) {
    EXPECT_EQ(regions(bytes, InputForm::kAuto, kTwoByTwo), (Texts{"10/01", "11/10"})) << bytes;
  }
}

TEST(Misreads, QuIsOneCellWhereOnlyThatMakesABoard) {
  for (const char* const bytes :
       {"Quab/cde/fgh", "Quab cde fgh", "Quabcdefgh", "Quab\ncde\nfgh", "3 3\nQuab\ncde\nfgh",
        R"(["Quab","cde","fgh"])", R"({"board":"Quabcdefgh"})", "board,note\nQuabcdefgh,quiz"}) {
    EXPECT_EQ(boggle(bytes), Texts{"[Qu]ab/cde/fgh"}) << bytes;
  }
  EXPECT_EQ(boggle("abc\ndQue\nfgh"), Texts{"abc/d[Qu]e/fgh"});
  EXPECT_EQ(boggle(repeated("quabcdefgh\n", 10)), Texts{repeated("quabcdefgh/", 9) + "quabcdefgh"});
  EXPECT_EQ(boggle("qua/bcd"), Texts{"qua/bcd"});
  EXPECT_TRUE(is_refused(boggle("quabc/de"), "expected 5"));
  EXPECT_TRUE(is_refused(search("Qua/bc"), "expected 3"));
}

TEST(Misreads, StatementsAndPythonGiveTheirBoardAndWord) {
  for (const char* const bytes :
       {R"(board = [["A","B"],["C","D"]], word = "AB")",
        "Example 1:\n\nInput: board = [\"AB\",\"CD\"], words = [\"AB\"]\nOutput: true\n",
        "board =\n[[\"A\",\"B\"],[\"C\",\"D\"]]\nword =\n\"AB\"\n",
        "[['A', 'B'],\n ['C', 'D']]\n'AB'\n",
        "board = [\n  ['A', 'B'],\n  ['C', 'D'],\n]\nword = 'AB'\n",
        "{'board': 'AB/CD', 'word': 'AB', 'x': [None, True, '}']}",
        "board,word\n\"[['A', 'B'], ['C', 'D']]\",AB\n", "board,word\n\"A B\r\nC D\",AB\n",
        R"({"board": "[\"AB\", \"CD\"]", "word": "AB"})",
        R"({"board": "AB\nCD\n", "word": "AB"})"}) {
    EXPECT_EQ(search(bytes), Texts{"AB/CD <AB>"}) << bytes;
    EXPECT_EQ(complaints_about(bytes, Puzzle::kSearch).empty(), bytes[0] != 'E') << bytes;
  }
  EXPECT_EQ(regions("Input: board = [\"XO\",\"OX\"]\nOutput: [\"XX\",\"XX\"]\n"), Texts{"XO/OX"});
}

TEST(Misreads, StatementsResumeAtAnyRecord) {
  const File file(repeated("Input: board = [['A']], word = 'A'\nOutput: true\n", 3));
  const InputOptions options = options_for(Puzzle::kSearch);
  EXPECT_EQ(read_files({file.path()}, options).size(), 3);
  EXPECT_EQ(read_resuming({file.path()}, options), read_files({file.path()}, options));
}

TEST(Misreads, AStrayFirstLineCostsOneRecord) {
  for (const std::string stray :
       {"// saved on Monday\n", "/* boards */\n", "[2024-01-05] started\n", "[+] started\n",
        "[1/3] loading\n", "[ OK ] saved\n", "{{title}}\n", "{oops\n", "https://x.org/a/b\n"}) {
    for (const char* const records :
         {"{\"board\":\"ab/cd\"}\n", "board\nab/cd\n", "ab\ncd\n", "ab/cd\n"}) {
      EXPECT_EQ(outcomes(search(stray + records)), (Texts{"error", "ab/cd"})) << stray << records;
    }
  }
}

TEST(Misreads, ABracketedRemarkOnItsOwnIsBadJson) {
  EXPECT_TRUE(is_refused(search("{a/b}\n"), "not valid JSON"));
}

TEST(Misreads, ATitleIsNotTakenForAHeaderOrARow) {
  EXPECT_EQ(search("Boards, March\n{\"board\":\"ab/cd\",\"word\":\"ab\"}\n"), Texts{"ab/cd <ab>"});
  EXPECT_EQ(search("42\nboard,word\nab/cd,ab\n"), Texts{"ab/cd <ab>"});
}

// Real JSON is answered at once on a pipe, so the lines after it have no say in the form.
TEST(Misreads, AStrayLineOfRealJsonIsNamedAndCanBeOverruled) {
  for (const auto& [records, form] : {std::pair{"board,id\nab/cd,\n", InputForm::kCsv},
                                      std::pair{"ab/cd\n", InputForm::kLines}}) {
    const std::string bytes = "{\"version\": 2}\n" + std::string(records);
    EXPECT_TRUE(mentions(complaints_about(bytes), option_name("input_format")));
    EXPECT_EQ(outcomes(boggle(bytes, form)), (Texts{"error", "ab/cd"})) << bytes;
  }
}

TEST(Misreads, TheProseOfAStatementIsSkippedUpToTheNextValue) {
  const std::string example = "Input: board = [['A']], word = 'A'\nOutput: true\n";
  const std::string prose =
      "Explanation:\n\nIt is there.\n" + example + "Constraints:\n\nm == board.length\n1 <= m\n";
  EXPECT_EQ(search(example + prose + example + prose), Texts(4, "A <A>"));
  EXPECT_EQ(outcomes(search(example + prose + "{}")), (Texts{"A <A>", "A <A>", "error"}));
  const File file(example + prose + example + prose);
  const InputOptions options = options_for(Puzzle::kSearch);
  EXPECT_EQ(read_resuming({file.path()}, options), read_files({file.path()}, options));
}

TEST(Misreads, TwoColumnsOfDigitsAreNotCutAtEachPair) {
  InputOptions options = options_for(Puzzle::kRegions);
  options.symbols = "10";
  EXPECT_EQ(read_texts("1 1\n1 0\n1 1\n", options), Texts{"11/10/11"});
}

TEST(Misreads, TheCauseIsNamed) {
  for (const auto& [bytes, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"P1\n2 2\n1 0\n0 1\n", "PBM"},
           {"{{'a','b'},\n {'c','d'}};\n", "Java"},
           {"char[][] board = {\n", "Java"},
           {"[[1 0]\n [0 1]]\n", "numpy"},
           {"1.0 0.0\n0.0 1.0\n", "decimals"},
           {"3x3\na b c\nd e f\ng h i\n", "size header"},
           {",0,1\n0,a,b\n1,c,d\n", "index"},
           {"abcdefghi: 12\n", "beside the board"},
           {"ab/cd word\n", "beside the board"},
           {"abc-def\nghi-jkl\n", "punctuation"},
           {R"({"board":"a b/c d"})", "read as cells"},
           {"board,word\nab/cd,\"['ab']\"\n", "is a list"},
           {"a b\n\nc d\n", "blank line"},
           {"board\n\"ab cde\"\n", "blanks are cells"},
           {R"(["a","b","c","d"])", "--size"},
           {"2 2\nab\ncd\nword\n", "--word"},
           {"###\n#.#\n", "no record"}}) {
    const std::string wanted = cause[0] == '-' ? option_name(cause + 2) : cause;
    EXPECT_TRUE(mentions(complaints_about(bytes, Puzzle::kSearch), wanted)) << bytes;
  }
  EXPECT_TRUE(is_refused(boggle("Ll a n\nx Ch x\n"), option_name("input_format")));
  EXPECT_TRUE(is_refused(boggle(R"({"grid":"ab/cd"})"), option_name("board_column")));
}

TEST(Misreads, ADoubtIsRaisedOnceAndCleanFilesRaiseNone) {
  EXPECT_EQ(std::ranges::count(complaints_about(repeated("abc\n\nabcd\n\n", 50)), '\n'), 1);
  for (const char* const bytes : {"ab/cd\n", "abc/\n", "2 2\nab\ncd\n", "a,b\nc,d\n", "ab cd\n",
                                  "id,board\n1,ab/cd\n", "[[1,0],[0,1]]", "123\n456\n",
                                  "1 2 3\n4 5 6\n", "abcdefghi,abcdefghi\nabcdefghi,abcdefghi\n"}) {
    EXPECT_EQ(complaints_about(bytes, Puzzle::kSearch), "") << bytes;
  }
}

TEST(Misreads, WhatOnlyLooksLikeABoardIsNotSolved) {
  for (const char* const bytes : {"abc-def\nghi-jkl\n", ",0,1\n0,a,b\n1,c,d\n", "a b\n\nc d\n"}) {
    EXPECT_THROW(search(bytes), UsageError) << bytes;
  }
  EXPECT_EQ(search("abc-def\nghi-jkl\n", InputForm::kGrid), Texts{"abc-def/ghi-jkl"});
  EXPECT_EQ(search("board\nab cd\n"), Texts{"ab/cd"});
  const std::string flat = R"("abcdefghi",)";
  EXPECT_EQ(boggle("[" + flat + R"("abcdefghi"])"), Texts(2, "abc/def/ghi"));
  EXPECT_TRUE(
      is_refused(boggle("[" + repeated(flat, 5) + R"("abcdefghi"])"), "rows or whole boards"));
}

TEST(Misreads, ColumnsAndKeysCanBeNamed) {
  InputOptions options = options_for(Puzzle::kSearch);
  for (const char* const bytes :
       {"day,Tiles,target\nmonday,ab/cd,ab\n", "tiles\ttarget\nab/cd\tab\n", "n,día2\n1,ab/cd\n"}) {
    EXPECT_TRUE(
        mentions(message_of<UsageError>([&] { search(bytes); }), option_name("board_column")));
  }
  options.board_column = "tiles";
  options.word_column = "target";
  EXPECT_EQ(read_texts("board,Tiles,target\n1,ab/cd,ab\n", options), Texts{"ab/cd <ab>"});
  EXPECT_TRUE(mentions(message_of<UsageError>([&] { read_texts("tiles,word\na,a\n", options); }),
                       "no column \"target\""));
  EXPECT_EQ(read_texts(R"({"board":1,"tiles":"ab/cd","target":"ab"})", options),
            Texts{"ab/cd <ab>"});
}

}  // namespace
}  // namespace gridwalk::saved

// pack --straight: the word searches of puzzle books.
#include <set>

#include "tests/support/program_test.h"

namespace gridwalk {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing_support::json_field;

class StraightPack : public testing_support::ProgramTest {
 protected:
  StraightPack() {
    box.write("zoo.txt", "Giraffe\nPolar bear\nzebra\nkangaroo\notter\nsea-lion\nkoala\nZEBRA\n");
  }

  // They are checked too, and left in sheets.jsonl.
  std::vector<std::string> sheets(const std::string& options,
                                  const std::string& records = "") const {
    box.write("sheets.jsonl", output_of(pack + options, records));
    EXPECT_EQ(output_of("gridwalk verify search sheets.jsonl --fields ok | sort -u"),
              "{\"ok\":true}\n")
        << options;
    return lines_of("cat sheets.jsonl");
  }

  std::string error_of(const std::string& options, const std::string& records = "") const {
    const auto ran = box.run(pack + options + " --budget 1000000", records);
    EXPECT_EQ(ran.exit_code, 1) << options;
    return json_field(ran.lines().back(), "error");
  }

  // How many lines of those sheets spell any of the words.
  std::size_t count_of(const std::string& words) const {
    return lines_of(
               "grep -o '\"board\":\"[^\"]*\"' sheets.jsonl | sed 's/.*/{&}/' | "
               "gridwalk search --straight --found true " +
               words)
        .size();
  }

  const std::string pack = "gridwalk pack --straight --seed 1 ";
};

TEST_F(StraightPack, ASeedMakesWhatItAlwaysHas) {
  EXPECT_THAT(
      sheets("--word Cat --word 'sea lion' --word noon --secret 'Hi!'"),
      ElementsAre(
          R"({"index":0,"board":"htinacoe/noanniaa/tnacnoon/litnonnl/tnsnonot/sealioni/osnitson/eslinoot","directions":"e,se,s,sw,w,nw,n,ne","words":["cat","sealion","noon"],"paths":[[[2,3],[1,2],[0,1]],[[5,0],[5,1],[5,2],[5,3],[5,4],[5,5],[5,6]],[[2,7],[2,6],[2,5],[2,4]]],"spellings":["Cat","sea lion","noon"],"secret":"Hi!"})"));
}

TEST_F(StraightPack, EachWordIsThereOnceInAnyAlphabetAndFillerIsOfThatAlphabet) {
  for (const auto& [words, letters] : {std::pair{"level,noon,stop,pots,Straße", "a-zß"},
                                       {"θάλασσα,ΉΛΙΟΣ,κύμα", "α-ωάήύ"},
                                       {"שלום,חתול,כלב", "א-ת"},
                                       {"İzmir,IŞIK,çay", "a-zçış"},
                                       {"学校,老师,朋友,中国", "一-龥"},
                                       {"aa", "a-g"}}) {
    sheets(std::string("--count 20 --size 9x9 --word ") + words);
    EXPECT_EQ(output_of("gridwalk search --straight sheets.jsonl --fields occurrences | sort -u"),
              "{\"occurrences\":1}\n")
        << words;
    EXPECT_EQ(output_of(std::string("LC_ALL=C.UTF-8 grep -cP '\"board\":\"[/") + letters +
                        "]+\"' sheets.jsonl"),
              "20\n")
        << words;
  }
}

TEST_F(StraightPack, TheBankKeepsEverySpellingAndItsPunctuation) {
  EXPECT_THAT(sheets("--word \"were,we're,WERE,St. Louis,Eureka!\"")[0],
              AllOf(HasSubstr(R"("words":["were","stlouis","eureka"])"),
                    HasSubstr(R"("spellings":["were / we're","St. Louis","Eureka!"])")));
  EXPECT_THAT(error_of("--word H2O,cat"), HasSubstr("'2', which is not a letter"));
}

TEST_F(StraightPack, FitsSightWordsAndWordFamilies) {
  EXPECT_EQ(sheets("--count 30 --word a,I,at,to,it,in,on,no,is,and,the,he,she,go").size(), 30U);
  EXPECT_EQ(sheets("--count 30 --word cat,cats,catalog,scat,tac,at").size(), 30U);
}

TEST_F(StraightPack, FillerHasTheWordsOwnLettersUnlessAListIsGiven) {
  EXPECT_THAT(text_field(sheets("--word jukebox --word fuzzy --size 12x12")[0], "board"),
              testing::MatchesRegex("[jukeboxfzy/]+"));
  EXPECT_THAT(text_field(sheets("--word stone --size 12x12 --dict words.txt")[0], "board"),
              HasSubstr("h"));
  EXPECT_THAT(text_field(sheets("--word κύμα --size 12x12 --dict words.txt")[0], "board"),
              Not(HasSubstr("h")));
}

TEST_F(StraightPack, NoLineSpellsABlockedOrOffensiveWord) {
  const std::string options = "--word stairs,tails,salts --size 12x12 --count 50 ";
  sheets(options + "--offensive keep");
  EXPECT_GT(count_of("--word ass --word tit"), 20U);
  box.write("blocked.txt", "RAT\nll\nair\n");
  sheets(options + "--block blocked.txt");
  EXPECT_EQ(count_of("--word ass --word tit --word rat --word ll"), 0U);
  EXPECT_EQ(count_of("--word air"), 50U);
}

// In print they are the same.
TEST_F(StraightPack, AGreekWordIsNotThereAgainWithAnotherStress) {
  sheets("--word όνο --size 8x8 --count 30");
  EXPECT_EQ(count_of("--word ονο --word ονό --word όνό"), 30U);
}

TEST_F(StraightPack, TheSecretTakesTheFirstUnusedCellsEvenIfItHoldsAWord) {
  sheets("--word cat,dog,hen --size 7x7 --count 20 --secret \"A cat's class\"");
  EXPECT_THAT(sheets("--word abc --size 2x3 --directions e --secret 'x, y z'"),
              ElementsAre(testing::ContainsRegex("abc/xyz|xyz/abc")));
  expect_refusal(pack + "--word cat --secret 'Room 101'", "--secret: \"Room 101\" has a digit");
}

TEST_F(StraightPack, SheetsDifferAndDrawTheirWordsFromAPoolOfAnySize) {
  output_of("printf '%s\\n' w{a..z}{b..z}{a..c} antidisestablishmentarianism shit H2O > pool.txt");
  std::set<std::string> banks;
  const std::string options = "--words pool.txt --pick 6 --size 8x8 --count ";
  const std::vector<std::string> many = sheets(options + "40");
  for (const std::string& sheet : many) {
    EXPECT_THAT(json_field(sheet, "words"), testing::MatchesRegex(R"(\[("w...",?){6}\])"));
    banks.insert(json_field(sheet, "words"));
  }
  EXPECT_EQ(banks.size(), 40U);
  EXPECT_EQ(json_field(many[39], "sheet"), "40");
  EXPECT_THAT(sheets(options + "2"), ElementsAre(many[0], many[1]));
  EXPECT_THAT(box.run(pack + options + "1").log,
              AllOf(HasSubstr("1 word as too long"), HasSubstr("1 word as offensive"),
                    HasSubstr("1 word as not only letters")));
  EXPECT_THAT(error_of("--words <(grep -v 2 pool.txt)"),
              HasSubstr("limit of 1000; --pick draws some"));
  EXPECT_THAT(error_of("--words zoo.txt --pick 8"), HasSubstr("the 7 different words"));
  EXPECT_THAT(error_of("--word ab --size 1x2 --count 3"), HasSubstr("like earlier ones"));
}

TEST_F(StraightPack, ARecordThatCannotBeMadeSaysWhy) {
  EXPECT_THAT(error_of("--words zoo.txt --size 8x8"),
              HasSubstr("there is no 8x8 board: 'Polar bear' has 9 letters"));
  EXPECT_THAT(error_of("--word abc,bca,def,ghi --size 3x3"),
              HasSubstr("at most 3 of the 4 words fitted"));
  EXPECT_THAT(error_of("--word abc --size 1x4 --secret no"),
              HasSubstr("too few cells for the words and the secret"));
  EXPECT_THAT(error_of("", R"({"words":["cat"],"span":"cat"})"), HasSubstr("cannot set"));
  EXPECT_THAT(error_of("", R"({"words":["cat"],"directions":"up"})"), HasSubstr("is not easy"));
  for (const std::string option :
       {"--tile", "--rules big", "--q qu", "--min-length 2", "--size 1x256"})
    expect_refusal(pack + "--word cat " + option, "--straight");
  for (const std::string option : {"--pick 1", "--count 2", "--secret a", "--directions e"})
    expect_refusal("gridwalk pack --word cat " + option, "it needs --straight");
}

TEST_F(StraightPack, RecordsSetTheirOwnOptionsAndCaptionsAndSurviveATable) {
  box.write("sets.csv",
            "id,Title,clue,words,size,shape,directions,count,secret\n"
            "a,Pets,\"Small, furry\",\"cat, guinea pig\",10x10,,\"e, s\",2,yes\n"
            "b,,,\"ice cream,\",,xxxxxxxx/.xxxxxx.,,,\n");
  const std::vector<std::string> lines = sheets("sets.csv --size 12x12");
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_THAT(lines[1],
              AllOf(HasSubstr(R"("sheet":2,)"), HasSubstr(R"("directions":"e,s")"),
                    HasSubstr(R"("secret":"yes","title":"Pets","clue":"Small, furry"})")));
  EXPECT_THAT(lines[2], AllOf(testing::ContainsRegex(R"(/\.......\.")"), Not(HasSubstr("title"))));
  EXPECT_EQ(output_of(pack + "sets.csv --size 12x12 --format csv | gridwalk show --html --puzzles"),
            output_of("gridwalk show sheets.jsonl --html --puzzles"));
  EXPECT_THAT(output_of("gridwalk pack --seed 1 --keep title",
                        R"({"words":["cat"],"title":7,"clue":"Pet"})"),
              HasSubstr(R"("clue":"Pet","title":7})"));
}

TEST_F(StraightPack, TheBytesAreTheSameOnAnyThreadsKernelOrShards) {
  output_of(
      R"(for i in {1..30}; do echo '{"id":'$i',"words":["stone","notes","tone","onset"],"count":'$((i * i))'}'; done > sets.jsonl)");
  const std::string whole = output_of(pack + "sets.jsonl --threads 1 --kernel portable");
  EXPECT_EQ(output_of(pack + "sets.jsonl --threads 4"), whole);
  EXPECT_EQ(output_of("for i in 0 1 2; do " + pack +
                      "sets.jsonl --shard $i/3 -o part$i; done; gridwalk merge part?"),
            whole);
}

TEST_F(StraightPack, VerifyFindsWhatIsWrongWithASheet) {
  const auto faults_of = [this](const std::string& fields) {
    return json_field(
        box.run("gridwalk verify search", R"({"directions":"easy",)" + fields + "}").out, "faults");
  };
  const std::string cat = R"("words":["cat"],"paths":[[[0,0],[0,1],[0,2]]])";
  EXPECT_EQ(faults_of(R"("board":"cat/hix","secret":"Hi!",)" + cat), "");
  EXPECT_THAT(faults_of(R"("board":"cat/hix","secret":"no",)" + cat), HasSubstr("not the secret"));
  EXPECT_THAT(faults_of(R"("board":"cat/tac",)" + cat), HasSubstr("can also be read from [1,2]"));
  EXPECT_THAT(faults_of(R"("board":"cot/cat",)" + cat), HasSubstr("does not spell it"));
  EXPECT_THAT(faults_of(R"("board":"cat/god","words":["cat","dog"])"),
              HasSubstr(R"(dog\" is not on the board)"));
}

}  // namespace
}  // namespace gridwalk

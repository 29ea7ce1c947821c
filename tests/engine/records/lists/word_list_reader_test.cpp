#include "engine/records/lists/word_list_reader.h"

#include <gtest/gtest.h>

#include <set>

#include "core/limits.h"
#include "engine/base/errors.h"
#include "tests/engine/records/expectations.h"

namespace gridwalk::saved {
namespace {

Texts strings_of(const PackedStrings& packed) {
  Texts texts;
  for (std::size_t i = 0; i < packed.size(); ++i) texts.emplace_back(packed[i]);
  return texts;
}

class WordListReader : public testing::Test {
 protected:
  static LoadedList list(std::string_view bytes, const ListOptions& options = {}) {
    return read_word_list({{"w.txt", bytes}}, options);
  }
  static Texts words(std::string_view bytes, const ListOptions& options = {}) {
    return strings_of(list(bytes, options).words.spellings);
  }
  static std::string refusal(std::string_view bytes) {
    return message_of<UsageError>([&] { list(bytes); });
  }
  std::string log() const { return log_.text(); }

 private:
  CapturedLog log_;
};

TEST_F(WordListReader, TheSameWordsHoweverTheyAreSaved) {
  const std::string text = "café\ndog\n";
  for (const std::string& bytes :
       Texts{"dog\r\ncafé",
             "dog\rcafé\r",
             "\ufeff" + text,
             as_utf16(text),
             as_gzip(text),
             as_zstd(text),
             "\"\",\"x\"\n\"1\",\"café\"\n\"2\",\"dog\"\n",
             ",0\n0,café\n1,dog\n",
             "\"x\"\n\"café\"\n\"dog\"\n",
             "#,word\n#1,café\n#2,dog\n",
             "word,meaning\ncafé,\"a\nplace\nto sit\"\ndog,a pet\n",
             "1 café\n2 7up\n3 dog\n",
             "CAFÉ a place [n]\nDOG a pet [n]\n",
             "café\nice cream\ndog (pet)\n",
             "cafe\u0301\ndog\n",
             "CAFÉ\nDOG\nCAFÉ\n",
             "café 512\n\ndog 48\n",
             "# note\n\n  café  \n\ndog\n",
             "word,count\ncafé,512\n\"dog\";48\n,\n",
             "rank,word\n1,café\n2,\"dog\"\n",
             ",Word\r\n0,café\r\n1,dog\r\n",
             "note\tword\tcount\n\"a\tb\"\tcafé\t3\n\tdog\t4\n",
             "Goat List (2019)\n\nCAFÉ\ta place [n -S]\nDOG\t" + std::string(9000, 'x') + "\n",
             "made from goats\nsee\n---\n" + text,
             "---\ntitle: goats\n---\n" + text,
             "2\n\tremark\ncafé/s\ndog/DGS po:noun\n"}) {
    EXPECT_EQ(words(bytes), (Texts{"café", "dog"})) << bytes;
    EXPECT_EQ(list(bytes).hash, list(text).hash) << bytes;
  }
  EXPECT_TRUE(mentions(refusal("dog\ncaf\xe9\n"), "line 2 is not valid UTF-8"));
  EXPECT_TRUE(mentions(log(), "inflected forms are missing"));
  EXPECT_TRUE(mentions(log(), "title: \"Goat List (2019)\""));
}

TEST_F(WordListReader, DoesNotWarnOfFlagsForAnAcronymWithASlash) {
  EXPECT_EQ(words("24/7\nI/O\nhond\nkat\nkm/u\n"), (Texts{"hond", "kat"}));
  EXPECT_FALSE(mentions(log(), "Hunspell"));
}

TEST_F(WordListReader, RefusesLinesOfSeveralWords) {
  for (const char* const bytes : {"tea,set,eat\n", "tea is hot\n"}) {
    EXPECT_TRUE(mentions(refusal(bytes), "several words on each line"));
    EXPECT_EQ(words(bytes, {.column = "1"}), Texts{"tea"});
  }
}

TEST_F(WordListReader, ReadsJsonAndRankedListsWithoutAWarning) {
  for (const char* const bytes :
       {R"(["dog","caf\u00e9"])", "['café', 'dog']", "{\n \"café\": 1,\n \"dog\": \"a pet\"\n}",
        R"({"version": 2, "words": ["café", "dog"]})", R"([["café", 5], ["dog", 4]])",
        R"([{"level": 1, "word": "café"}, {"Word": "dog"}])",
        "{\"word\":\"café\"}\n{\"word\":\"dog\"}\n", "912 CAFÉ\n77 DOG\n", "1. café\n2. dog\n",
        "   12\tcafé\n    3\tdog", "1,900,café,0.5\n2,41,dog,0.1\n"}) {
    EXPECT_EQ(words(bytes), (Texts{"café", "dog"})) << bytes;
  }
  EXPECT_EQ(log(), "");
  EXPECT_EQ(words("CAT a pet\nCATS\nDOG\n"), (Texts{"cat", "cats", "dog"}));
  EXPECT_EQ(words("3 letter words\ncat\n"), Texts{"cat"});
  EXPECT_EQ(words("[\n\"cat\",\n\"dog\",\n]\n"), (Texts{"cat", "dog"}));
  EXPECT_TRUE(mentions(log(), "not valid JSON"));
}

TEST_F(WordListReader, BlanksInsideQuotesAreNoPartOfAWord) {
  EXPECT_EQ(words("ant\n\" cat\"\n\"\tdog \"\n\" \"\n"), (Texts{"ant", "cat", "dog"}));
  EXPECT_EQ(words(R"(["ant", " cat", "dog\n", " "])"), (Texts{"ant", "cat", "dog"}));
}

TEST_F(WordListReader, AHeaderWithNoWordColumnIsNoWord) {
  for (const char* const bytes : {"rank,lemma,freq\n1,cat,900\n2,dog,41\n",
                                  ",lemma\n0,cat\n1,dog\n", "Rank Lemma\n1 cat\n2 dog\n"}) {
    EXPECT_EQ(words(bytes), (Texts{"cat", "dog"})) << bytes;
  }
  EXPECT_TRUE(mentions(log(), "no column \"word\""));
  EXPECT_EQ(words("cat,NA\ndog,4\n"), (Texts{"cat", "dog"}));
}

TEST_F(WordListReader, AColumnOrKeyCanBeNamed) {
  const ListOptions lemma{.column = "lemma"};
  for (const char* const bytes :
       {"word,Lemma\ncats,cat\n", "lemma\ncat\n", "rank lemma\n1 cat\n", R"({"Lemma":["cat"]})",
        "Top words\n\nsep=;\nn;lemma\n1;cat\n", R"([{"word":"cats","lemma":"cat"}])",
        R"({"a":["cats"],"lemma":["cat"]})"}) {
    EXPECT_EQ(words(bytes, lemma), Texts{"cat"}) << bytes;
  }
  EXPECT_TRUE(
      mentions(message_of<UsageError>([&] { list("cat\n", lemma); }), "no column \"lemma\""));
  EXPECT_TRUE(mentions(refusal(R"([{"lemma":"cat"}])"), "name their key"));
}

TEST_F(WordListReader, TurkishCapitalsAreLoweredAsTurkish) {
  EXPECT_EQ(words("KIR\nKİR\n"), (Texts{"kir", "kır"}));
  EXPECT_TRUE(list("kır\nkar\n").folding.turkish);
  const LoadedList english = list("İSTANBUL\n" + repeated("PIN\n", 30));
  EXPECT_FALSE(english.folding.turkish);
  EXPECT_FALSE(list("pin\ntin\nİstanbul\n").folding.turkish);
  EXPECT_EQ(strings_of(english.words.spellings), (Texts{"istanbul", "pin"}));
}

TEST_F(WordListReader, TheHashTellsListsApart) {
  EXPECT_EQ(list("ab\nc\n").hash.size(), 16);
  EXPECT_NE(list("ab\nc\n").hash, list("a\nbc\n").hash);
  EXPECT_NE(list("ab\nc\n").hash, list("ab\nd\n").hash);
}

TEST_F(WordListReader, CountsWhatItDropsByReason) {
  const std::string longest(kMaxListedWordLetters, 'z');
  const LoadedList loaded =
      list("cat\nGoat\ngoa't\nit’s\nx-ray\nb2b\nkm/h\ncat\n" + longest + "\nz" + longest);
  EXPECT_EQ(strings_of(loaded.words.spellings), (Texts{"cat", longest}));
  Texts reasons;
  for (const Dropped& dropped : loaded.dropped) {
    reasons.push_back(std::to_string(dropped.count) + " " + dropped.reason + ": " +
                      dropped.examples.back().substr(0, 6));
  }
  EXPECT_EQ(reasons,
            (Texts{"1 with a capital (names and acronyms): Goat", "2 with an apostrophe: it’s",
                   "1 with a hyphen: x-ray", "1 with a digit: b2b", "1 with another symbol: km/h",
                   "1 longer than the limit of 255 letters: zzzzzz", "1 repeated: cat"}));
}

TEST_F(WordListReader, CapitalsAreNamesOnlyInAMostlyLowerCaseList) {
  EXPECT_EQ(words("Ann\nÉva\nNASA\na\nb\nc\nd\n"), (Texts{"a", "b", "c", "d"}));
  EXPECT_EQ(words("Ann\na\nb\n", {.proper_names = true}), (Texts{"a", "ann", "b"}));
  EXPECT_EQ(words("Ann\nBOB\nc\n"), (Texts{"ann", "bob", "c"}));
  EXPECT_TRUE(list("Ann\nBOB\nc\n").dropped.empty());
}

TEST_F(WordListReader, KeysAreFoldedAndSpellingsAreNot) {
  const WordList greek = list("ΟΔΟΣ\n").words;
  EXPECT_EQ(greek.spellings[0], "οδος");
  EXPECT_EQ(greek.keys[0], "οδοσ");
  const WordList french = list("café\ncafe\n", {.folding = {.accents = true}}).words;
  EXPECT_EQ(strings_of(french.spellings), (Texts{"cafe", "café"}));
  EXPECT_EQ(strings_of(french.keys), (Texts{"cafe", "cafe"}));
}

TEST_F(WordListReader, AnAccentOnItsOwnIsNoWord) {
  EXPECT_EQ(words("\u0301\na\n", {.folding = {.accents = true}}), Texts{"a"});
}

TEST_F(WordListReader, SortsAsASetDoes) {
  Random random(3);
  std::set<std::string> expected;
  std::string text;
  for (int i = 0; i < 20'000; ++i) {
    std::string word(random.between(1, 40), 'a');
    for (char& letter : word) letter = random.pick(std::string_view("abz"));
    expected.insert(word);
    for (const char letter : word) text += static_cast<char>(letter - 'a' + 'A');
    text += '\n';
  }
  EXPECT_EQ(words(text), Texts(expected.begin(), expected.end()));
}

TEST_F(WordListReader, AnUnusableListIsRefusedByName) {
  EXPECT_TRUE(mentions(refusal(""), "w.txt has no usable word"));
  EXPECT_TRUE(mentions(refusal("1\n2\n"), "w.txt has no usable word"));
  EXPECT_TRUE(mentions(refusal(as_gzip("cat\n").substr(0, 14)), "w.txt is cut short"));
  EXPECT_THROW(read_word_list({{"/nowhere.txt"}}, {}), UsageError);
}

TEST_F(WordListReader, TheAlphabetHasALimit) {
  std::string text = "a\n";
  for (char32_t i = 1; i < kMaxLetters; ++i) {
    append_code_point(text, U'一' + i);
    text += '\n';
  }
  const File file(text);
  EXPECT_EQ(read_word_list({{file.path()}}, {}).words.size(), kMaxLetters);
  EXPECT_TRUE(mentions(refusal(text + "b\n"), "limit of 255"));
}

}  // namespace
}  // namespace gridwalk::saved

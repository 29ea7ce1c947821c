// Files, encodings, compression, pipes and positions.

#include <gtest/gtest.h>

#include <array>
#include <future>

#include "engine/base/errors.h"
#include "engine/records/record_reader.h"
#include "tests/engine/records/expectations.h"

namespace gridwalk::saved {
namespace {

// A pipe that stays open, and so never ends.
class IdlePipe {
 public:
  explicit IdlePipe(std::string_view bytes) {
    EXPECT_EQ(pipe(ends_.data()), 0);
    send(bytes);
  }
  IdlePipe(const IdlePipe&) = delete;
  IdlePipe& operator=(const IdlePipe&) = delete;
  ~IdlePipe() {
    for (const int end : ends_) close(end);
  }

  void send(std::string_view bytes) {
    EXPECT_EQ(write(ends_[1], bytes.data(), bytes.size()), std::ssize(bytes));
  }
  std::string path() const { return "/proc/self/fd/" + std::to_string(ends_[0]); }

 private:
  std::array<int, 2> ends_{};
};

TEST(RecordReader, RefusesWhatCannotBeReadBeforeAnyWork) {
  const auto refusal = [](const std::string& path) {
    return message_of<UsageError>([&] { const RecordReader reader({path}, {}); });
  };
  EXPECT_TRUE(mentions(refusal("/nowhere.txt"), "/nowhere.txt: No such file"));
  EXPECT_TRUE(mentions(refusal("/"), "directory"));

  const File good("ab/cd\n");
  const File cut(as_gzip("ab/cd\n").substr(0, 12));
  const File ambiguous("perslatesind\n");
  RecordReader reader({good.path(), cut.path(), ambiguous.path()}, options_for(Puzzle::kBoggle));
  EXPECT_TRUE(mentions(message_of<UsageError>([&] { reader.check_forms(); }), ambiguous.path()));
}

TEST(RecordReader, SaysWhatAFileIsWhenItIsNotText) {
  EXPECT_TRUE(mentions(message_of<UsageError>([] { boggle("PK\x03\x04xl"); }), "spreadsheet"));
  EXPECT_TRUE(
      mentions(message_of<UsageError>([] { boggle(as_utf16("ab/cd").substr(2)); }), "UTF-16"));
}

TEST(RecordReader, CountsRecordsOverFilesAndLinesInEach) {
  const File lines("# note\nab/cd\n\nef/gh\n");
  const File empty("");
  const File json("[\n{\n\"board\":\"a\"\n},\n{\"board\":\"b\"}]");
  const Texts paths = {lines.path(), empty.path(), json.path()};
  const std::vector<ReadRecord> expected = {
      {"ab/cd", 0, 2}, {"ef/gh", 1, 4}, {"a", 2, 2}, {"b", 3, 5}};
  EXPECT_EQ(read_files(paths, options_for(Puzzle::kBoggle)), expected);
  EXPECT_EQ(read_resuming(paths, options_for(Puzzle::kBoggle)), expected);
}

TEST(RecordReader, KeepsToTheBatchSizeAndReportsProgress) {
  const File file(repeated("abcd/efgh\n", 100'000));
  RecordReader reader({file.path()}, options_for(Puzzle::kBoggle));
  RawBatch batch;
  ASSERT_TRUE(reader.read(batch, 7, 1000));
  EXPECT_EQ(batch.size(), 7);
  ASSERT_TRUE(reader.read(batch, 1000, 95));
  EXPECT_EQ(batch.size(), 10);
  EXPECT_EQ(batch.file_name(), file.path());
  EXPECT_LT(reader.progress(), 0.5);
  while (reader.read(batch, 1000, 1 << 20)) continue;
  EXPECT_EQ(reader.progress(), 1);
}

TEST(RecordReader, ResumesFarIntoAFileOfAnyEncoding) {
  const std::string padding = repeated("# " + std::string(1000, '.') + "\r\n", 150);
  const std::string text = "aé/cd\r\n" + padding + "ef/gh\r\n" + padding + "ié/kl\r\n";
  const std::string damaged = text + padding + "m\xe9/op\n";
  for (const std::string& bytes : {text, "\ufeff" + text, damaged, as_utf16(text), as_zstd(text)}) {
    const File file(bytes);
    const auto unbroken = read_files({file.path()}, options_for(Puzzle::kBoggle));
    EXPECT_EQ(unbroken.at(2).text, "ié/kl");
    EXPECT_EQ(read_resuming({file.path()}, options_for(Puzzle::kBoggle)), unbroken);
  }
}

TEST(RecordReader, TextThatIsNotValidIsNeverGuessedAt) {
  const std::string option = option_name("encoding");
  EXPECT_EQ(outcomes(boggle("ca/fé\nca/f\xe9\nab/cd\n")), (Texts{"ca/fé", "error", "ab/cd"}));
  EXPECT_TRUE(is_refused(boggle("id,board\nZo\xeb,ab/cd\n"), option));
  EXPECT_TRUE(
      mentions(boggle("{\"board\":\"a/b\"}\n{\"id\":\"\xeb\",\"board\":\"a/b\"}\n").at(1), option));
  EXPECT_TRUE(is_refused(boggle(as_utf16("ab/c") + "d"), option));
  for (const char* const bytes : {"f\xe9vrier 2027\nab/cd\n",
                                  "d\xed"
                                  "a,board\n1,ab/cd\n"})
    EXPECT_TRUE(mentions(message_of<UsageError>([&] { boggle(bytes); }), option));
  EXPECT_EQ(boggle("id,board\n\ufffd,ab/cd\n"), Texts{"ab/cd id=\"\ufffd\""});
}

TEST(RecordReader, AnEncodingIsNamedOrMarked) {
  InputOptions options = options_for(Puzzle::kBoggle);
  options.encoding = "windows-1252";
  const std::string padding = repeated("# \x80" + std::string(1000, '.') + "\n", 150);
  const File file("ca/f\xe9\n" + padding + "\x9cu/fs\n");
  EXPECT_EQ(read_files({file.path()}, options).at(1).text, "œu/fs");
  EXPECT_EQ(read_resuming({file.path()}, options), read_files({file.path()}, options));
  for (const std::string& marked : {std::string("\ufeffca/fé"), as_utf16("ca/fé")})
    EXPECT_EQ(read_texts(marked, options), Texts{"ca/fé"});
}

TEST(RecordReader, AFileThatIsNoTextIsRefused) {
  using namespace std::string_literals;
  Random random(1);
  std::string noise(5000, 0);
  for (char& byte : noise) byte = static_cast<char>(random.between(0, 255));
  for (const std::string& bytes :
       {"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"s, "PAR1\x15\x04\x15"s, "SQLite format 3\0\x10\0"s, noise}) {
    EXPECT_TRUE(mentions(message_of<UsageError>([&] { boggle(bytes); }), "not text"));
  }
  EXPECT_EQ(outcomes(boggle("ab/cd\nab/c\0\n"s)), (Texts{"ab/cd", "error"}));
}

TEST(RecordReader, WhatIsNoTextIsRefusedHoweverItsBytesArrive) {
  InputOptions options = options_for(Puzzle::kBoggle);
  options.form = InputForm::kLines;
  const std::string bytes = "ab/cd\n\x01\nef/gh\n\x02\n";
  for (std::size_t cut = 1; cut < bytes.size(); ++cut) {
    const std::string pieces = as_gzip(bytes.substr(0, cut)) + as_gzip(bytes.substr(cut));
    EXPECT_TRUE(mentions(message_of<UsageError>([&] { read_texts(pieces, options); }), "not text"))
        << cut;
  }
}

TEST(RecordReader, JoinsMembersAndFrames) {
  const std::string skippable_frame("\x50\x2a\x4d\x18\x01\0\0\0x", 9);
  EXPECT_EQ(boggle(as_gzip("ab/") + as_gzip("") + as_gzip("cd\n") + std::string(9, '\0')),
            Texts{"ab/cd"});
  EXPECT_EQ(boggle(skippable_frame + as_zstd("ab/") + as_zstd("cd\n")), Texts{"ab/cd"});
}

TEST(RecordReader, ACutAtAnyByteGivesWholeRecordsAndThenFails) {
  const std::string text = repeated("perslatgsineters\n", 3);
  for (const std::string& member : {as_gzip(text, Z_NO_COMPRESSION), as_zstd(text)}) {
    for (std::size_t length = 1; length < member.size(); ++length) {
      const File file(member + member.substr(0, length));
      RecordReader reader({file.path()}, options_for(Puzzle::kBoggle));
      RecordParser parser(options_for(Puzzle::kBoggle));
      std::vector<ReadRecord> records;
      EXPECT_THROW(while (read_batch(reader, parser, 100, records)) continue, IoError);
      EXPECT_GE(records.size(), 3);
      for (const ReadRecord& record : records) EXPECT_EQ(record.text, "pers/latg/sine/ters");
    }
  }
}

TEST(RecordReader, AWrongChecksumFails) {
  std::string packed = as_gzip("ab/cd\n");
  packed[packed.size() - 8] ^= 1;
  EXPECT_TRUE(mentions(message_of<IoError>([&] { boggle(packed); }), "cannot unpack"));
}

TEST(RecordReader, AnswersTheFirstRecordWithoutWaitingForMore) {
  for (const std::string& start :
       Texts{"XO/OX\n", "XO OX\nXO", "My boards\nXO/OX\r\n", "XO\nOX\n\n", "X O\nO X\n\nX O\n",
             "2 2\nXO\nOX\n\n", "{\"board\":\"XO/OX\"}\n{\"bo", R"([{"board":"XO/OX"},)",
             "n,board\n1,XO/OX\n", as_gzip("XO/OX\n"), as_zstd("XO/OX\n"), as_utf16("XO/OX\n")}) {
    for (const Puzzle puzzle : {Puzzle::kBoggle, Puzzle::kSearch, Puzzle::kRegions}) {
      const IdlePipe pipe(start);
      RecordReader reader({pipe.path()}, options_for(puzzle));
      RecordParser parser(options_for(puzzle));
      std::vector<ReadRecord> records;
      ASSERT_TRUE(read_batch(reader, parser, 100, records));
      ASSERT_EQ(records.size(), 1);
      EXPECT_EQ(records[0].text, "XO/OX");
      EXPECT_LT(reader.progress(), 0);
    }
  }
}

TEST(RecordReader, FinishesAHalfRecordLaterAndGivesUpWhenStopped) {
  IdlePipe pipe("ab\ncd\n\nef\ng");
  StopToken stop;
  RecordReader reader({pipe.path()}, options_for(Puzzle::kSearch));
  RecordParser parser(options_for(Puzzle::kSearch));
  std::vector<ReadRecord> records;
  ASSERT_TRUE(read_batch(reader, parser, 100, records));
  pipe.send("h\n\nij\n");
  ASSERT_TRUE(read_batch(reader, parser, 100, records));

  auto waiting = std::async(std::launch::async, [&] {
    const StopScope scope(&stop);
    return read_batch(reader, parser, 100, records);
  });
  stop.request_stop();
  EXPECT_THROW(waiting.get(), Interrupted);
  EXPECT_EQ(records, (std::vector<ReadRecord>{{"ab/cd", 0, 1}, {"ef/gh", 1, 4}}));
}

}  // namespace
}  // namespace gridwalk::saved

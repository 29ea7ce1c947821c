// Reads input as the pipeline does, into values that are easy to compare.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "engine/base/errors.h"
#include "engine/puzzles/table.h"
#include "engine/records/record_parser.h"
#include "engine/records/record_reader.h"
#include "tests/engine/records/saved_files.h"

namespace gridwalk::saved {

using Texts = std::vector<std::string>;

struct ReadRecord {
  // "ab/cd id=7 <word> <null> bonus=d./..", or "error: why".
  std::string text;
  std::uint64_t index = 0;
  std::uint64_t line = 0;

  bool operator==(const ReadRecord&) const = default;
};

inline std::string summary_of(const Record& record) {
  const std::string id = record.id.empty() ? "" : " id=" + std::string(record.id);
  if (!record.error.empty()) return "error: " + std::string(record.error) + id;
  std::string text = (record.null_board ? "null" : std::string(record.board)) + id;
  for (const auto& word : record.words) text += " <" + std::string(word.value_or("null")) + ">";
  return record.bonus.empty() ? text : text + " bonus=" + std::string(record.bonus);
}

enum class Puzzle { kBoggle, kSearch, kRegions };

inline InputOptions options_for(Puzzle puzzle, InputForm form = InputForm::kAuto,
                                std::optional<Size> size = std::nullopt) {
  constexpr std::array kCells{gridwalk::boggle::Puzzle::kCells, gridwalk::search::Puzzle::kCells,
                              gridwalk::regions::Puzzle::kCells};
  return {kCells[static_cast<int>(puzzle)],
          form,
          size,
          /*words_given=*/false,
          /*symbols=*/"",
          /*quiet=*/true};
}

inline void add_records(RawBatch& batch, RecordParser& parser, std::vector<ReadRecord>& records) {
  for (std::size_t i = 0; i < batch.size(); ++i)
    records.push_back({summary_of(parser.parse(batch, i)), batch.first_index + i, batch[i].line});
}

// Adds one batch to `records`; false at the end.
inline bool read_batch(RecordReader& reader, RecordParser& parser, std::size_t max_records,
                       std::vector<ReadRecord>& records) {
  RawBatch batch;
  if (!reader.read(batch, max_records, std::size_t{1} << 20)) return false;
  add_records(batch, parser, records);
  return true;
}

inline std::vector<ReadRecord> read_files(const Texts& paths, const InputOptions& options,
                                          std::size_t max_records = 1000, Position from = {}) {
  RecordReader reader(paths, options);
  RecordParser parser(options);
  reader.seek(from);
  std::vector<ReadRecord> records;
  while (read_batch(reader, parser, max_records, records)) continue;
  return records;
}

// The same, with a fresh reader for each record.
inline std::vector<ReadRecord> read_resuming(const Texts& paths, const InputOptions& options,
                                             std::size_t max_records = 1) {
  RecordParser parser(options);
  std::vector<ReadRecord> records;
  for (Position position;;) {
    RecordReader reader(paths, options);
    reader.seek(position);
    if (!read_batch(reader, parser, max_records, records)) return records;
    position = reader.position();
  }
}

// The records of a reader that reads ahead in blocks, and what it said of them.
struct ReadInBlocks {
  std::vector<ReadRecord> records;
  std::vector<Position> positions;  // after each batch
  std::size_t lent = 0;             // the records that were cut ahead
  std::string failure;
};

// A `block_bytes` of zero reads as one thread does. With one thread it reads each block itself.
inline ReadInBlocks read_in_blocks(const Texts& paths, const InputOptions& options,
                                   std::size_t block_bytes, int threads, std::size_t max_records,
                                   Position from = {}) {
  RecordReader reader(paths, options);
  RecordParser parser(options);
  reader.check_forms();
  reader.seek(from);
  ReadInBlocks read;
  const auto read_all = [&] {
    try {
      for (RawBatch batch; reader.read(batch, max_records, std::size_t{1} << 20);) {
        add_records(batch, parser, read.records);
        read.positions.push_back(reader.position());
        read.lent += batch.lent.spans.size();
      }
    } catch (const IoError& error) {
      read.failure = error.what();
    }
  };
  run_on_threads(threads, [&](int /*threads*/) {
    reader.with_threads(block_bytes == 0 ? 1 : 3, read_all, block_bytes);
  });
  return read;
}

inline Texts read_texts(std::string_view bytes, const InputOptions& options) {
  const File file(bytes);
  Texts texts;
  for (ReadRecord& record : read_files({file.path()}, options))
    texts.push_back(std::move(record.text));
  return texts;
}

}  // namespace gridwalk::saved

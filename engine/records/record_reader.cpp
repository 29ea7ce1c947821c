#include "engine/records/record_reader.h"

#include <algorithm>

#include "engine/base/errors.h"
#include "engine/base/log.h"
#include "engine/base/unicode.h"
#include "engine/base/wording.h"
#include "engine/records/ahead/block_source.h"
#include "engine/records/detect/form_rules.h"
#include "engine/records/record/record_cutter.h"

namespace gridwalk {

struct RecordReader::OpenFile {
  template <typename Input>
  OpenFile(const InputOptions& options, Input input, BlockSource* source = nullptr)
      : text(std::move(input)),
        layout(std::make_shared<FileLayout>(detect_layout(text, options))),
        cutter(make_cutter(text, *layout, options)),
        blocks(source) {}

  // Waits for the first record only. False at the end of the file.
  bool fill(RawBatch& batch, BatchRoom room) {
    if (batch.layout != layout) batch.layout = layout;
    if (blocks != nullptr && blocks->lend(batch, room.records, text)) return true;
    text.set_waiting(true);
    // Large records tend to come together: the next is read into memory that the batch already has.
    if (std::exchange(last_was_large, false)) {
      text.hand_over(batch.bytes);
      batch.bytes.clear();
    }
    Cut cut;
    if (!cutter->next(cut)) return false;
    if (cut.text.size() > std::max(TextStream::kLargeBytes, text.pending().size())) {
      text.hand_over(batch.bytes);
      add_span(batch.spans, cut.text.data() - batch.bytes.data(), cut.text.size(), cut.line);
      batch.bytes.end_at(cut.text.data() + cut.text.size());
      return last_was_large = true;
    }
    text.set_waiting(false);
    try {
      do {
        batch.add(cut);
        if (blocks != nullptr) blocks->compare(cut, cutter->is_inside_array, text);
        if (blocks != nullptr && blocks->lend(batch, room.left_in(batch).records, text)) break;
        const char* const first = text.pending().data();
        cutter->cut_ordinary_records(batch.spans, batch.bytes.size(), room.left_in(batch));
        batch.bytes.append({first, text.pending().data()});
      } while (room.left_in(batch).is_left() && cutter->next(cut));
    } catch (const NotReady&) {
      // The batch goes out as it is.
    } catch (const IoError&) {
      // The next call meets the same failure, when these records are safely delivered.
    }
    return true;
  }

  // It uses up the first record, unless that is large.
  FileSurvey survey(const FileStamp& stamp) {
    text.set_waiting(false);
    try {
      Cut cut;
      cutter->next(cut);
    } catch (const NotReady&) {
      // The array, if there is one, has been entered by now.
    }
    return {{text.name(), stamp, text.source().compression},
            *layout,
            equals_in_any_case(text.source().encoding, "utf-8"),
            cutter->is_inside_array};
  }

  TextStream text;
  std::shared_ptr<const FileLayout> layout;
  std::unique_ptr<RecordCutter> cutter;
  BlockSource* blocks;  // that `text` owns, or null
  bool last_was_large = false;
};

RecordReader::RecordReader(std::vector<std::string> files, InputOptions options)
    : files_(std::move(files)), options_(std::move(options)), bytes_before_{0} {
  const std::size_t typed = options_.boards.size();
  if (files_.empty() && typed == 0) files_.emplace_back("-");
  files_.insert(files_.begin(), typed, option_name(options_.boards_option));
  stamps_.resize(typed);
  if (typed > 0) bytes_before_.clear();
  for (const std::string& file : std::span(files_).subspan(typed)) {
    check_input(file);
    const std::optional<FileStamp>& stamp = stamps_.emplace_back(input_stamp(file));
    if (!stamp) bytes_before_.clear();
    if (!bytes_before_.empty()) bytes_before_.push_back(bytes_before_.back() + stamp->size);
  }
}

RecordReader::~RecordReader() = default;

void RecordReader::check_forms() {
  InputOptions silent = options_;
  silent.quiet = true;
  surveys_.resize(files_.size());
  for (std::size_t i = 0; i < files_.size(); ++i) {
    const bool is_typed = i < options_.boards.size();
    // Only a board that was typed must hold a record.
    if (is_typed ? options_.boards_option != InputOptions().boards_option
                 : files_[i] == "-" || !stamps_[i])
      continue;
    try {
      OpenFile file(silent, input_at(i));
      if (!is_typed) surveys_[i] = file.survey(*stamps_[i]);
      if (RawBatch batch; !is_typed || file.fill(batch, {1, 1})) continue;
    } catch (const IoError&) {
      continue;  // damage stops the run when it gets there, after the records before it
    }
    throw UsageError(
        options_.boards_option,
        excerpt(options_.boards[i]) + " is empty, a comment or a header; JSON can hold any board");
  }
}

void RecordReader::with_threads(int threads, const std::function<void()>& work,
                                std::size_t block_bytes) {
  if (threads == 1 || surveys_.empty()) return work();
  if (!ahead_) ahead_ = std::make_unique<ReadAhead>(surveys_, options_, block_bytes);
  ahead_->with_threads(threads, work);
}

ReadAheadTimes RecordReader::take_times() {
  return ahead_ ? ahead_->take_times() : ReadAheadTimes{};
}

TextInput RecordReader::input_at(std::size_t i) const {
  if (i >= options_.boards.size()) return {files_[i], {}, options_.encoding};
  return {files_[i], options_.boards[i], options_.boards_encoding};
}

bool RecordReader::read(RawBatch& batch, std::size_t max_records, std::size_t max_bytes) {
  batch.clear();
  batch.first_index = position_.index;
  while (position_.file < files_.size()) {
    if (!open_) open_next();
    batch.input = position_.file;
    if (open_->fill(batch, {max_records, max_bytes})) {
      const auto [offset, line, is_verbatim] = open_->text.place();
      position_ = {position_.file, offset, line, position_.index + batch.size(),
                   (is_verbatim ? Position::kVerbatim : 0) |
                       (open_->cutter->is_inside_array ? Position::kInsideArray : 0)};
      return true;
    }
    open_.reset();
    position_ = {.file = position_.file + 1, .index = position_.index};
    if (position_.file == files_.size() && position_.index == 0 && !options_.quiet &&
        files_.size() > options_.boards.size()) {
      log_warning(
          "{} has no record; lines that start with # are comments{}",
          options_.is_one_of_many ? std::string_view(files_.front()) : "the input",
          options_.cells.symbols.empty() ? "" : ", unless # is in " + option_name("symbols"));
    }
  }
  return false;
}

void RecordReader::skip_to(std::uint64_t index) {
  constexpr std::uint64_t kRecords = 1 << 16;
  constexpr std::size_t kBytes = std::size_t{256} << 10;
  RawBatch batch;
  while (position_.index < index &&
         read(batch, std::min(kRecords, index - position_.index), kBytes)) {
  }
}

void RecordReader::open_next() {
  const std::size_t i = position_.file;
  if (i >= options_.boards.size() && input_stamp(files_[i]) != stamps_[i])
    fail_as_changed(input_name(files_[i]));
  if (ahead_ && surveys_[i]) {
    auto source = std::make_unique<BlockSource>(*ahead_, i, *surveys_[i]);
    BlockSource* const blocks = source.get();
    open_ = std::make_unique<OpenFile>(
        options_,
        open_unpacked_text({files_[i], std::move(source), blocks, options_.encoding,
                            surveys_[i]->stored.compression}),
        blocks);
  } else {
    open_ = std::make_unique<OpenFile>(options_, input_at(i));
  }
  open_->text.seek(
      {position_.offset, position_.line, (position_.state & Position::kVerbatim) != 0});
  open_->cutter->is_inside_array = (position_.state & Position::kInsideArray) != 0;
}

// A file that was removed or replaced once it was open has been read as it stood.
void RecordReader::check_unchanged() const {
  for (std::size_t i = 0; i < files_.size(); ++i) {
    const std::optional<FileStamp>& before = stamps_[i];
    const std::optional<FileStamp> now = input_stamp(files_[i]);
    if (before && now && now->identity == before->identity && now != before) {
      fail_as_changed(input_name(files_[i]));
    }
  }
}

double RecordReader::progress() const {
  if (bytes_before_.empty()) return -1;
  if (position_.file >= files_.size() || bytes_before_.back() == 0) return 1;
  const std::uint64_t done =
      bytes_before_[position_.file] + (open_ ? open_->text.source().file->offset() : 0);
  return std::min(1.0, static_cast<double>(done) / static_cast<double>(bytes_before_.back()));
}

}  // namespace gridwalk

// Where bytes come from: a file, memory, or a filter that owns another source. One thread at a
// time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace gridwalk {

// What tells, without reading it, which regular file this is and whether it has been written to.
struct FileStamp {
  using Identity = std::pair<std::uint64_t, std::uint64_t>;  // device and inode

  Identity identity;
  std::uint64_t size = 0;
  // Not the time of the last change of status: a rename or a new link does no harm.
  std::pair<std::int64_t, std::int64_t> modified;

  bool operator==(const FileStamp&) const = default;

  // Nothing for what is missing, or is no regular file.
  static std::optional<FileStamp> of_path(const std::string& path);
  static std::optional<FileStamp> of_descriptor(int fd);
};

// Throws IoError.
[[noreturn]] void fail_as_changed(const std::string& name);

// Unwinds a read that would have to wait and may not. No byte is lost: the caller may try again.
struct NotReady {};

// What to ask of a source at a time. The passes that follow the read then find the bytes in cache.
constexpr std::size_t kReadBytes = std::size_t{64} << 10;

class ByteSource {
 public:
  virtual ~ByteSource() = default;

  // Returns at least one byte, or none at the end. Throws IoError, NotReady or Interrupted.
  virtual std::size_t read(char* out, std::size_t size) = 0;

  // Goes straight to `offset`, if this source can.
  virtual bool seek(std::uint64_t /*offset*/) { return false; }
};

// One that knows how much of its file, as it is on disk, has been read.
class StoredSource : public ByteSource {
 public:
  virtual std::uint64_t offset() const = 0;
};

// What messages call a path.
std::string input_name(const std::string& path);

// Nothing for a pipe or device. Opens nothing, so a pipe is not disturbed.
std::optional<FileStamp> input_stamp(const std::string& path);

// Throws UsageError for a path that is missing, unreadable or a directory.
void check_input(const std::string& path);

// Gives no byte that it read after the file had changed.
class FileSource final : public StoredSource {
 public:
  // "-" is standard input. While `*may_wait` is false, an idle pipe throws NotReady; the flag
  // outlives the source. Throws UsageError.
  explicit FileSource(const std::string& path, const bool* may_wait = nullptr);
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;
  ~FileSource() override;

  std::size_t read(char* out, std::size_t size) override;
  bool seek(std::uint64_t offset) override;

  std::uint64_t offset() const override { return offset_; }

  const std::optional<FileStamp>& stamp() const { return stamp_; }

  // Fills `out` from a regular file that is long enough. Safe on any thread. Throws IoError.
  void read_at(std::uint64_t offset, std::span<char> out) const;

 private:
  void await_bytes() const;

  std::string name_;
  const bool* may_wait_;
  bool is_standard_input_;
  int fd_;
  std::optional<FileStamp> stamp_;
  bool changed_ = false;
  std::uint64_t offset_ = 0;
  bool ended_ = false;  // a terminal reports its end only once
};

// The bytes outlive the source.
class MemorySource final : public ByteSource {
 public:
  explicit MemorySource(std::string_view bytes) : bytes_(bytes) {}

  std::size_t read(char* out, std::size_t size) override;

 private:
  std::string_view bytes_;
};

// Looks at the first bytes of a source without using them up.
class PeekingSource final : public ByteSource {
 public:
  explicit PeekingSource(std::unique_ptr<ByteSource> source) : source_(std::move(source)) {}

  // Nothing past the end.
  std::optional<char> byte_at(std::size_t offset);
  // Reads no further than the first difference, so a slow pipe is not kept waiting.
  bool starts_with(std::string_view magic);
  // Drops `magic` if the source starts with it. Offsets then count from there.
  bool drop_prefix(std::string_view magic);

  std::size_t read(char* out, std::size_t size) override;
  bool seek(std::uint64_t offset) override;

 private:
  std::unique_ptr<ByteSource> source_;
  std::string peeked_;
  std::size_t dropped_ = 0;
};

// It borrows bytes that are in memory.
struct TextInput {
  std::string name;  // a path, unless there are `bytes`; "-" is standard input
  std::optional<std::string_view> bytes{};
  std::string encoding = "UTF-8";       // unless a byte order mark names another
  std::string option{};                 // that gave it
  std::shared_ptr<const void> owner{};  // of what it borrows, unless the caller keeps that
};

struct TextSource {
  std::string name;                   // for messages
  std::unique_ptr<ByteSource> bytes;  // unpacked, and with no byte order mark
  const StoredSource* file;           // that `bytes` owns, or null
  std::string encoding;
  std::string compression;  // or empty
};

// Reads from its first bytes how it is compressed, and any byte order mark. `may_wait` is as for a
// FileSource. Throws UsageError for a well-known format that is not text.
TextSource open_text(const TextInput& input, const bool* may_wait = nullptr);

// The same for a source that is already unpacked, and may still have its mark.
TextSource open_unpacked_text(TextSource source);

}  // namespace gridwalk

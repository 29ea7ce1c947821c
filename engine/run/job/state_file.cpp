// Writes and reads a checkpoint or a manifest a piece at a time, since the reduction in it can be
// as large as the memory that the job has.
#include <filesystem>

#include "engine/io/checksum.h"
#include "engine/run/job/job_state.h"

namespace gridwalk {
namespace {

// It is the last key but the check, and no string before it can hold a bare quote.
constexpr std::string_view kReducedKey = R"(,"reduced":)";
constexpr std::size_t kPieceBytes = std::size_t{1} << 20;

// Gives the reduction to `take`, and returns the file without it; if it is damaged, with no check.
std::string read_apart(const std::string& path, const TakeText& take) {
  const std::size_t check_bytes = check_of(hash_of("")).size();
  const std::uint64_t size = std::filesystem::file_size(path);
  std::uint64_t left = size - std::min<std::uint64_t>(size, check_bytes);
  std::string head;
  std::string check;
  bool is_in_head = true;
  Checksum sum;
  read_in_pieces(path, size, [&](std::string_view piece) {
    const std::string_view body = piece.substr(0, left);
    left -= body.size();
    check += piece.substr(body.size());
    sum.add(body);
    if (!is_in_head) return take(body);
    const std::size_t searched = head.size() - std::min(head.size(), kReducedKey.size());
    const std::size_t key = head.append(body).find(kReducedKey, searched);
    if (key == std::string::npos) return;
    is_in_head = false;
    take(std::string_view(head).substr(key + kReducedKey.size()));
    head.resize(key);
  });
  if (is_in_head) return head + check;
  return head + (check == check_of(sum.digest().hash) ? check_of(hash_of(head)) : "}");
}

// Cuts the JSON of one long list into smaller documents of the same shape.
class ListCutter {
 public:
  explicit ListCutter(Reduction& reduction) : reduction_(reduction) {}

  void add(std::string_view piece) {
    for (const char byte : piece) {
      if (is_in_string_) {
        is_in_string_ = is_escaped_ || byte != '"';
        is_escaped_ = !is_escaped_ && byte == '\\';
      } else if (byte == ',' && depth_ == 1 && json_.size() > kPieceBytes) {
        reduction_.take_saved(json_.append(json_.front() == '{' ? "]}" : "]"));
        json_.resize(first_element_);
        continue;
      } else {
        is_in_string_ = byte == '"';
        depth_ += byte == '[' ? 1 : byte == ']' ? -1 : 0;
        if (byte == '[' && depth_ == 1) first_element_ = json_.size() + 1;
      }
      json_ += byte;
    }
  }

  std::string& rest() { return json_; }

 private:
  Reduction& reduction_;
  std::string json_;
  std::size_t first_element_ = 0;
  int depth_ = 0;
  bool is_in_string_ = false;
  bool is_escaped_ = false;
};

}  // namespace

void write_state(Disk& disk, const File& file, const JobState& state,
                 const std::function<void(const TakeText&)>& give_reduced) {
  std::string text = to_text(state);
  text.resize(text.rfind(kCheckKey));
  Checksum sum;
  std::string_view key = kReducedKey;
  give_reduced([&](std::string_view piece) {
    if (text.append(std::exchange(key, "")).append(piece).size() < kPieceBytes) return;
    sum.add(text);
    disk.write(file, text);
    text.clear();
  });
  sum.add(text);
  disk.write(file, text + check_of(sum.digest().hash));
}

void write_state(Disk& disk, const std::string& path, const JobState& state,
                 const std::function<void(const TakeText&)>& give_reduced) {
  disk.replace(path, [&](const File& file) { write_state(disk, file, state, give_reduced); });
}

std::optional<JobState> read_state(const std::string& path) {
  if (std::error_code error; !std::filesystem::is_regular_file(path, error)) return std::nullopt;
  return parse_state(read_apart(path, [](std::string_view /*piece*/) {}), path);
}

void read_reduced(const std::string& path, const TakeText& take) { read_apart(path, take); }

void load_reduced(const std::string& path, Reduction& reduction) {
  ListCutter cutter(reduction);
  read_reduced(path, [&](std::string_view piece) {
    reduction.saves_one_list() ? cutter.add(piece) : void(cutter.rest() += piece);
  });
  if (!cutter.rest().empty()) reduction.take_saved(cutter.rest());
}

}  // namespace gridwalk

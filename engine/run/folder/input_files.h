// The files that folders and lists of paths stand for. Safe on any thread.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/io/byte_source.h"

namespace gridwalk {

struct InputFile {
  std::string path;
  std::string name;  // relative, and that of its result in an output folder
  bool is_listed = false;
};

bool is_folder(const std::string& input);  // and "-" is standard input

// Of paths that were given by themselves: a file has its own name, and a folder's files their paths
// in it.
std::vector<InputFile> given_inputs(const std::vector<std::string>& paths);

// A path on each line. These keep their folders in their names. Throws UsageError.
std::vector<InputFile> listed_inputs(const TextInput& list);

// With each folder replaced by the files in and below it, in the order of their bytes. It leaves
// out hidden files and side files, and the folder `results`. What cannot be read stays, for the
// reader to name.
std::vector<InputFile> with_files_of_folders(const std::vector<InputFile>& given,
                                             const std::string& results = {});

std::vector<std::string> paths_of(const std::vector<InputFile>& inputs);

// Of the files that a job keeps beside its output, or the folder of a cluster job.
bool is_side_file(std::string_view name);
inline std::string errors_path_beside(const std::string& result) { return result + ".errors"; }

// Gives `take` the relative path of each such file in and below a folder.
void for_each_side_file(const std::string& folder,
                        const std::function<void(const std::string& name)>& take);

}  // namespace gridwalk

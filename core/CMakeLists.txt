add_library(gridwalk_core STATIC)
gridwalk_sources(gridwalk_core *.cpp)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH source_root)
target_include_directories(gridwalk_core PUBLIC ${source_root})

# Each compiles the same algorithm for its own instruction set.
set_source_files_properties(boggle/lanes_avx2.cpp boggle/lanes_avx512.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

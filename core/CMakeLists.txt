add_library(gridwalk_core STATIC)
gridwalk_sources(gridwalk_core *.cpp)
cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH source_root)
target_include_directories(gridwalk_core PUBLIC ${source_root})

# Each compiles the same algorithm for its own instruction set.
file(GLOB kernels CONFIGURE_DEPENDS boggle/kernels/lanes_*.cpp boggle/kernels/levels_*.cpp
  boggle/prove/kernels/blocks_*.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# A conda environment on the path has some of these, which do not fit the system's others.
set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH FALSE)
find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(spdlog REQUIRED)
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gridwalk_c_libraries REQUIRED IMPORTED_TARGET libdeflate libutf8proc libxxhash libzstd)

foreach(file GRIDWALK_WORD_LIST GRIDWALK_WORD_LIST_COPYRIGHT)
  if(NOT EXISTS ${${file}})
    message(FATAL_ERROR "${${file}} is missing: install Debian's scowl, or set ${file}")
  endif()
endforeach()

add_library(gridwalk_engine STATIC)
gridwalk_sources(gridwalk_engine *.cpp api/)
target_link_libraries(gridwalk_engine
  PUBLIC gridwalk_core fmt::fmt simdjson::simdjson ZLIB::ZLIB
    PkgConfig::gridwalk_c_libraries
  PRIVATE spdlog::spdlog TBB::tbb)
target_compile_definitions(gridwalk_engine PUBLIC GRIDWALK_VERSION="${PROJECT_VERSION}")

set(lists ${CMAKE_CURRENT_SOURCE_DIR}/records/lists)
set(tiers common.txt game.txt accepted.txt)
list(TRANSFORM tiers PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
add_custom_command(OUTPUT ${tiers} DEPENDS ${lists}/make_tiers ${GRIDWALK_WORD_LIST}
  COMMAND bash ${lists}/make_tiers ${GRIDWALK_WORD_LIST} ${CMAKE_CURRENT_BINARY_DIR})
set(embedded GRIDWALK_TIERS="${CMAKE_CURRENT_BINARY_DIR}" GRIDWALK_ENGINE="${CMAKE_CURRENT_SOURCE_DIR}"
  GRIDWALK_WORD_LIST_COPYRIGHT="${GRIDWALK_WORD_LIST_COPYRIGHT}")
file(GLOB page_files rows/drawing/*.css rows/drawing/*.js)
set_source_files_properties(records/lists/built_in_list.cpp rows/drawing/page_drawing.cpp PROPERTIES
  COMPILE_DEFINITIONS "${embedded}"
  OBJECT_DEPENDS "${tiers};${lists}/offensive_words.txt;${GRIDWALK_WORD_LIST_COPYRIGHT};${page_files}")

add_subdirectory(api)

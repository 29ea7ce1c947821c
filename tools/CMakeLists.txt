find_package(Boost CONFIG REQUIRED COMPONENTS program_options)

add_library(gridwalk_options STATIC)
gridwalk_sources(gridwalk_options options/*.cpp)
target_link_libraries(gridwalk_options PUBLIC gridwalk_engine)

add_library(gridwalk_tools STATIC)
gridwalk_sources(gridwalk_tools cli/*.cpp cli/main.cpp cli/manual/)
target_link_libraries(gridwalk_tools PUBLIC gridwalk_options PRIVATE Boost::program_options)

foreach(target gridwalk_options gridwalk_tools)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)  # nothing here is hot
endforeach()

add_executable(gridwalk cli/main.cpp)
target_link_libraries(gridwalk PRIVATE gridwalk_tools)
set_target_properties(gridwalk PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS gridwalk)

add_subdirectory(cli/manual)
if(GRIDWALK_PYTHON)
  add_subdirectory(python)
endif()

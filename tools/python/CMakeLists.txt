find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

Python_add_library(gridwalk_python MODULE WITH_SOABI)
gridwalk_sources(gridwalk_python *.cpp)
target_link_libraries(gridwalk_python PRIVATE gridwalk_options pybind11::headers)
target_link_options(gridwalk_python PRIVATE LINKER:--exclude-libs,ALL)

# With python/ of the build folder on its path, Python imports the package as it stands.
set(package ${PROJECT_BINARY_DIR}/python/gridwalk)
set_target_properties(gridwalk_python PROPERTIES OUTPUT_NAME _native
  LIBRARY_OUTPUT_DIRECTORY ${package})
file(GLOB python_files CONFIGURE_DEPENDS gridwalk/*.py gridwalk/*.pyi gridwalk/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(file ${python_files})
  configure_file(${file} ${package} COPYONLY)
endforeach()
add_custom_target(gridwalk_keywords DEPENDS gridwalk_manual_files
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ../cli/manual/_keywords.py ${package})
add_dependencies(gridwalk_python gridwalk_keywords)

if(SKBUILD)
  set(in_wheel COMPONENT wheel)
  install(TARGETS gridwalk gridwalk_python DESTINATION gridwalk ${in_wheel})
  install(FILES _gridwalk_command.py DESTINATION . ${in_wheel})
  install(FILES ${PROJECT_BINARY_DIR}/copyright ${package}/_keywords.py DESTINATION gridwalk
    ${in_wheel})
  install(CODE "
    execute_process(COMMAND bash \"${CMAKE_CURRENT_SOURCE_DIR}/bundle_libraries\"
      \"\${CMAKE_INSTALL_PREFIX}/gridwalk\" \"$<TARGET_FILE:gridwalk>\"
      \"$<TARGET_FILE:gridwalk_python>\"
      COMMAND_ERROR_IS_FATAL ANY)" ${in_wheel})
endif()

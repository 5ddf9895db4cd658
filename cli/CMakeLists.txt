add_subdirectory(read)

add_library(hitzone_svg STATIC svg/canvas.c svg/figures.c svg/labels.c svg/page.c svg/picture.c)
target_include_directories(hitzone_svg PUBLIC .)
target_link_libraries(hitzone_svg PUBLIC hitzone)

# The tests link these objects once more, with an allocator that fails.
add_library(hitzone_command OBJECT
  eval_command.c help.c hit_command.c hull_command.c input.c main.c options.c output.c report.c)
target_link_libraries(hitzone_command PUBLIC hitzone_operations hitzone_read hitzone_svg)
if(WIN32)
  target_sources(hitzone_command PRIVATE system_windows.c)
  target_link_libraries(hitzone_command PUBLIC shell32)
else()
  target_sources(hitzone_command PRIVATE system_posix.c)
endif()

add_executable(hitzone_cli)
target_link_libraries(hitzone_cli PRIVATE hitzone_command)
set_target_properties(hitzone_cli PROPERTIES OUTPUT_NAME hitzone RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

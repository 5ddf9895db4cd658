add_subdirectory(read)

add_library(hitzone_svg STATIC svg/canvas.c svg/figures.c svg/labels.c svg/page.c svg/picture.c)
target_include_directories(hitzone_svg PUBLIC .)
target_link_libraries(hitzone_svg PUBLIC hitzone)

add_executable(hitzone_cli eval_command.c help.c hit_command.c hull_command.c input.c main.c options.c output.c
                           report.c)
if(WIN32)
  target_sources(hitzone_cli PRIVATE system_windows.c)
  target_link_libraries(hitzone_cli PRIVATE shell32)
else()
  target_sources(hitzone_cli PRIVATE system_posix.c)
endif()
target_link_libraries(hitzone_cli PRIVATE hitzone_operations hitzone_read hitzone_svg)
set_target_properties(hitzone_cli PROPERTIES OUTPUT_NAME hitzone RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

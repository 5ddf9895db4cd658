# A module for each Lua that is installed, built only on request, for eval and the tests.
# Users install with LuaRocks.
find_package(PkgConfig QUIET)
if(NOT PKG_CONFIG_FOUND OR NOT PROJECT_IS_TOP_LEVEL OR CMAKE_CROSSCOMPILING)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS src/*.c)
foreach(lua lua5.1 lua5.2 lua5.3 lua5.4 luajit)
  pkg_check_modules(${lua} QUIET ${lua})
  if(${lua}_FOUND)
    add_library(hitzone_${lua} MODULE EXCLUDE_FROM_ALL ${sources})
    target_include_directories(hitzone_${lua} SYSTEM PRIVATE ${${lua}_INCLUDE_DIRS})
    target_link_libraries(hitzone_${lua} PRIVATE hitzone_operations)
    set_target_properties(hitzone_${lua} PROPERTIES PREFIX "" OUTPUT_NAME hitzone LIBRARY_OUTPUT_DIRECTORY ${lua})
    # The linter needs to see the sources only once.
    set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
  endif()
endforeach()

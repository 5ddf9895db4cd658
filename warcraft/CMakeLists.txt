# The JASS tool, and the tests of what map makers paste.
set(HITZONE_LUA32 "" CACHE PATH "The folder that warcraft/tools/build-lua32 made, to test hitzone.lua too")

file(GLOB tool_sources CONFIGURE_DEPENDS tools/*.c)
list(FILTER tool_sources EXCLUDE REGEX "/main.c$")
add_library(hitzone_jass STATIC ${tool_sources})
target_include_directories(hitzone_jass PUBLIC tools)
if(NOT MSVC)
  target_link_libraries(hitzone_jass PUBLIC m)
endif()
if(HITZONE_LUA32)
  set_source_files_properties(tools/script_lua.c PROPERTIES
    COMPILE_DEFINITIONS LUA_32BITS INCLUDE_DIRECTORIES ${HITZONE_LUA32})
  target_link_libraries(hitzone_jass PRIVATE ${HITZONE_LUA32}/liblua.a)
endif()

add_executable(jass tools/main.c)
target_link_libraries(jass PRIVATE hitzone_jass)
add_test(NAME warcraft_dist_is_fresh COMMAND jass generate --check ${CMAKE_CURRENT_SOURCE_DIR})

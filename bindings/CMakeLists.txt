# The Lua module is built by LuaRocks, and the JavaScript package by npm, from the same sources.
file(GLOB sources CONFIGURE_DEPENDS operations/*.c)
add_library(hitzone_operations STATIC ${sources})
target_include_directories(hitzone_operations PUBLIC operations)
target_link_libraries(hitzone_operations PUBLIC hitzone)

add_library(hitzone_svg STATIC svg/canvas.c svg/figures.c svg/labels.c svg/page.c svg/picture.c)
target_include_directories(hitzone_svg PUBLIC .)
target_link_libraries(hitzone_svg PUBLIC hitzone)

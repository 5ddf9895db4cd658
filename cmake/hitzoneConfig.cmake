include("${CMAKE_CURRENT_LIST_DIR}/hitzoneTargets.cmake")

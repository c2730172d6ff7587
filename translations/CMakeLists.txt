# The tools run on the build machine, also when cross-compiling.
get_target_property(moc Qt6::moc LOCATION)
get_filename_component(qt_tools "${moc}" DIRECTORY)
find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS "${qt_tools}/../bin" "${qt_tools}/bin" REQUIRED)

set(compiled "${CMAKE_CURRENT_BINARY_DIR}/gpuready_zh_CN.qm")
add_custom_command(OUTPUT "${compiled}"
    COMMAND "${LRELEASE}" -silent "${CMAKE_CURRENT_SOURCE_DIR}/gpuready_zh_CN.ts" -qm "${compiled}"
    DEPENDS gpuready_zh_CN.ts)

add_library(gpuready_translations OBJECT)
target_link_libraries(gpuready_translations PRIVATE Qt6::Core)
qt_add_resources(gpuready_translations translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
    OPTIONS --no-zstd FILES "${compiled}")

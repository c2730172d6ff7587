add_library(gpuready_common STATIC common/language.cpp common/wording.cpp)
target_include_directories(gpuready_common PUBLIC .)
target_link_libraries(gpuready_common PUBLIC gpuready_core)
target_sources(gpuready_common INTERFACE $<TARGET_OBJECTS:gpuready_translations>)

add_executable(gpuready
    cli/arguments.cpp cli/commands.cpp cli/fix_command.cpp cli/json_output.cpp cli/main.cpp cli/terminal.cpp
    cli/text_output.cpp)
target_link_libraries(gpuready PRIVATE gpuready_common)
target_compile_definitions(gpuready PRIVATE GPUREADY_VERSION="${PROJECT_VERSION}")
target_precompile_headers(gpuready PRIVATE <QCoreApplication> <QDateTime> <QJsonObject> <QMap> <QSet> <QVersionNumber>)
add_dependencies(gpuready gpuready-probe)
gpuready_describe_program(gpuready "gpuready command line" asInvoker)

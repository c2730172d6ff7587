add_library(gpuready_common STATIC common/language.cpp common/wording.cpp)
target_include_directories(gpuready_common PUBLIC .)
target_link_libraries(gpuready_common PUBLIC gpuready_core)
target_sources(gpuready_common INTERFACE $<TARGET_OBJECTS:gpuready_translations>)

add_library(gpuready_cli STATIC
    cli/arguments.cpp cli/commands.cpp cli/fix_command.cpp cli/json_output.cpp cli/terminal.cpp
    cli/report_commands.cpp cli/text_output.cpp)
target_link_libraries(gpuready_cli PUBLIC gpuready_common)
target_precompile_headers(gpuready_cli PRIVATE <QCoreApplication> <QDateTime> <QJsonObject> <QMap> <QSet> <QVersionNumber>)

add_executable(gpuready cli/main.cpp)
target_link_libraries(gpuready PRIVATE gpuready_cli)
target_compile_definitions(gpuready PRIVATE GPUREADY_VERSION="${PROJECT_VERSION}")
add_dependencies(gpuready gpuready-probe)
gpuready_describe_program(gpuready "gpuready command line" asInvoker)

add_library(gpuready_wizard STATIC
    wizard/about_dialog.cpp wizard/chain.cpp wizard/history_dialog.cpp wizard/launcher.cpp wizard/search_dialog.cpp
    wizard/explain_box.cpp wizard/report_dialogs.cpp
    wizard/goal_dialogs.cpp wizard/session.cpp wizard/storage_dialog.cpp wizard/wizard.cpp
    wizard/pages/findings_page.cpp wizard/pages/overview_page.cpp wizard/pages/page.cpp wizard/pages/plan_page.cpp
    wizard/pages/plan_steps.cpp wizard/pages/progress_page.cpp wizard/pages/result_page.cpp
    wizard/widgets/buttons.cpp wizard/widgets/chain_view.cpp wizard/widgets/marks.cpp
    wizard/widgets/dialogs.cpp wizard/widgets/search_view.cpp wizard/widgets/text.cpp)
set_target_properties(gpuready_wizard PROPERTIES AUTOMOC ON)
target_link_libraries(gpuready_wizard PUBLIC gpuready_common Qt6::Widgets)
target_precompile_headers(gpuready_wizard PRIVATE <QApplication> <QDateTime> <QJsonObject> <QTextBrowser> <QWizard>)
qt_add_resources(gpuready_wizard icons PREFIX / BASE ../resources/icons OPTIONS --no-zstd
    FILES ../resources/icons/gpuready.png)
qt_add_resources(gpuready_wizard notices PREFIX / BASE .. OPTIONS --no-zstd FILES ../LICENSE ../NOTICES.txt)

add_executable(gpuready-gui WIN32 wizard/main.cpp)
target_link_libraries(gpuready-gui PRIVATE gpuready_wizard)
target_compile_definitions(gpuready-gui PRIVATE GPUREADY_VERSION="${PROJECT_VERSION}")
add_dependencies(gpuready-gui gpuready-probe)
gpuready_describe_program(gpuready-gui "gpuready" asInvoker)

foreach(target gpuready_common gpuready_cli gpuready_wizard)
    gpuready_compile_by_folder(${target})
endforeach()

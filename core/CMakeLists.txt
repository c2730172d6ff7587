add_library(gpuready_core STATIC
    base/platform.cpp base/text.cpp
    binary/binary_info.cpp binary/elf.cpp binary/elf_sections.cpp binary/gpu_code.cpp binary/loader_cache.cpp
    binary/pe.cpp binary/symbols.cpp
    catalog/catalog.cpp catalog/download.cpp catalog/framework_facts.cpp catalog/library_name.cpp
    inventory/hook_file.cpp inventory/inventory.cpp inventory/path_entry.cpp inventory/variables.cpp
    host/file_tools.cpp host/saved_variables.cpp host/shell_variables.cpp host/system_files.cpp host/system_host.cpp
    loader/loader.cpp loader/process.cpp loader/search_order.cpp
    frameworks/frameworks.cpp frameworks/packages.cpp frameworks/toolkit_files.cpp
    scanner/activation_reader.cpp scanner/conda_settings.cpp scanner/cudnn_questions.cpp scanner/downloads_folder.cpp
    scanner/environment_finder.cpp scanner/hook_reader.cpp scanner/install_manager.cpp scanner/project_finder.cpp
    scanner/folder_scanner.cpp scanner/installer_finder.cpp scanner/load_follower.cpp scanner/open_programs.cpp
    scanner/python_finder.cpp scanner/python_reader.cpp scanner/python_users.cpp scanner/scan_host.cpp
    scanner/scanner.cpp scanner/store_python.cpp scanner/toolkit_finder.cpp
    diagnosis/card_fit.cpp diagnosis/caveats.cpp diagnosis/changes.cpp diagnosis/diagnosis.cpp diagnosis/finding.cpp
    diagnosis/fitness.cpp diagnosis/hardware.cpp diagnosis/leftovers.cpp diagnosis/libraries.cpp diagnosis/library_findings.cpp
    diagnosis/package_rules.cpp diagnosis/path_issues.cpp diagnosis/tool_rules.cpp diagnosis/variable_rules.cpp diagnosis/which.cpp
    planner/draft.cpp planner/kit_plan.cpp planner/package_commands.cpp planner/package_plan.cpp planner/placer.cpp
    planner/plan.cpp planner/plan_text.cpp planner/planner.cpp planner/requirements.cpp planner/setup_plan.cpp
    planner/supply.cpp planner/trial.cpp
    explainer/clues.cpp explainer/explainer.cpp explainer/explanation_text.cpp explainer/form_matcher.cpp
    explainer/message_catalog.cpp explainer/pasted_text.cpp
    report/redaction.cpp report/report.cpp
    fixer/apply.cpp fixer/archive_reader.cpp fixer/conda_history.cpp fixer/dependents.cpp fixer/download.cpp
    fixer/environment_contents.cpp fixer/files_in_use.cpp fixer/installed_packages.cpp
    fixer/journal.cpp fixer/kit.cpp fixer/package_backup.cpp fixer/package_tools.cpp fixer/transfer.cpp
    fixer/undo.cpp fixer/unpack.cpp
    verifier/verifier.cpp
    workflow/activity_log.cpp workflow/explain.cpp workflow/failed_proofs.cpp
    workflow/refresh.cpp workflow/repair.cpp workflow/reports.cpp
    workflow/setup.cpp workflow/sources.cpp workflow/storage.cpp workflow/working_states.cpp workflow/workspace.cpp)
target_include_directories(gpuready_core PUBLIC .)
target_link_libraries(gpuready_core PUBLIC Qt6::Core PRIVATE Qt6::Network gpuready_archive)
# Linked as objects: from a static library, the linker would drop resources that no code names.
target_sources(gpuready_core INTERFACE $<TARGET_OBJECTS:gpuready_resources>)
target_sources(gpuready_core INTERFACE host/no_regex_jit.cpp)
target_precompile_headers(gpuready_core PRIVATE
    <QCoreApplication> <QDateTime> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QRegularExpression> <QSet>
    <QVersionNumber>)

# No code names a framework's reader either.
file(GLOB readers CONFIGURE_DEPENDS frameworks/readers/*.cpp)
add_library(gpuready_readers OBJECT ${readers})
target_include_directories(gpuready_readers PRIVATE .)
target_link_libraries(gpuready_readers PRIVATE Qt6::Core)
target_sources(gpuready_core INTERFACE $<TARGET_OBJECTS:gpuready_readers>)
add_dependencies(gpuready_core gpuready_readers)

add_library(gpuready_archive INTERFACE)
add_executable(gpuready-probe host/probe/probe.cpp)
target_include_directories(gpuready-probe PRIVATE .)

if(WIN32)
    target_sources(gpuready_core PRIVATE
        host/windows/console.cpp host/windows/elevation.cpp host/windows/files.cpp host/windows/host.cpp
        host/windows/code_page.cpp host/windows/files_in_use.cpp host/windows/registry.cpp host/windows/sha256.cpp)

    target_link_libraries(gpuready_core PRIVATE rstrtmgr)

    foreach(name archive_static zstd lzma bz2 z)
        find_library(STATIC_${name} NAMES lib${name}.a REQUIRED)
        target_link_libraries(gpuready_archive INTERFACE "${STATIC_${name}}")
    endforeach()
    find_path(ARCHIVE_HEADERS archive.h REQUIRED)
    target_include_directories(gpuready_archive SYSTEM INTERFACE "${ARCHIVE_HEADERS}")
    target_compile_definitions(gpuready_archive INTERFACE LIBARCHIVE_STATIC)
    target_link_libraries(gpuready_archive INTERFACE bcrypt)

    target_sources(gpuready-probe PRIVATE host/windows/probe_main.cpp)
    target_link_libraries(gpuready-probe PRIVATE cfgmgr32 setupapi version)
    target_link_options(gpuready-probe PRIVATE -municode -static -mwindows)
    gpuready_describe_program(gpuready-probe "gpuready driver probe" asInvoker)

    add_executable(gpuready-elevated host/elevated/main.cpp host/elevated/request.cpp host/elevated/toolkit_writer.cpp)
    target_include_directories(gpuready-elevated PRIVATE .)
    target_link_options(gpuready-elevated PRIVATE -municode -static -mwindows)
    gpuready_describe_program(gpuready-elevated "gpuready: copy files into the CUDA folder" requireAdministrator)
else()
    target_sources(gpuready_core PRIVATE
        host/linux/code_page.cpp host/linux/console.cpp host/linux/files.cpp host/linux/host.cpp host/linux/sha256.cpp)

    find_package(LibArchive REQUIRED)
    find_package(OpenSSL REQUIRED COMPONENTS Crypto)
    # Part of glibc, but a library of its own in conda.
    find_package(Iconv REQUIRED)
    target_link_libraries(gpuready_archive INTERFACE LibArchive::LibArchive)
    target_link_libraries(gpuready_core PRIVATE OpenSSL::Crypto Iconv::Iconv)

    target_sources(gpuready-probe PRIVATE host/linux/probe_main.cpp)
    target_link_libraries(gpuready-probe PRIVATE ${CMAKE_DL_LIBS})
endif()

#pragma once

#include "base/json_fields.h"
#include "inventory/inventory.h"

namespace gpuready {

// These spellings are stored in reports and in working.json: add to them, never rename them.

inline QStringList spellings(Damage /*value*/)
{
    return {"none", "unreadable", "empty", "cut-short", "web-page", "lfs-pointer", "not-a-binary"};
}

inline QStringList spellings(FolderState /*value*/)
{
    return {"listed", "absent", "unreadable"};
}

inline QStringList spellings(Drive /*value*/)
{
    return {"fixed", "removable", "network", "absent"};
}

inline QStringList spellings(Folder::Role /*value*/)
{
    return {"source", "downloads", "environment", "toolkit", "other"};
}

inline QStringList spellings(Load::Kind /*value*/)
{
    return {"extension", "native", "altered", "ctypes", "retried", "add-folder", "set-folder", "import"};
}

inline QStringList spellings(IdleHook::Reason /*value*/)
{
    return {"other-build", "other-environment"};
}

inline QStringList spellings(Tool::Kind /*value*/)
{
    return {"assembler", "device-library", "header"};
}

inline QStringList spellings(Load::Need /*value*/)
{
    return {"at-import", "for-gpu", "none"};
}

inline QStringList spellings(GpuSupport /*value*/)
{
    return {"yes", "cpu-only", "not-on-this-platform", "unknown"};
}

inline QStringList spellings(GpuInfo::Driver /*value*/)
{
    return {"working", "missing", "broken", "no-device", "not-asked", "disabled"};
}

inline QStringList spellings(PythonUser::Program /*value*/)
{
    return {"terminal", "py", "pycharm", "jupyter", "project"};
}

inline QStringList spellings(Python::Kind /*value*/)
{
    return {"system", "conda", "venv", "store"};
}

void fields(auto visit, BinaryInfo& value)
{
    visit("damage", value.damage);
    visit("architecture", value.architecture);
    visit("own_name", value.ownName);
    visit("imports", value.imports);
    visit("delay_imports", value.delayImports);
    visit("file_version", value.fileVersion);
    visit("description", value.description);
    visit("linker_version", value.linkerVersion);
    visit("rpath", value.rpath);
    visit("runpath", value.runpath);
}

void fields(auto visit, LibraryFile& value)
{
    visit("path", value.path);
    visit("size", value.size);
    visit("binary", value.binary);
    visit("version", value.version);
    visit("built_for_cuda", value.builtForCuda);
    visit("labelled_version", value.labelledVersion);
    visit("needs", value.needs);
    visit("lacks", value.lacks);
    visit("is_in_cloud", value.isInCloud);
}

void fields(auto visit, Folder& value)
{
    visit("path", value.path);
    visit("state", value.state);
    visit("role", value.role);
    visit("drive", value.drive);
    visit("names", value.names);
    visit("files", value.files);
    visit("companions", value.companions);
}

void fields(auto visit, GpuCode& value)
{
    visit("native", value.native);
    visit("ptx", value.ptx);
}

void fields(auto visit, Load& value)
{
    visit("kind", value.kind);
    visit("name", value.name);
    visit("need", value.need);
    visit("caller", value.caller);
    visit("first", value.first);
    visit("fallback", value.fallback);
}

void fields(auto visit, Distribution& value)
{
    visit("name", value.name);
    visit("version", value.version);
}

void fields(auto visit, AddOn& value)
{
    visit("distribution", value.distribution);
    visit("gpu", value.gpu);
    visit("cuda", value.cuda);
    visit("built_for", value.builtFor);
}

void fields(auto visit, Tool& value)
{
    visit("name", value.name);
    visit("path", value.path);
    visit("searched", value.searched);
    visit("required", value.required);
    visit("kind", value.kind);
    visit("searches_packages", value.searchesPackages);
    visit("unsearched_root", value.unsearchedRoot);
}

void fields(auto visit, Framework& value)
{
    visit("name", value.name);
    visit("title", value.title);
    visit("module", value.module);
    visit("version_text", value.versionText);
    visit("folder", value.folder);
    visit("gpu", value.gpu);
    visit("cuda", value.cuda);
    visit("cudnn", value.cudnn);
    visit("exact_cudnn_minor", value.exactCudnnMinor);
    visit("unused_cudnn_parts", value.unusedCudnnParts);
    visit("min_versions", value.minVersions);
    visit("code", value.code);
    visit("trains", value.trains);
    visit("compiles_kernels", value.compilesKernels);

    visit("loads", value.loads);
    visit("tools", value.tools);
    visit("distributions", value.distributions);
    visit("add_ons", value.addOns);
    visit("from_conda", value.fromConda);
    visit("built_for_python", value.builtForPython);
    visit("numpy", value.numpy);
    visit("often_a_dependency", value.oftenADependency);
    visit("is_writable", value.isWritable);
    visit("mark", value.mark);
}

void fields(auto visit, Card& value)
{
    visit("name", value.name);
    visit("capability", value.capability);
}

void fields(auto visit, GpuInfo& value)
{
    visit("cards", value.cards);
    visit("driver", value.driver);
    visit("driver_version", value.driverVersion);
    visit("driver_cuda", value.driverCuda);
    visit("driver_error", value.driverError);
    visit("source", value.source);
}

void fields(auto visit, HookSettings& value)
{
    visit("prefix", value.prefix);
    visit("files", value.files);
    visit("hides_user_site", value.hidesUserSite);
    visit("builds", value.builds);
}

void fields(auto visit, IdleHook& value)
{
    visit("path", value.path);
    visit("reason", value.reason);
}

void fields(auto visit, FailedProof& value)
{
    visit("code", value.code);
    visit("summary", value.summary);
    visit("advice", value.advice);
    visit("evidence", value.evidence);
}

void fields(auto visit, Hook& value)
{
    visit("path", value.path);
    visit("settings", value.settings);
    visit("idle", value.idle);
    visit("written_at", value.writtenAt);
    visit("is_locked", value.isLocked);
}

void fields(auto visit, Assignment& value)
{
    visit("name", value.name);
    visit("text", value.text);
    visit("after_old_value", value.afterOldValue);
}

void fields(auto visit, PythonUser& value)
{
    visit("program", value.program);
    visit("name", value.name);
}

void fields(auto visit, WorkingState::Library& value)
{
    visit("path", value.path);
    visit("version", value.version);
}

void fields(auto visit, WorkingState& value)
{
    visit("date", value.date);
    visit("driver", value.driver);
    visit("packages", value.packages);
    visit("libraries", value.libraries);
    visit("search_path", value.searchPath);
    visit("variables", value.variables);
}

void fields(auto visit, Python& value)
{
    visit("executable", value.executable);
    visit("kind", value.kind);
    visit("manager", value.manager);
    visit("users", value.users);
    visit("version", value.version);
    visit("architecture", value.architecture);
    visit("prefix", value.prefix);
    visit("real_executable", value.realExecutable);
    visit("packaged", value.packaged);
    visit("extensions_use_path", value.extensionsUsePath);
    visit("dll_folders", value.dllFolders);
    visit("startup_folder", value.startupFolder);
    visit("activation", value.activation);
    visit("unclear_scripts", value.unclearScripts);
    visit("site_packages", value.sitePackages);
    visit("user_site", value.userSite);
    visit("pip", value.pip);
    visit("is_externally_managed", value.isExternallyManaged);
    visit("frameworks", value.frameworks);
    visit("own_frameworks", value.ownFrameworks);
    visit("hook", value.hook);
    visit("last_working", value.lastWorking);
    visit("failed_proofs", value.failedProofs);
    visit("selected", value.selected);
}

void fields(auto visit, Variable& value)
{
    visit("text", value.text);
    visit("expands", value.expands);
}

void fields(auto visit, Variables& value)
{
    visit("inherited", value.inherited);
    visit("system", value.system);
    visit("user", value.user);
}

void fields(auto visit, Toolkit& value)
{
    visit("version", value.version);
    visit("root", value.root);
    visit("library_folder", value.libraryFolder);
    visit("writable", value.writable);
}

/// Without the platform and the folders, whose keys are paths.
void fields(auto visit, Inventory& value)
{
    visit("gpu", value.gpu);
    visit("cpu_has_avx", value.cpuHasAvx);
    visit("is_wsl", value.isWsl);
    visit("allows_long_paths", value.allowsLongPaths);
    visit("variables", value.variables);
    visit("toolkits", value.toolkits);
    visit("pythons", value.pythons);
    visit("conda_program", value.condaProgram);
    visit("uv_program", value.uvProgram);
    visit("system_folders", value.systemFolders);
    visit("loader_cache", value.loaderCache);
    visit("archives", value.archives);
    visit("data_folder", value.dataFolder);
    visit("added_search_entries", value.addedSearchEntries);
    visit("own_search_path", value.ownSearchPath);
    visit("open_programs", value.openPrograms);
}

} // namespace gpuready

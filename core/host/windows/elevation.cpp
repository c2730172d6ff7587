#include "host/windows/elevation.h"

#include "host/elevated/request.h"
#include "host/sha256.h"
#include "host/windows/win32.h"
#include "wording/elevation.h"
#include "wording/files.h"

#include <QDir>
#include <QScopeGuard>
#include <QUuid>

#include <objbase.h>
#include <shellapi.h>

namespace gpuready {
namespace {

QByteArray requestText(const Version& toolkit, const QList<ToolkitChange>& changes)
{
    static const QMap<ToolkitChange::Kind, QString> verbs{{ToolkitChange::Kind::Put, "put"},
                                                          {ToolkitChange::Kind::Delete, "delete"},
                                                          {ToolkitChange::Kind::RemoveFolder, "rmdir"}};
    QString text = "gpuready-request-1\t" + majorMinor(toolkit).toString() + u'\n';
    for (const ToolkitChange& change : changes) {
        const QStringList fields{verbs[change.kind], change.relativePath, change.sha256,
                                 QString::number(change.modified), change.source};
        text += fields.join(u'\t') + u'\n';
    }
    return text.toUtf8();
}

QString explain(elevated::Failure failure, const QString& file, DWORD systemError)
{
    switch (failure) {
    case elevated::Failure::NoToolkit:
        return say::foreignToolkit();
    case elevated::Failure::NotACudaFile:
        return say::notAToolkitFile(file);
    case elevated::Failure::ReparsePoint:
        return say::wayLeadsThroughLink(file);
    case elevated::Failure::WrongHash:
        return say::changedAfterCheck(file);
    case elevated::Failure::UnreadableSource:
        return say::administratorCannotRead(file, qt_error_string(int(systemError)));
    case elevated::Failure::System:
        return say::cannotWrite(file, qt_error_string(int(systemError)));
    default:
        return say::helperCannotRead();
    }
}

Result<DWORD> runAsAdministrator(const QString& program, const QString& arguments)
{
    const HRESULT com = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    SHELLEXECUTEINFOW info{.cbSize = sizeof(SHELLEXECUTEINFOW)};
    info.fMask = SEE_MASK_NOCLOSEPROCESS | SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;
    // With an owner the prompt comes to the front instead of blinking in the taskbar.
    info.hwnd = GetForegroundWindow();
    info.lpVerb = L"runas";
    info.lpFile = wide(program);
    info.lpParameters = wide(arguments);
    const bool started = ShellExecuteExW(&info) && info.hProcess;
    const DWORD error = GetLastError();
    if (SUCCEEDED(com))
        CoUninitialize();
    // A policy that forbids elevation is a refusal too.
    if (!started &&
        (error == ERROR_CANCELLED || error == ERROR_ACCESS_DENIED || error == ERROR_ACCESS_DISABLED_BY_POLICY))
        return Error{say::elevationRefused(), Error::Kind::Refused};
    if (!started)
        return Error{say::cannotStart(program, qt_error_string(int(error)))};

    DWORD exitCode = 1;
    WaitForSingleObject(info.hProcess, INFINITE);
    GetExitCodeProcess(info.hProcess, &exitCode);
    CloseHandle(info.hProcess);
    return exitCode;
}

} // namespace

Status runElevatedHelper(const QString& helper, const Version& toolkit, const QList<ToolkitChange>& changes)
{
    const QByteArray request = requestText(toolkit, changes);
    // Qt's temporary folders shut out every other account, and the prompt may be answered with one.
    const QString name = "gpuready-" + QUuid::createUuid().toString(QUuid::Id128) + ".txt";
    const QString path = QDir::toNativeSeparators(QDir::temp().filePath(name));
    QFile file(path);
    const auto removal = qScopeGuard([&] { file.remove(); });
    if (!file.open(QIODevice::NewOnly) || file.write(request) != request.size() || !file.flush())
        return Error{say::cannotWrite(path, file.errorString())};
    file.close();

    const auto exitCode = runAsAdministrator(helper, QString("\"%1\" %2").arg(path, Sha256::of(request)));
    RETURN_IF_FAILED(exitCode);
    if (*exitCode == 0)
        return {};
    const auto outcome = elevated::Outcome::fromExitCode(*exitCode);
    // These are found before any file is replaced, so the repair can go on elsewhere.
    const bool declined = QList{elevated::Failure::BadRequest, elevated::Failure::NoToolkit,
                                elevated::Failure::ReparsePoint, elevated::Failure::UnreadableSource}
                              .contains(outcome.failure);
    return Error{explain(outcome.failure, changes.value(outcome.line).relativePath, outcome.systemError),
                 declined ? Error::Kind::Refused : Error::Kind::Failed};
}

} // namespace gpuready

#include "host/process_tree.h"

#include <QDeadlineTimer>
#include <QThread>

#include <windows.h>

namespace gpuready {

namespace {

void setJobLimits(HANDLE job, DWORD flags)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = flags;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
}

bool hasProcesses(HANDLE job)
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &counts, sizeof(counts), nullptr);
    return counts.ActiveProcesses > 0;
}

} // namespace

ProcessTree::ProcessTree(QProcess& process) : m_process(process), m_job(CreateJobObjectW(nullptr, nullptr))
{
    // If we are killed, no installer may go on beside the next run's roll-back.
    setJobLimits(m_job, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE);
    // Suspended, it can start nothing before it is in the job.
    process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        m_started = arguments->processInformation;
    });
}

ProcessTree::~ProcessTree()
{
    setJobLimits(m_job, 0);
    CloseHandle(m_job);
}

void ProcessTree::adopt()
{
    const auto* started = static_cast<PROCESS_INFORMATION*>(m_started);
    AssignProcessToJobObject(m_job, started->hProcess);
    ResumeThread(started->hThread);
}

void ProcessTree::kill()
{
    TerminateJobObject(m_job, 1);
    m_process.kill();
    const QDeadlineTimer deadline(5000);
    m_process.waitForFinished(int(deadline.remainingTime()));
    while (hasProcesses(m_job) && !deadline.hasExpired())
        QThread::msleep(10);
}

} // namespace gpuready

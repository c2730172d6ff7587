#include "diagnosis/finding.h"

#include "wording/diagnosis.h"

namespace gpuready {

QList<Finding> mergeAlike(const QList<Finding>& findings)
{
    QList<Finding> merged;
    QList<QStringList> others;
    for (const Finding& finding : findings) {
        const auto alike = std::ranges::find_if(merged, [&](const Finding& earlier) {
            return !finding.library.isEmpty() && earlier.code == finding.code && earlier.python == finding.python &&
                   earlier.framework == finding.framework && earlier.severity == finding.severity;
        });
        if (alike == merged.end()) {
            merged.append(finding);
            others.emplace_back();
        } else {
            alike->evidence += finding.evidence;
            alike->evidence.removeDuplicates();
            others[alike - merged.begin()].append(finding.library);
        }
    }
    for (qsizetype i = 0; i < merged.size(); ++i) {
        if (!others[i].isEmpty()) {
            merged[i].summary = say::sameGoesFor(merged[i].summary, others[i].join(", "));
        }
    }
    return merged;
}

} // namespace gpuready

#include "packages/version_limits.h"

#include "base/lists.h"
#include "base/text.h"
#include "base/version.h"

#include <QRegularExpression>

namespace gpuready {

namespace {

bool meetsClause(const QString& installed, const QString& clause)
{
    const QString relation = firstCapture(clause, "^([<>=!~]*)");
    const QString bound = clause.mid(relation.size());
    const Version wanted = parseVersion(bound);
    const Version version = parseVersion(installed);
    const bool isPrefix = bound.endsWith(u'*') || relation == "=";
    const bool tagAgrees = !bound.contains(u'+') || bound.section(u'+', 1) == installed.section(u'+', 1);
    const bool isEqual =
        tagAgrees && (isPrefix ? wanted.isPrefixOf(version) : wanted.normalized() == version.normalized());
    if (relation == ">=")
        return atLeast(version, wanted);
    if (relation == "<=")
        return atLeast(wanted, version);
    if (relation == ">")
        return !atLeast(wanted, version);
    if (relation == "<")
        return !atLeast(version, wanted);
    if (relation == "~=")
        return atLeast(version, wanted) &&
               Version(wanted.segments().mid(0, wanted.segmentCount() - 1)).isPrefixOf(version);
    return isEqual != (relation == "!=");
}

} // namespace

bool isWithin(const QString& version, const QString& limits, bool isConda)
{
    const QString versions = isConda ? limits.section(u' ', 0, 0) : limits;
    const QString build = isConda ? limits.section(u' ', 1) : QString();
    const bool buildFits =
        build.isEmpty() || QRegularExpression::fromWildcard(build).match(version.section(u'-', 1)).hasMatch();
    const auto meetsAll = [&](const QString& clauses) {
        return allOf(clauses.split(u',', Qt::SkipEmptyParts),
                     [&](const QString& clause) { return meetsClause(version, clause); });
    };
    return !version.isEmpty() && buildFits && anyOf(versions.split(u'|'), meetsAll);
}

QString limitsIn(const QString& requirement)
{
    return firstCapture(requirement, R"(^\s*[\w.-]+\h*(?:\[.*?\])?([^;@]*))").remove(compiled(R"([\s()])"));
}

QString pinnedVersion(const QString& requirement)
{
    return firstCapture(requirement, R"(^[^<>!~;]*?==?\s*(\d+(?:\.\d+)*(?:\+[\w.]+)?))");
}

} // namespace gpuready

#include "catalog/wheel_listing.h"

#include "base/lists.h"
#include "base/text.h"

#include <QRegularExpression>

namespace gpuready {

QString listedName(const FrameworkFacts& facts)
{
    return facts.offers().value(0).package.section(u'=', 0, 0);
}

QJsonArray readWheelListing(const QString& page, const FrameworkFacts& facts, Platform platform)
{
    const QString system = platform.isWindows() ? QString("win_amd64") : QString(R"(\w*linux\w*_x86_64)");
    const QRegularExpression wheel =
        compiled(R"(\b)" + listedName(facts) + R"(-(\d+\.\d+\.\d+)(?:\+|%2[Bb])cu(\d+)(\d)-cp3(\d+)-\w+-)" + system);
    const QList<Offer> known = facts.offers();
    if (known.isEmpty())
        return {};

    QMap<std::pair<Version, Version>, QList<Version>> pythonsOfBuild;
    for (const auto& match : wheel.globalMatch(page)) {
        const Version cuda(match.captured(2).toInt(), match.captured(3).toInt());
        pythonsOfBuild[{parseVersion(match.captured(1)), cuda}].append(Version(3, match.captured(4).toInt()));
    }
    QJsonArray rows;
    for (auto it = pythonsOfBuild.begin(); it != pythonsOfBuild.end(); ++it) {
        const Version version = it.key().first;
        // Of a release that it has, the catalog knows more: which cards each build runs on.
        if (anyOf(known, [&](const Offer& offer) { return offer.isOf(version); }))
            continue;
        const auto [oldest, newest] = std::ranges::minmax(it.value());
        rows.append(QJsonObject{{"version", version.toString()},
                                {"python", QJsonArray{oldest.toString(), newest.toString()}},
                                {platform.name(), QJsonArray{it.key().second.toString()}},
                                {"learnt", true}});
    }
    return rows;
}

} // namespace gpuready

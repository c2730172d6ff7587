#include "explainer/message_catalog.h"

#include "catalog/catalog_json.h"
#include "explainer/pasted_text.h"

namespace gpuready {
namespace {

MessageCatalog readMessages()
{
    const QStringList ranks{"cause", "warning", "symptom", "hint", "harmless", "fact"};
    const QJsonObject file = catalog_json::builtIn("messages.json");
    MessageCatalog catalog;
    for (const QJsonValue row : file["messages"].toArray()) {
        const MessageKind kind{MessageKind::Rank(ranks.indexOf(row["rank"].toString())),
                               valueNamed<Code>(row["code"].toString()), row["framework"].toString(),
                               row["windows_error"].toBool()};
        catalog.forms += stringsOf(row["forms"]);
        catalog.kinds.resize(catalog.forms.size(), kind);
    }
    for (const QJsonValue row : file["windows_errors"].toArray()) {
        WindowsError error{row["number"].toInt(), valueNamed<Code>(row["code"].toString())};
        for (const QString& sentence : stringsOf(row["sentences"]))
            error.sentences.append(SquashedText(sentence).text());
        catalog.windowsErrors.append(error);
        // A sentence alone, as from a message box.
        catalog.forms += stringsOf(row["sentences"]);
        catalog.kinds.resize(catalog.forms.size(),
                             {MessageKind::Rank::Hint, error.code.value_or(Code::NativeLoadFailed)});
    }
    for (const QJsonValue row : file["libraries"].toArray()) {
        catalog.libraries.append({QRegularExpression("(?i)^(" + row["name"].toString() + u')'),
                                  valueNamed<Code>(row["code"].toString()).value_or(Code::LibraryMissing)});
    }
    return catalog;
}

} // namespace

const MessageCatalog& MessageCatalog::builtIn()
{
    static const MessageCatalog catalog = readMessages();
    return catalog;
}

} // namespace gpuready

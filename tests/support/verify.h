#pragma once

#include <QTest>

/// Like QVERIFY, but shows the error.
#define VERIFY_OK(expression)                                                                                          \
    do {                                                                                                               \
        const auto& verifiedOutcome = (expression);                                                                    \
        QVERIFY2(verifiedOutcome, verifiedOutcome ? "" : qUtf8Printable(verifiedOutcome.error().message));             \
    } while (false)

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qUtf8Printable(text))

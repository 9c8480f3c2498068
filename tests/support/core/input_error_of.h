#pragma once

#include "core/text/input_error.h"

#include <QTest>

namespace ridgepoint::test {

/// The message of the InputError that `action` throws; empty if it throws none.
template <typename Action>
QString inputErrorOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace ridgepoint::test

/// Passes when the text holds each of the pieces, which "|" separates.
#define VERIFY_MENTIONS(text, pieces)                                                                                  \
    for (const QString& piece : QString(pieces).split('|')) {                                                          \
        const QString& said = text;                                                                                    \
        QVERIFY2(said.contains(piece), qPrintable("no \"" + piece + "\" in: " + said));                                \
    }

#pragma once

#include <QByteArrayView>
#include <QString>

#include <stdexcept>

namespace ridgepoint {

/// A file could not be written. The message names the file and the cause.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Replaces the file with all of `bytes`, or throws FileError and leaves it as it was.
void writeFileAtomically(const QString& path, QByteArrayView bytes);

} // namespace ridgepoint

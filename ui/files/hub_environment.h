#pragma once

#include <QUrl>

#include <chrono>

// The environment variables of huggingface_hub, so that we see the same cache and the same Hub as the user's trainer.
namespace ridgepoint {

QString hubCacheFolder();

/// As the user wrote it, so it may be no web address.
QUrl hubEndpoint();

/// Empty without one.
QByteArray hubToken();

/// The name of the variable that forbids going online. Empty if none does.
QString hubOfflineVariable();

std::chrono::seconds hubTimeLimit();

} // namespace ridgepoint

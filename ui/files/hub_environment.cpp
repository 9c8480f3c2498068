#include "ui/files/hub_environment.h"

#include <QDir>
#include <QFile>

namespace ridgepoint {
namespace {

/// An empty variable counts as unset.
QString variableOr(const char* name, const QString& otherwise) {
    return qEnvironmentVariableIsEmpty(name) ? otherwise : qEnvironmentVariable(name);
}

QString pathVariableOr(const char* name, const QString& otherwise) {
    const QString path = variableOr(name, otherwise);
    return path == "~" || path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

bool isSwitchedOn(const char* name) {
    return QStringList{"1", "on", "yes", "true"}.contains(qEnvironmentVariable(name), Qt::CaseInsensitive);
}

QString hubHome() {
    return pathVariableOr("HF_HOME", pathVariableOr("XDG_CACHE_HOME", "~/.cache") + "/huggingface");
}

} // namespace

QString hubCacheFolder() {
    return pathVariableOr("HF_HUB_CACHE", pathVariableOr("HUGGINGFACE_HUB_CACHE", hubHome() + "/hub"));
}

QUrl hubEndpoint() {
    return QUrl(variableOr("HF_ENDPOINT", "https://huggingface.co")).adjusted(QUrl::StripTrailingSlash);
}

QByteArray hubToken() {
    constexpr qint64 longestToken = 4096;
    if (isSwitchedOn("HF_HUB_DISABLE_IMPLICIT_TOKEN")) {
        return {};
    }
    QByteArray token = variableOr("HF_TOKEN", qEnvironmentVariable("HUGGING_FACE_HUB_TOKEN")).toUtf8();
    if (QFile file(pathVariableOr("HF_TOKEN_PATH", hubHome() + "/token"));
        token.isEmpty() && file.open(QIODevice::ReadOnly)) {
        token = file.read(longestToken);
    }
    return token.simplified(); // a line break would end its header
}

QString hubOfflineVariable() {
    const char* name = qEnvironmentVariableIsEmpty("HF_HUB_OFFLINE") ? "TRANSFORMERS_OFFLINE" : "HF_HUB_OFFLINE";
    return isSwitchedOn(name) ? name : "";
}

std::chrono::seconds hubTimeLimit() {
    constexpr int usualSeconds = 10;
    constexpr int mostSeconds = 3600;
    const int given = qEnvironmentVariableIntValue("HF_HUB_DOWNLOAD_TIMEOUT");
    return std::chrono::seconds(given > 0 ? std::min(given, mostSeconds) : usualSeconds);
}

} // namespace ridgepoint

#include "ui/files/hub_cache.h"

#include "core/files/input_file.h"
#include "ui/files/hub_environment.h"
#include "ui/files/paths.h"

namespace ridgepoint {
namespace {

/// The main branch's comes first. A download of one revision leaves no branch.
QStringList snapshotsIn(const QDir& repository) {
    constexpr qint64 longestCommit = 256;
    QStringList commits =
        QDir(repository.filePath("snapshots")).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time);
    if (QFile branch(repository.filePath("refs/main")); branch.open(QIODevice::ReadOnly)) {
        if (const qsizetype place = commits.indexOf(branch.read(longestCommit).trimmed()); place > 0) {
            commits.move(place, 0);
        }
    }
    return commits;
}

/// models--OWNER--NAME/snapshots/COMMIT/config.json, which is usually a link. A diffusion model and an adapter have
/// files of other names, which are found so that they can be refused as what they are. Empty if there is none.
QString cachedConfigPath(const HubId& id) {
    const QDir cache(hubCacheFolder());
    const QString wanted = "models--" + QString::fromStdString(id.text()).replace('/', "--");
    for (const char* name : {"/config.json", "/model_index.json", "/adapter_config.json"}) {
        for (const QString& folder : cache.entryList({wanted}, QDir::Dirs, QDir::Time)) {
            const QDir repository(cache.filePath(folder));
            for (const QString& commit : snapshotsIn(repository)) {
                if (const QFileInfo config(repository, "snapshots/" + commit + name); config.isFile()) {
                    return config.filePath();
                }
            }
        }
    }
    return {};
}

} // namespace

bool isCached(const HubId& id) {
    return !cachedConfigPath(id).isEmpty();
}

std::optional<std::string> cachedConfig(const HubId& id) {
    const QString path = cachedConfigPath(id);
    return path.isEmpty() ? std::nullopt : std::optional(readInputFile(nativePath(path)));
}

} // namespace ridgepoint

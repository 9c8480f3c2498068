#include "tests/support/core/input_error_of.h"
#include "tests/support/core/run_program.h"
#include "tests/support/ui/local_hub.h"
#include "tests/support/ui/user_folders.h"
#include "ui/files/hub_cache.h"

#include <QDir>
#include <QTest>

#include <future>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

/// The hub answers from this thread meanwhile.
ProgramResult runAgainst(const LocalHub& hub, const QString& arguments, const QStringList& environment = {}) {
    const ProgramOptions options{.environment = QStringList{"HF_ENDPOINT=" + hub.address() + '/', "HF_HUB_OFFLINE=0"} +
                                                environment};
    auto result = std::async(std::launch::async, [&] { return runShell("ridgepoint " + arguments, options); });
    while (result.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        QTest::qWait(5);
    }
    return result.get();
}

ProgramResult fetch(const LocalHub& hub, const QString& id, const QStringList& environment = {}) {
    return runAgainst(hub, "estimate --online --set model=" + id, environment);
}

QString cached(const char* id) {
    return QString::fromStdString(cachedConfig(HubId::parse(id).value()).value_or("nothing"));
}

} // namespace

class HubTest : public QObject {
    Q_OBJECT

private slots:
    void theCacheGivesTheMainBranchThroughItsLinkInAnyCase() {
        const UserFolders folders;
        const QString repository = "huggingface/hub/models--Lab--Tiny/";
        folders.write(repository + "blobs/1f", "main");
        folders.write(repository + "snapshots/bbb/README.md", "");
        const QString link = folders.path(repository + "snapshots/bbb/config.json");
        QVERIFY(QFile::link("../../blobs/1f", link));
        folders.write(repository + "snapshots/aaa/config.json", "other");
        folders.write(repository + "refs/main", "bbb\n");
        QCOMPARE(cached("lab/TINY"), "main");
        QCOMPARE(cached("other/Tiny"), "nothing");
        QCOMPARE(cached("Lab/Tin"), "nothing");
        folders.write(repository + "refs/main", "aaa");
        QCOMPARE(cached("Lab/Tiny"), "other");

        folders.write(repository + "refs/main", "bbb");
        QVERIFY(QFile::remove(folders.path(repository + "blobs/1f")));
        QCOMPARE(cached("Lab/Tiny"), "other");
    }

    void aCachedDiffusionModelOrAdapterIsRefusedAsSuch() {
        const UserFolders folders;
        const LocalHub hub;
        folders.write("hub/models--lab--paint/snapshots/a/model_index.json", R"({"_class_name": "Pipeline"})");
        folders.write("hub/models--lab--tuned/snapshots/a/adapter_config.json", R"({"peft_type": "LORA"})");
        const QStringList cache{"HF_HUB_CACHE=" + folders.path("hub")};
        VERIFY_MENTIONS(runAgainst(hub, "estimate --set model=lab/paint", cache).errors, "diffusion");
        VERIFY_MENTIONS(runAgainst(hub, "estimate --set model=lab/tuned", cache).errors, "base model");
    }

    void theEnvironmentSaysWhereTheCacheIs() {
        const UserFolders folders;
        const LocalHub hub;
        folders.write(".cache/huggingface/hub/models--lab--tiny/snapshots/a/config.json", llamaConfig(64));
        const QString root = folders.path("");
        const QString estimate = "estimate --online --set model=lab/tiny";
        for (const QStringList& environment :
             {QStringList{"HOME=" + root, "XDG_CACHE_HOME="},
              {"XDG_CACHE_HOME=" + root + "/.cache"},
              {"HOME=" + root, "HF_HOME=~/.cache/huggingface"},
              {"HF_HOME=" + root, "HF_HUB_CACHE=" + root + "/.cache/huggingface/hub"}}) {
            VERIFY_MENTIONS(runAgainst(hub, estimate, environment).output, ": tiny, LoRA");
        }
        QVERIFY(hub.requests().isEmpty());
    }

    void nothingIsFetchedUnlessAskedAndAllowed() {
        LocalHub hub;
        hub.serve("lab/tiny", llamaConfig(64));
        VERIFY_MENTIONS(runAgainst(hub, "estimate --set model=lab/tiny").errors, "lab/tiny|--online");
        VERIFY_MENTIONS(fetch(hub, "lab/tiny", {"HF_HUB_OFFLINE=True"}).errors, "lab/tiny|HF_HUB_OFFLINE");
        VERIFY_MENTIONS(fetch(hub, "lab/../tiny").errors, "OWNER/NAME");
        QCOMPARE(fetch(hub, "lab/Qwen3-8B").status, 0);
        QVERIFY(hub.requests().isEmpty());
    }

    void everyCommandThatReadsScenariosFetchesOnce() {
        const UserFolders folders;
        LocalHub hub;
        hub.serve("lab/tiny", llamaConfig(64));
        const QString file = folders.write("list.json", R"([{"model": "lab/tiny"}, {"model": "lab/tiny"}])");
        const QStringList commands{"estimate " + file, "advise --set model=lab/tiny",
                                   "check --tokens-per-s 1000 --set model=lab/tiny", "sweep --vary model=lab/tiny,gpt2",
                                   "export " + file + " --chart memory -o " + folders.path("chart.svg")};
        for (const QString& command : commands) {
            const ProgramResult result = runAgainst(hub, command + " --online");
            QCOMPARE(result.errors, "");
            QCOMPARE(result.status, 0);
        }
        QCOMPARE(hub.requests().size(), commands.size());
    }

    void theTokenComesFromItsVariableOrElseItsFile() {
        const UserFolders folders;
        LocalHub hub;
        hub.serve("lab/tiny", llamaConfig(64));
        folders.write("token", "from_file\n");
        const QString home = "HF_HOME=" + folders.path("");
        fetch(hub, "lab/tiny", {home, "HF_TOKEN=from_variable"});
        fetch(hub, "lab/tiny", {home});
        fetch(hub, "lab/tiny", {home, "HF_HUB_DISABLE_IMPLICIT_TOKEN=1"});
        QCOMPARE(hub.requests().size(), 3);
        VERIFY_MENTIONS(hub.requests()[0], "Bearer from_variable\r\n");
        VERIFY_MENTIONS(hub.requests()[1], "Bearer from_file\r\n");
        QVERIFY(!hub.requests()[2].contains("Bearer"));
    }

    void aRedirectCarriesNoTokenToAnotherServer() {
        LocalHub hub;
        LocalHub store;
        hub.serve("lab/old", "Moved", 307, "Location: /lab/new/resolve/main/config.json");
        hub.serve("lab/new", "Found", 302, "Location: " + store.addressOf("lab/new"));
        store.serve("lab/new", llamaConfig(64));
        QCOMPARE(fetch(hub, "lab/old", {"HF_TOKEN=secret"}).status, 0);
        QCOMPARE(hub.requests().filter("Bearer secret").size(), 2);
        QCOMPARE(store.requests().size(), 1);
        QVERIFY(!store.requests()[0].contains("secret"));
    }

    void aFailureNamesTheModelAndTheCause() {
        LocalHub hub;
        hub.serve("lab/gated", "", 401, "X-Error-Code: GatedRepo");
        hub.serve("lab/missing", "", 401, "WWW-Authenticate: Bearer realm=\"Authentication required\"");
        hub.serve("lab/adapter", "", 404, "X-Error-Code: EntryNotFound");
        hub.serve("lab/denied", "", 403);
        hub.serve("lab/busy", "", 429);
        hub.serve("lab/down", "", 503);
        hub.serve("lab/loop", "", 302, "Location: config.json");
        hub.serve("lab/local", "", 302, "Location: file:config.json");
        hub.serve("lab/page", "<html>Sign in</html>");
        hub.serve("lab/list", "[]");
        hub.serve("lab/huge", QByteArray(17 << 20, ' '));
        const QMap<QString, QString> causes{{"lab/gated", "is gated|HF_TOKEN"},
                                            {"lab/missing", "does not exist"},
                                            {"lab/adapter", "no config.json"},
                                            {"lab/denied", "denies access"},
                                            {"lab/busy", "too many requests"},
                                            {"lab/down", "503"},
                                            {"lab/loop", "redirects more than"},
                                            {"lab/local", "not safe"},
                                            {"lab/page", "The config.json of"},
                                            {"lab/list", "The config.json of"},
                                            {"lab/huge", "16 MiB"}};
        for (const QString& id : causes.keys()) {
            const ProgramResult result = fetch(hub, id);
            VERIFY_MENTIONS(result.errors, id + '|' + causes[id]);
            QCOMPARE(result.status, 2);
        }
        VERIFY_MENTIONS(fetch(hub, "lab/gated", {"HF_TOKEN=secret"}).errors, "your token has no access");
        VERIFY_MENTIONS(fetch(hub, "lab/silent", {"HF_HUB_DOWNLOAD_TIMEOUT=1"}).errors, "lab/silent|within 1 s");
        VERIFY_MENTIONS(fetch(hub, "lab/tiny", {"HF_ENDPOINT=127.0.0.1"}).errors, "HF_ENDPOINT");
        const QString closed = LocalHub().address();
        VERIFY_MENTIONS(fetch(hub, "lab/tiny", {"HF_ENDPOINT=" + closed}).errors, "connection to \"127.0.0.1|refused");
    }
};

QTEST_GUILESS_MAIN(HubTest)
#include "hub_test.moc"

#include "core/base/mapped.h"
#include "core/charts/payback_chart.h"
#include "core/compare/payback_text.h"
#include "core/compare/payment_options.h"
#include "core/explain/results.h"
#include "core/report/chart_csv.h"
#include "core/report/figure.h"
#include "core/settings/setting_table.h"
#include "core/text/names.h"
#include "tests/support/core/near.h"
#include "tests/support/core/scenarios.h"
#include "tests/support/core/workspaces.h"

#include <cmath>

using namespace ridgepoint;
using namespace ridgepoint::test;

namespace {

using Settings = std::vector<std::string>;

constexpr Seconds tenHours = hour * 10;

/// A run of ten hours costs $2 of electricity or $20 of rent, and the device $3,600.
Settings priced(const Settings& more) {
    Settings all{"hardware.price_usd=3600", "hardware.rental_usd_per_hour=2", "hardware.power_w=1000",
                 "costs.electricity_usd_per_kwh=0.2"};
    all.insert(all.end(), more.begin(), more.end());
    return all;
}

double costWith(const Settings& settings) {
    return runCostUsd(scenarioWith(priced(settings)), tenHours).value_or(NAN);
}

/// Buying against renting, with runs of ten hours.
struct Question {
    explicit Question(const char* runsPerMonth, const Settings& ofBought = {}) {
        Settings bought = priced({"name=Bought", "costs.payment=buy"});
        bought.insert(bought.end(), ofBought.begin(), ofBought.end());
        workspace = workspaceWith({bought, priced({"name=Rented"})});
        setRunsPerMonth(workspace, runsPerMonth);
        estimates = estimateAll(workspace);
        for (Estimate& result : estimates) {
            result.trainingTime = tenHours;
        }
        payback = paybackOf(workspace, estimates);
        text = paybackText(payback, workspace, estimates);
    }

    Workspace workspace;
    std::vector<Estimate> estimates;
    Payback payback;
    PaybackText text;
};

} // namespace

class PaybackTest : public QObject {
    Q_OBJECT

private slots:
    void aRunPaysItsShareOfThePurchase() {
        COMPARE_NEAR(costWith({"costs.runs_per_month=10"}), 20, 1e-12);
        COMPARE_NEAR(costWith({"costs.payment=buy", "costs.runs_per_month=10"}), 3600.0 / 360 + 2, 1e-12);
        // Three years have 26,298 hours, and more runs than fit cannot make one cheaper.
        COMPARE_NEAR(costWith({"costs.payment=buy"}), 3600 / 2629.8 + 2, 1e-12);
        COMPARE_NEAR(costWith({"costs.payment=buy", "costs.runs_per_month=500"}), 3600 / 2629.8 + 2, 1e-12);
    }

    void anOwnedDeviceCostsItsElectricity() {
        COMPARE_NEAR(costWith({"costs.owned_devices=5"}), 2, 1e-12);
        COMPARE_NEAR(costWith({"cluster.devices=2", "costs.owned_devices=1"}), 2 + 20, 1e-12);
        COMPARE_NEAR(
            costWith({"cluster.devices=2", "costs.owned_devices=1", "costs.payment=buy", "costs.runs_per_month=10"}),
            10 + 4, 1e-12);
    }

    void anUnknownPriceIsNotZero() {
        QVERIFY(!estimateWith({"costs.payment=rent"}).costUsd);
        QVERIFY(!estimateWith({"hardware=l4", "costs.payment=buy"}).costUsd);
        QVERIFY(!estimateWith({"hardware=m3-ultra", "costs.owned_devices=1"}).costUsd);
    }

    void anotherDeviceIsNotOwned() {
        Scenario scenario = scenarioWith({"costs.owned_devices=1", "costs.payment=buy", "costs.runs_per_month=10"});
        applySetting(scenario, "hardware", "gh200");
        QVERIFY(scenario.costs == Costs({.runsPerMonth = 10}));
    }

    // $3,600 over the $18 that a run saves is 200 runs.
    void buyingBreaksEven() {
        const Question question("10");
        QCOMPARE(question.text.answer,
                 "At 10 runs a month, Bought costs least over 3 years: $4,320, against $7,200 for Rented.");
        QCOMPARE(question.text.reasons(), "Bought pays for itself against Rented after 20 months, at run 200. A run "
                                          "takes 10 h on Bought, 10 h on Rented.");
        const Dot dot = paybackChart(question.payback).panels.at(0).dots.at(0);
        COMPARE_NEAR(dot.at.x, 20, 1e-12);
        COMPARE_NEAR(dot.at.y, 4000, 1e-12);
        QVERIFY(QString::fromStdString(paybackCsv(question.payback))
                    .contains("\nBought,36,360,4320,3600,2,true,true,20,Rented\nRented,0,0,0,0,20,true,true,,\n"));
    }

    void moreDevicesDoTheSameDataAndNotTheSameSteps() {
        const auto onTwo = [](const char* length) {
            const Workspace workspace = workspaceWith({{length}, {length, "cluster.devices=2"}});
            const std::vector<Estimate> estimates = estimateAll(workspace);
            return std::pair{paybackOf(workspace, estimates).lines[1].runTime.value,
                             findScalarResult("speedup").against(estimates[0], estimates[1]).value_or(0)};
        };
        const auto [time, speedup] = onTwo("training.tokens=8192000"); // 1,000 steps of 4 x 2,048
        COMPARE_NEAR(onTwo("training.steps=1000").first, time, 1e-9);
        COMPARE_NEAR(onTwo("training.steps=1000").second, speedup, 1e-9);
        Scenario scenario = scenarioWith({"training.steps=1000"});
        PaymentOption{{}, Payment::Buy, 1, 2}.applyTo(scenario);
        QCOMPARE(scenario.training.steps, 500);
    }

    void jobsOnOneMachineHaveNothingToPayBack() {
        const Workspace workspace = workspaceWith({{"name=Alone"}, {"sharing.compute=25%"}});
        const Payback payback = paybackOf(workspace, estimateAll(workspace));
        QVERIFY(!payback.lines[0].breakEven);
        QVERIFY(!isWorthTelling(payback, workspace));
    }

    void saysWhenThatTakesTooLong() {
        const Question question("2");
        QVERIFY(question.text.answer.starts_with("At 2 runs a month, Rented costs least over 3 years: $1,440"));
        QCOMPARE(question.text.breakEvens, "Bought would pay for itself against Rented only after 8.3 years; to do so "
                                           "within 3 years takes 5.6 runs a month.");
        QVERIFY(paybackChart(question.payback).panels.at(0).dots.empty());
        QVERIFY(Question("2", {"hardware.price_usd=360000"}).text.breakEvens.ends_with("even in nonstop use."));
        QVERIFY(Question("2", {"costs.electricity_usd_per_kwh=3"}).text.reasons().starts_with("Bought never pays"));
    }

    // A month has 730.5 hours.
    void withoutAUseItAssumesNonstop() {
        const Question question("");
        COMPARE_NEAR(question.payback.runsPerMonth, 73.05, 1e-12);
        QCOMPARE(question.payback.ranking.size(), 2U);
        QVERIFY(question.text.answer.starts_with("In nonstop use (73 runs a month), Bought costs least"));
    }

    void whatCannotDoTheRunsNeverWins_data() {
        QTest::addColumn<QString>("runs");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<QString>("reason");
        QTest::newRow("time") << "100"
                              << "cluster.devices=1"
                              << "into a month: Bought (at most 73 runs a month).";
        QTest::newRow("memory") << "10"
                                << "hardware.memory_gib=16"
                                << "does not fit in memory: Bought.";
        QTest::newRow("price") << "10"
                               << "hardware.price_usd=null"
                               << "is unknown: Bought. Enter it under Costs.";
    }

    void whatCannotDoTheRunsNeverWins() {
        QFETCH(QString, runs);
        QFETCH(QString, setting);
        QFETCH(QString, reason);
        const Question question(qPrintable(runs), {setting.toStdString()});
        QCOMPARE(question.payback.ranking, std::vector<std::size_t>{1});
        QVERIFY2(question.text.reasons().ends_with(reason.toStdString()), question.text.reasons().c_str());
    }

    void offersToOwnSomeOfSeveralDevices() {
        const auto labels = [](const Settings& settings) {
            return commaList(mapped(paymentOptions(scenarioWith(settings)), [](const PaymentOption& option) {
                return option.isCurrent ? '[' + option.label + ']' : option.label;
            }));
        };
        QCOMPARE(labels({}), "[Buy], Rent, Already own, Own 1, buy a second");
        QCOMPARE(labels({"hardware=gh200"}), "Buy, [Rent], Already own, Own 1, buy a second");
        QCOMPARE(labels({"cluster.devices=2", "costs.owned_devices=1"}),
                 "Buy, Rent, [Own 1, buy 1], Already own, Buy just one, Rent just one");
    }
};

QTEST_APPLESS_MAIN(PaybackTest)
#include "payback_test.moc"

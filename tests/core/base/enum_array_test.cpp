#include "core/scenario/training.h"

#include <QTest>

using namespace ridgepoint;

namespace {

enum class Gear { Low, Gear2, High };

static_assert(enumerators<Gear> == std::array{Gear::Low, Gear::Gear2, Gear::High});
static_assert(std::is_constructible_v<EnumArray<Gear, int>, const int (&)[3]>);
static_assert(!std::is_constructible_v<EnumArray<Gear, int>, const int (&)[2]>, "a table lacks a row");

} // namespace

class EnumArrayTest : public QObject {
    Q_OBJECT

private slots:
    void setHoldsWhatWasAddedAndNotRemoved() {
        auto offload = EnumSet<Offload>::of(Offload::Weights, Offload::Gradients);
        offload.set(Offload::Activations);
        offload.set(Offload::Weights, false);
        QCOMPARE(offload, EnumSet<Offload>::of(Offload::Gradients, Offload::Activations));
        QVERIFY(!offload.overlaps(EnumSet<Offload>::of(Offload::Weights, Offload::Optimizer)));
    }
};

QTEST_APPLESS_MAIN(EnumArrayTest)
#include "enum_array_test.moc"

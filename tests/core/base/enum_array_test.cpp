#include "core/scenario/training.h"

#include <QTest>

using namespace ridgepoint;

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

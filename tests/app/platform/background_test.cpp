#include "app/platform/background.h"

#include <QTest>

using namespace windfall;

class BackgroundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workIsDoneInOrderAndAnsweredLater()
    {
        BackgroundWorker worker;
        QList<int> done;
        QList<int> answered;
        QList<int> all;
        for (int piece = 0; piece < 100; ++piece) {
            all.append(piece);
            worker.runInBackground([&done, piece] { done.append(piece); },
                                   [&answered, piece] { answered.append(piece); });
        }
        QCOMPARE(answered, QList<int>());
        worker.finish();
        QCOMPARE(done, all);
        QCOMPARE(answered, all);
    }

    void finishingWaitsForWorkThatAnAnswerAdds()
    {
        BackgroundWorker worker;
        bool isDone = false;
        worker.runInBackground([] {}, [&] { worker.runInBackground([&] { isDone = true; }); });
        worker.finish();
        QVERIFY(isDone);
    }

    void endingDoesTheWorkButGivesNoAnswer()
    {
        bool isDone = false;
        bool isAnswered = false;
        BackgroundWorker().runInBackground([&] { isDone = true; }, [&] { isAnswered = true; });
        QCoreApplication::processEvents();
        QVERIFY(isDone);
        QVERIFY(!isAnswered);
    }
};

QTEST_MAIN(BackgroundTest)
#include "background_test.moc"

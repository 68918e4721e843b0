#include "app/features/paint/paint_editor.h"
#include "app/ui/theme.h"
#include "projects/bundled/library/library.h"
#include "sprites/drawing/picture.h"
#include "tests/app/paint/added_dot.h"
#include "tests/support/gestures.h"
#include "tests/support/paint_rig.h"

#include <QRandomGenerator>
#include <QXmlStreamReader>

using namespace windfall;

// A toddler at the paint editor. Whatever is pressed, the stage must show what the canvas shows, the file
// must be sound, and undo must lead back to the start. WINDFALL_SEEDS asks for more rounds.
class RandomPaintingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(); }

    void canvasAndCostumeAgree_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < std::max(4, qEnvironmentVariableIntValue("WINDFALL_SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }
    void canvasAndCostumeAgree()
    {
        QFETCH(int, seed);
        m_random.seed(quint32(seed));
        rig::Studio studio;
        const QList<LibraryItem> items = libraryItems(LibraryKind::Sprite);
        Project project = studio.document.snapshot();
        project.sprites[1].costumes = {librarySprite(items[seed % items.size()].id)->costumes.first()};
        studio.document.reset(project);
        const Project start = studio.document.snapshot();

        for (int step = 0; step < 60; ++step) {
            act(studio);
            QVERIFY2(studio.costume().picture().problem().isEmpty(), qPrintable(QString::number(step)));
            QVERIFY2(isWellFormed(studio.costume().asset()), studio.costume().asset().bytes);
            if (step % 5 == 4)
                QVERIFY2(disagreement(studio) < 0.004, qPrintable(QString::number(step)));
        }
        const Project end = studio.document.snapshot();
        QVERIFY(end != start);
        const int steps = studio.document.undoStack().index();
        studio.document.undoStack().setIndex(0);
        QVERIFY(studio.document.snapshot() == start);
        studio.document.undoStack().setIndex(steps);
        QVERIFY(studio.document.snapshot() == end);
    }

private:
    void act(rig::Studio& studio)
    {
        const QStringList buttons = {
            "copy",          "paste",         "delete",         "paint/flip-across", "paint/flip-down",
            "paint/front",   "paint/forward", "paint/backward", "paint/back",        "paint/group",
            "paint/ungroup", "curved",        "pointed",        "remove-point",      "convert"};
        constexpr std::array keys = {Qt::Key_Left,   Qt::Key_Delete, Qt::Key_Escape,
                                     Qt::Key_Return, Qt::Key_Q,      Qt::Key_Less};
        const rig::Hand hand(studio.tab);
        const int choice = m_random.bounded(20);
        if (choice < 5) {
            const QList<paint::ToolInfo> tools = paint::toolInfos();
            hand.choose(tools[std::max(0, m_random.bounded(-3, int(tools.size())))].icon);
        }
        if (choice < 12) {
            hand.drag(gesture(100 / hand.canvas().zoom(), studio),
                      choice % 4 == 0 ? Qt::ShiftModifier : Qt::NoModifier);
        } else if (choice < 16) {
            const QString& name = buttons[m_random.bounded(buttons.size())];
            auto* button = studio.tab.findChild<paint::PaintEditor*>()->findChild<QAbstractButton*>(name);
            if (button->isVisible())
                gestures::click(button);
        } else if (choice < 18) {
            gestures::press(keys.at(m_random.bounded(int(keys.size()))));
        } else if (choice < 19) {
            gestures::press(Qt::Key_A, Qt::ControlModifier);
        } else {
            studio.document.undoStack().undo();
        }
    }

    // Around the middle of the view.
    QList<QPointF> gesture(double spread, const rig::Studio& studio)
    {
        const paint::Canvas& canvas = studio.hand->canvas();
        const QPointF middle = canvas.mapToScene(canvas.viewport()->rect().center())
                               - studio.tab.findChild<paint::Easel*>()->artwork().mount().centre;
        QList<QPointF> points(m_random.bounded(1, 5));
        for (QPointF& point : points)
            point = middle + QPointF(m_random.bounded(2.0) - 1, m_random.bounded(2.0) - 1) * spread;
        return points;
    }

    static bool isWellFormed(const Asset& asset)
    {
        QXmlStreamReader reader(asset.format == u"svg" ? asset.bytes : "<bitmap/>");
        while (!reader.atEnd())
            reader.readNext();
        return !reader.hasError();
    }

    static double disagreement(const rig::Studio& studio)
    {
        const paint::Artwork& artwork = studio.tab.findChild<paint::Easel*>()->artwork();
        const QPointF centre = artwork.mount().centre;
        const QPointF pivot = studio.costume().pivot();
        const QRectF area = QRectF(-120, -120, 240, 240).translated(pivot.toPoint() - pivot);
        const QImage canvas =
            paint::rasterise(area.translated(centre), 2, [&](QPainter& painter) { artwork.paint(painter); });
        return rig::shareDiffering(canvas, rig::viewOf(studio.costume(), area, 2), 128);
    }

    QRandomGenerator m_random;
};

QTEST_MAIN(RandomPaintingTest)
#include "random_painting_test.moc"

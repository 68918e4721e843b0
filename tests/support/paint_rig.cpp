#include "tests/support/paint_rig.h"

#include "app/features/assets/costume_import.h"
#include "app/ui/colour_picker.h"
#include "sprites/drawing/stage_painter.h"
#include "tests/support/gestures.h"

namespace windfall::rig {
namespace {

Project emptyProject()
{
    return {.sprites = {{.name = "Stage", .isStage = true, .costumes = {blankCostume("backdrop1")}},
                        {.name = "Sprite1", .costumes = {blankCostume("costume1")}, .layer = 1}}};
}

} // namespace

Hand::Hand(QWidget& tab)
    : m_tab(tab), m_canvas(tab.findChild<paint::Canvas*>()),
      m_origin(tab.findChild<paint::Easel*>()->artwork().mount().centre)
{
}

void Hand::choose(const QString& button) const
{
    gestures::click(m_tab, button);
}

void Hand::drag(const QList<QPointF>& points, Qt::KeyboardModifiers modifiers) const
{
    beginDrag(points, modifiers);
    endDrag(points.last(), modifiers);
}

void Hand::beginDrag(const QList<QPointF>& points, Qt::KeyboardModifiers modifiers) const
{
    QWindow* window = m_tab.window()->windowHandle();
    QTest::mousePress(window, Qt::LeftButton, modifiers, inWindow(points.first()));
    for (const QPointF point : points.mid(1))
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers, inWindow(point));
}

void Hand::endDrag(QPointF point, Qt::KeyboardModifiers modifiers) const
{
    QTest::mouseRelease(m_tab.window()->windowHandle(), Qt::LeftButton, modifiers, inWindow(point));
    gestures::settle();
}

void Hand::draw(const QString& tool, const QColor& colour, const QList<QPointF>& points) const
{
    choose(tool);
    pickFill(colour);
    drag(points);
}

QPointF Hand::knobOf(const QRectF& selection, QPoint side) const
{
    const QSizeF reach = selection.size() / 2 + QSizeF(5, 5) / m_canvas->zoom();
    return selection.center() + QPointF(side.x() * reach.width(), side.y() * reach.height());
}

QPointF Hand::turnKnobOf(const QRectF& selection) const
{
    return knobOf(selection, {0, -1}) - QPointF(0, 28 / m_canvas->zoom());
}

void Hand::pick(const QString& well, const QColor& colour) const
{
    choose(well);
    QVERIFY(QApplication::activePopupWidget());
    const auto swatches = QApplication::activePopupWidget()->findChildren<Swatch*>();
    const auto swatch = std::ranges::find_if(
        swatches, [&](const Swatch* one) { return one->colour() == colour && one->objectName().isEmpty(); });
    QVERIFY(swatch != swatches.end());
    QTest::mouseClick(*swatch, Qt::LeftButton);
    gestures::reactivate(m_tab.window());
}

QPoint Hand::inWindow(QPointF point) const
{
    return gestures::inWindow(m_canvas->viewport(), m_canvas->viewportTransform().map(point + m_origin));
}

Studio::Studio() : document(emptyProject()), tab(document)
{
    document.player().useManualClock();
    tab.resize(770, 620);
    gestures::activate(tab);
    hand.emplace(tab);
}

QImage Studio::stage() const
{
    return stagePicture(document.world());
}

QColor Studio::at(QPoint point) const
{
    return stage().pixelColor(point + QPoint(stageWidth, stageHeight) / 2);
}

QRect Studio::inked() const
{
    const QImage picture = stage();
    QRect inked;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            if (qGray(picture.pixel(x, y)) < 240)
                inked |= QRect(x, y, 1, 1);
        }
    }
    return inked.isNull() ? inked : inked.translated(-QPoint(stageWidth, stageHeight) / 2);
}

QList<QPointF> circleOf(QPointF centre, double radius)
{
    QList<QPointF> points;
    for (int degrees = 0; degrees <= 370; degrees += 10)
        points.append(centre + QLineF::fromPolar(radius, degrees).p2());
    return points;
}

double shareDiffering(const QImage& first, const QImage& second, int tolerance)
{
    if (first.size() != second.size())
        return 1;
    const QImage a = first.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const QImage b = second.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const uchar* bytesOfA = a.constBits();
    const uchar* bytesOfB = b.constBits();
    const qsizetype pixels = a.sizeInBytes() / 4;
    qsizetype differing = 0;
    for (qsizetype pixel = 0; pixel < pixels; ++pixel) {
        bool differs = false;
        for (qsizetype byte = pixel * 4; byte < pixel * 4 + 4; ++byte)
            differs |= std::abs(bytesOfA[byte] - bytesOfB[byte]) > tolerance;
        differing += differs ? 1 : 0;
    }
    return double(differing) / double(pixels);
}

bool isAbout(const QRect& actual, const QRect& expected, int tolerance)
{
    const bool isNear =
        std::max({std::abs(actual.left() - expected.left()), std::abs(actual.top() - expected.top()),
                  std::abs(actual.right() - expected.right()), std::abs(actual.bottom() - expected.bottom())})
        <= tolerance;
    if (!isNear)
        qWarning() << actual << "is not about" << expected;
    return isNear;
}

} // namespace windfall::rig

#include "app/features/editor/fields/pickers.h"

#include "app/features/editor/layout/block_painter.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QtMath>

namespace windfall {
namespace {

constexpr int highestNote = 130;
constexpr int keyboardHeader = 30;
constexpr double whiteKeyWidth = 36;

// The white keys, then the black ones that lie on top of them.
constexpr int semitonesBackToFront[] = {0, 2, 4, 5, 7, 9, 11, 12, 1, 3, 6, 8, 10};

bool isBlackKey(int semitone)
{
    return semitone == 1 || semitone == 3 || semitone == 6 || semitone == 8 || semitone == 10;
}

QRectF pianoKeyRect(int semitone)
{
    constexpr double middles[] = {0.5, 1, 1.5, 2, 2.5, 3.5, 4, 4.5, 5, 5.5, 6, 6.5, 7.5};
    const QSizeF size = isBlackKey(semitone) ? QSizeF(26, 56) : QSizeF(whiteKeyWidth - 1, 97);
    return {QPointF(middles[semitone] * whiteKeyWidth - size.width() / 2, keyboardHeader), size};
}

QString noteName(int note)
{
    const QStringList letters = {"C", "C♯", "D", "E♭", "E", "F", "F♯", "G", "G♯", "A", "B♭", "B"};
    return QStringLiteral("%1 (%2)").arg(letters[note % 12]).arg(note);
}

} // namespace

NumberPicker::NumberPicker(const BlockColours& colours, QSize size) : m_colours(colours)
{
    setFixedSize(size);
    setCursor(Qt::PointingHandCursor);
}

void NumberPicker::setValue(double value)
{
    m_value = std::isfinite(value) ? value : 0;
    update();
}

void NumberPicker::mousePressEvent(QMouseEvent* event)
{
    Q_EMIT picked(valueAt(event->position()));
}

double DirectionDial::valueAt(QPointF point) const
{
    const QPointF arm = point - QRectF(rect()).center();
    const int degrees = 15 * qRound(qRadiansToDegrees(std::atan2(arm.x(), -arm.y())) / 15);
    return degrees == -180 ? 180 : degrees;
}

void DirectionDial::paintEvent(QPaintEvent*)
{
    constexpr double radius = 54;
    const double degrees = wrapInto(value(), -179, 180);
    const QRectF face(-radius, -radius, 2 * radius, 2 * radius);
    const QColor ink = colours().text;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.setPen(colours().edge);
    painter.setBrush(colours().menu);
    painter.drawEllipse(face);
    painter.setPen(QPen(ink, 1));
    painter.setBrush(QColor(255, 255, 255, 60));
    painter.drawPie(face, 90 * 16, -qRound(degrees * 16));
    for (int tick = 0; tick < 24; ++tick) {
        painter.drawLine(QLineF(0, tick % 6 == 0 ? 38 : 44, 0, 48));
        painter.rotate(15);
    }
    painter.rotate(degrees);
    painter.setBrush(ink);
    painter.drawEllipse(QPointF(), 2.5, 2.5);
    painter.drawEllipse(QPointF(0, -radius), 11, 11);
    painter.setPen(QPen(colours().fill, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(0, -radius);
    painter.drawLine(QLineF(0, 5, 0, -5));
    painter.drawPolyline(QPolygonF({{-4.5, -1}, {0, -5.5}, {4.5, -1}}));
}

int NoteKeyboard::note() const
{
    return qRound(std::clamp<double>(value(), 0, highestNote));
}

// The octave stays for as long as it holds the note, so that pressing its top C does not move the keys.
int NoteKeyboard::lowestNote() const
{
    if (note() < m_lowestNote || note() > m_lowestNote + 12)
        m_lowestNote = note() / 12 * 12;
    return m_lowestNote;
}

double NoteKeyboard::valueAt(QPointF point) const
{
    int wanted = note();
    if (point.y() < keyboardHeader && (point.x() < whiteKeyWidth || point.x() > width() - whiteKeyWidth)) {
        const int shift = point.x() < whiteKeyWidth ? -12 : 12;
        if (wanted + shift < 0 || wanted + shift > highestNote)
            return wanted;
        m_lowestNote = std::max(0, lowestNote() + shift);
        return wanted + shift;
    }
    for (const int semitone : semitonesBackToFront) {
        if (pianoKeyRect(semitone).contains(point))
            wanted = lowestNote() + semitone;
    }
    return std::min(wanted, highestNote);
}

void NoteKeyboard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(interfaceFont(13, QFont::Bold));
    painter.setPen(colours().text);
    painter.drawText(QRect(0, 0, width(), keyboardHeader - 4), Qt::AlignCenter, noteName(note()));
    themeIcon("left", colours().text).paint(&painter, QRect(8, 3, 20, 20));
    themeIcon("right", colours().text).paint(&painter, QRect(width() - 28, 3, 20, 20));
    for (const int semitone : semitonesBackToFront) {
        const QColor plain = isBlackKey(semitone) ? QColor(fieldTextColour) : QColor(Qt::white);
        painter.setPen(colours().edge);
        painter.setBrush(lowestNote() + semitone == note() ? themeColours().highlight : plain);
        painter.drawRoundedRect(pianoKeyRect(semitone), 4, 4);
    }
    painter.setFont(interfaceFont(10));
    painter.setPen(QColor(fieldTextColour));
    for (const int semitone : {0, 12})
        painter.drawText(pianoKeyRect(semitone).adjusted(0, 0, 0, -4), Qt::AlignBottom | Qt::AlignHCenter,
                         QString::number(lowestNote() + semitone));
}

} // namespace windfall

#include "app/features/stage/key_pad.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/touch.h"
#include "blocks/language/block_language.h"
#include "blocks/language/interface_language.h"
#include "interpreter/used_keys.h"

#include <QApplication>
#include <QPainter>

namespace windfall {
namespace {

constexpr int keySide = 44;
constexpr int keyGap = 6;
// As a keyboard's, on which `when key pressed` relies.
constexpr int firstRepeatMs = 500;
constexpr int nextRepeatMs = 33;

bool isArrowKey(const QString& key)
{
    return key.endsWith(u" arrow");
}

int keyWidth(const QString& key)
{
    return key.size() == 1 ? keySide : isArrowKey(key) ? keySide * 5 / 4 : keySide * 2;
}

void paintKey(QPainter& painter, const QRect& rect, const QString& key, bool isHeld)
{
    const ThemeColours& colours = themeColours();
    const QColor ink = isHeld ? colours.onAccent : colours.text;
    const QRectF top = QRectF(rect).adjusted(0.5, isHeld ? 3.5 : 0.5, -0.5, isHeld ? -0.5 : -3.5);
    painter.setPen(isHeld ? colours.strongAccent : colours.strongBorder);
    painter.setBrush(colours.strongBorder);
    painter.drawRoundedRect(top.translated(0, isHeld ? 0 : 3), 9, 9);
    painter.setBrush(isHeld ? colours.accent : colours.surface);
    painter.drawRoundedRect(top, 9, 9);
    if (isArrowKey(key)) {
        const QRect icon(top.center().toPoint() - QPoint(12, 12), QSize(24, 24));
        themeIcon(key.section(u' ', 0, 0), ink).paint(&painter, icon);
    } else {
        painter.setPen(ink);
        painter.drawText(
            top, Qt::AlignCenter,
            key.size() == 1 ? key : BlockLanguage::forLocale(interfaceLanguage()).menuLabel({key, key}));
    }
}

} // namespace

KeyPad::KeyPad(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_isWanted(TouchGestures::isInUse())
{
    setLayoutDirection(Qt::LeftToRight);
    setAccessibleName(tr("Keys"));
    setAttribute(Qt::WA_AcceptTouchEvents);
    m_repeat.setObjectName("keyRepeat");
    connect(&m_repeat, &QTimer::timeout, this, &KeyPad::repeatLastKey);
    connect(&document, &Document::changed, this, &KeyPad::followProject);
    connect(&document, &Document::replaced, this, &KeyPad::followProject);
    qApp->installEventFilter(this);
    followProject();
}

// It waits for the finger to lift, so that nothing moves under it.
bool KeyPad::eventFilter(QObject*, QEvent* event)
{
    if (!m_isWanted && event->type() == QEvent::MouseButtonRelease && TouchGestures::isInUse()) {
        m_isWanted = true;
        followProject();
    }
    return false;
}

void KeyPad::noteRealKey()
{
    if (std::exchange(m_isWanted, false))
        followProject();
}

void KeyPad::followProject()
{
    const QStringList keys = m_isWanted ? keysUsedBy(m_document.project()) : QStringList();
    if (std::exchange(m_keys, keys) != keys) {
        holdKeysAt({});
        updateGeometry();
    }
    setVisible(!keys.isEmpty());
}

// In rows. The arrows are for the left thumb, so what shares their row goes to the right.
QList<QRect> KeyPad::keyRects(int width) const
{
    QList<QRect> rects;
    QPoint next;
    for (const QString& key : m_keys) {
        if (next.x() > 0 && next.x() + keyWidth(key) > width)
            next = {0, next.y() + keySide + keyGap};
        rects.append({next, QSize(keyWidth(key), keySide)});
        next.rx() += keyWidth(key) + keyGap;
    }
    for (qsizetype index = 0; next.y() == 0 && index < rects.size(); ++index) {
        if (!isArrowKey(m_keys[index]))
            rects[index].translate(width + keyGap - next.x(), 0);
    }
    return rects;
}

QRect KeyPad::rectOf(const QString& key) const
{
    return keyRects(width()).value(m_keys.indexOf(key));
}

int KeyPad::heightForWidth(int width) const
{
    return m_keys.isEmpty() ? 0 : keyRects(width).last().bottom() + 1;
}

bool KeyPad::event(QEvent* event)
{
    QList<QPointF> positions;
    switch (event->type()) {
    case QEvent::TouchBegin:
    case QEvent::TouchUpdate:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
        for (const QEventPoint& point : static_cast<QPointerEvent*>(event)->points()) {
            if (point.state() != QEventPoint::Released)
                positions.append(point.position());
        }
        [[fallthrough]];
    case QEvent::TouchEnd:
    case QEvent::TouchCancel:
    case QEvent::MouseButtonRelease:
    case QEvent::Hide:
        holdKeysAt(positions);
        event->accept();
        return true;
    default:
        return QWidget::event(event);
    }
}

void KeyPad::holdKeysAt(const QList<QPointF>& positions)
{
    const auto isUnderFinger = [&](const QString& key) {
        const QRect reach = rectOf(key).marginsAdded(QMargins() + keyGap / 2);
        return std::ranges::any_of(positions, [&](QPointF at) { return reach.contains(at.toPoint()); });
    };
    for (const QString& key : QStringList(m_heldKeys)) {
        if (!isUnderFinger(key) && m_heldKeys.removeOne(key))
            m_document.player().post(KeyChange{key, false});
    }
    for (const QString& key : std::as_const(m_keys)) {
        if (isUnderFinger(key) && !m_heldKeys.contains(key)) {
            m_heldKeys.append(key);
            m_document.player().post(KeyChange{key, true});
            m_repeat.start(firstRepeatMs);
        }
    }
    if (m_heldKeys.isEmpty())
        m_repeat.stop();
    update();
}

void KeyPad::repeatLastKey()
{
    m_repeat.setInterval(nextRepeatMs);
    m_document.player().post(KeyChange{m_heldKeys.last(), true});
}

void KeyPad::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(interfaceFont(16, QFont::Bold));
    const QList<QRect> rects = keyRects(width());
    for (qsizetype index = 0; index < rects.size(); ++index)
        paintKey(painter, rects[index], m_keys[index], m_heldKeys.contains(m_keys[index]));
}

} // namespace windfall

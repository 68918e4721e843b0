#include "app/features/stage/project_keys.h"

#include "app/document/player.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace windfall {
namespace {

// Empty for a key that Scratch does not know.
QString scratchKeyName(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Space:
        return QStringLiteral("space");
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return QStringLiteral("enter");
    case Qt::Key_Left:
        return QStringLiteral("left arrow");
    case Qt::Key_Right:
        return QStringLiteral("right arrow");
    case Qt::Key_Up:
        return QStringLiteral("up arrow");
    case Qt::Key_Down:
        return QStringLiteral("down arrow");
    default:
        return event.text().size() == 1 && event.text().front().isPrint() ? event.text() : QString();
    }
}

qint64 physicalKey(const QKeyEvent& event)
{
    return event.nativeScanCode() != 0 ? qint64(event.nativeScanCode()) : -qint64(event.key());
}

} // namespace

ProjectKeys::ProjectKeys(Player& player, QWidget* widget)
    : QObject(widget), m_player(player), m_widget(widget)
{
    qApp->installEventFilter(this);
}

bool ProjectKeys::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
        // A press comes to the window only after the focus widget and all its parents have passed it by.
        return watched == m_widget->window() && press(*static_cast<QKeyEvent*>(event));
    case QEvent::KeyRelease:
        release(*static_cast<QKeyEvent*>(event));
        return false;
    case QEvent::WindowDeactivate:
        if (watched == m_widget && !std::exchange(m_heldNames, {}).isEmpty())
            m_player.releaseKeys();
        return false;
    default:
        return false;
    }
}

bool ProjectKeys::press(const QKeyEvent& event)
{
    const QWidget* focus = m_widget->window()->focusWidget();
    const bool isTyping = focus && focus->isVisible() && focus->testAttribute(Qt::WA_InputMethodEnabled);
    const QString name = scratchKeyName(event);
    if (isTyping || name.isEmpty() || !m_widget->isVisible())
        return false;
    const QString earlier = std::exchange(m_heldNames[physicalKey(event)], name);
    if (!earlier.isEmpty() && earlier != name)
        m_player.post(KeyChange{earlier, false});
    m_player.post(KeyChange{name, true});
    Q_EMIT pressed();
    return true;
}

void ProjectKeys::release(const QKeyEvent& event)
{
    if (event.isAutoRepeat())
        return;
    if (const QString name = m_heldNames.take(physicalKey(event)); !name.isEmpty())
        m_player.post(KeyChange{name, false});
}

} // namespace windfall

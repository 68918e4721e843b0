#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QTest>

// What a user does with the mouse and keyboard, for the window's tests.

namespace windfall::gestures {

inline void settle()
{
    // A change of size travels up through nested layouts one round of events at a time.
    constexpr int rounds = 6;
    for (int round = 0; round < rounds; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

inline void activate(QWidget& window)
{
    window.show();
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
    settle();
}

// These go through the window, as real events do, so they reach whatever widget is on top there.
inline QPoint inWindow(const QWidget* widget, QPointF pos)
{
    return widget->mapTo(widget->window(), pos).toPoint();
}

inline void click(QWidget* widget, QPointF pos, Qt::MouseButton button = Qt::LeftButton,
                  Qt::KeyboardModifiers modifiers = {})
{
    QTest::mouseClick(widget->window()->windowHandle(), button, modifiers, inWindow(widget, pos));
    settle();
}

inline void click(QWidget* widget)
{
    QVERIFY(widget && widget->isVisible());
    click(widget, widget->rect().center());
}

inline void click(QWidget& parent, const QString& objectName)
{
    click(parent.findChild<QAbstractButton*>(objectName));
}

inline void doubleClick(QWidget* widget, QPointF pos)
{
    QTest::mouseDClick(widget->window()->windowHandle(), Qt::LeftButton, {}, inWindow(widget, pos));
    settle();
}

inline void drag(QWidget* widget, QPointF from, QPointF to)
{
    QWindow* window = widget->window()->windowHandle();
    const QPoint start = inWindow(widget, from);
    const QPoint end = inWindow(widget, to);
    QTest::mousePress(window, Qt::LeftButton, {}, start);
    QTest::mouseMove(window, (start + end) / 2);
    QTest::mouseMove(window, end);
    QTest::mouseRelease(window, Qt::LeftButton, {}, end);
    settle();
}

// To whichever widget has the keyboard.
inline QWidget* keyboardOwner()
{
    return QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
}

inline void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    QTest::keyClick(keyboardOwner(), key, modifiers);
    settle();
}

inline void type(const QString& text)
{
    QTest::keyClicks(keyboardOwner(), text);
}

inline void retype(QLineEdit* field, const QString& text)
{
    click(field);
    press(Qt::Key_A, Qt::ControlModifier);
    type(text);
}

// From the menu that is open.
inline void chooseFromMenu(const QString& text)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    const QList<QAction*> actions = menu->actions();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    QVERIFY2(found != actions.end(), qPrintable(text));
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
    if ((*found)->menu()) // A click alone opens it after a delay.
        QTest::keyClick(menu, Qt::Key_Right);
    settle();
}

inline void chooseFromContextMenu(QWidget* widget, QPointF pos, const QString& text)
{
    click(widget, pos, Qt::RightButton);
    chooseFromMenu(text);
}

template <typename Dialog>
Dialog* openDialog()
{
    return qobject_cast<Dialog*>(QApplication::activeModalWidget());
}

// Without a window manager nobody else gives the keyboard back after a dialog.
inline void reactivate(QWidget* window)
{
    settle();
    if (QWidget* front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window;
        front->isVisible())
        activate(*front);
}

// A negative `menu` counts from the right.
inline void chooseFromMenuBar(QWidget& window, int menu, const QStringList& path)
{
    auto* bar = window.findChild<QMenuBar*>();
    const QList<QAction*> menus = bar->actions();
    click(bar, bar->actionGeometry(menus[menu < 0 ? menus.size() + menu : menu]).center());
    for (const QString& text : path)
        chooseFromMenu(text);
    reactivate(&window);
}

inline void answerFileDialog(const QString& path)
{
    auto* dialog = openDialog<QFileDialog>();
    QVERIFY(dialog);
    QWidget* window = dialog->parentWidget()->window();
    auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
    field->setText(path);
    QTest::keyClick(field, Qt::Key_Return);
    reactivate(window);
}

inline QString messageText()
{
    const auto* box = openDialog<QMessageBox>();
    return box ? box->text() : QString();
}

inline void answerMessage(const QString& buttonText)
{
    auto* box = openDialog<QMessageBox>();
    QVERIFY(box);
    QWidget* window = box->parentWidget()->window();
    const QList<QAbstractButton*> buttons = box->buttons();
    const auto found = std::ranges::find_if(
        buttons, [&](const QAbstractButton* button) { return button->text().remove(u'&') == buttonText; });
    QVERIFY2(found != buttons.end(), qPrintable(buttonText));
    QTest::mouseClick(*found, Qt::LeftButton);
    settle();

    reactivate(window);
}

inline void dropFile(QWidget* widget, QPoint pos, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(pos, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &enter);
    QVERIFY(enter.isAccepted());
    QDropEvent drop(pos, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(widget, &drop);
    settle();
}

} // namespace windfall::gestures

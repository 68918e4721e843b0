#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QDialog;
class QMessageBox;
class QWidget;

// Each of these opens a window-modal dialog and returns at once. The dialog deletes itself, and calls back
// only if the user agrees and `parent` is still there. All text is plain.

namespace windfall {

// `title` says what happened, in a few words. `text` gives the cause and what to do.
void showError(QWidget* parent, const QString& title, const QString& text);

struct Question {
    QString title;
    QString text;
    QString yes; // A verb for the button: "Delete". The other button is "Cancel".
    bool isDangerous = false;
};
void askQuestion(QWidget* parent, const Question& question, const std::function<void()>& onYes);

// Has Escape, the window's cross and QWidget::close() ask first, while `hasWork` says that something typed or
// recorded would be lost. Connect the dialog's Cancel button to close(), since reject() does not ask.
void askBeforeDiscarding(QDialog* dialog, const std::function<bool()>& hasWork);

// Gives a dialog this size, or as much of it as fits over its parent's window.
void resizeWithinWindow(QDialog& dialog, QSize wanted);

// A message box in the theme's look, for other sets of buttons. The caller adds them and calls open().
QMessageBox* makeMessageBox(QWidget* parent, const QString& icon, const QString& title, const QString& text);

} // namespace windfall

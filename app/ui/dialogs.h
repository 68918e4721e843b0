#pragma once

#include <QStringList>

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

// A message box in the theme's look, for other sets of buttons. The caller adds them and calls open().
QMessageBox* makeMessageBox(QWidget* parent, const QString& icon, const QString& title, const QString& text);

// File dialogs start in the folder that was used last. `filter` is Qt's: "Pictures (*.png *.svg)".
void chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter,
                      const std::function<void(const QString&)>& onChosen);
void chooseFilesToOpen(QWidget* parent, const QString& title, const QString& filter,
                       const std::function<void(const QStringList&)>& onChosen);
void chooseFolder(QWidget* parent, const QString& title, const std::function<void(const QString&)>& onChosen);
// `name` is any text, such as a sprite's name. `ending` is "png", and is added if the user leaves it out.
void chooseFileToSave(QWidget* parent, const QString& title, const QString& filter, const QString& name,
                      const QString& ending, const std::function<void(const QString&)>& onChosen);

// `name` without what some file system would refuse or take for a folder.
QString safeFileName(const QString& name);

} // namespace windfall

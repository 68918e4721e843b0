#pragma once

#include "app/features/classroom/marking/class_marking.h"
#include "app/ui/file_dialogs.h"
#include "interpreter/measuring/csv.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QLabel;
class QProgressBar;
class QStackedWidget;

namespace windfall {

class ClassList;
class ReviewPane;

// Marks a class and lets the teacher go through it. It is not modal, so it stays while submissions are opened
// in the editor, and closing only hides it.
class MarkingWindow : public QDialog {
    Q_OBJECT

public:
    // `csvStyle` is asked at each save. The teacher's changes are kept in `store`.
    MarkingWindow(const QList<Exercise>& exercises, Store& store, std::function<CsvStyle()> csvStyle,
                  QWidget* parent);
    ~MarkingWindow() override;

    // Chooses it, in place of an earlier version.
    void offerExercise(const Exercise& exercise);
    void markFiles(const QList<UserFile>& files);
    const ClassMarking& marking() const { return m_marking; }

Q_SIGNALS:
    void openRequested(const windfall::Project& project, const QString& name);

protected:
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QBoxLayout* makeChoices();
    QWidget* makeWelcome();
    QWidget* makeResults();
    QBoxLayout* makeFooter();
    void takeDropped(QList<UserFile> files);
    void takeExercise(const UserFile& file);
    void takeRoster(const UserFile& file);
    void mark(const ClassSource& source, const QString& namesIn = {});
    void markAgain();
    void refresh();
    QString summary() const;
    void save(const QString& name, const FileType& type, const Result<QByteArray>& bytes);

    std::function<CsvStyle()> m_csvStyle;
    QList<Exercise> m_exercises; // As in the menu.
    ClassMarking m_marking;
    QComboBox* m_menu;
    QComboBox* m_namesIn;
    QPushButton* m_roster;
    QStackedWidget* m_pages;
    ClassList* m_list;
    ReviewPane* m_review;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QList<QWidget*> m_saveButtons;
};

} // namespace windfall

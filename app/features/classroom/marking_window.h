#pragma once

#include "app/platform/marker.h"
#include "app/ui/file_dialogs.h"
#include "interpreter/measuring/csv.h"
#include "projects/classroom/marking/reports.h"

#include <QDialog>
#include <QPointer>

class QBoxLayout;
class QComboBox;
class QLabel;
class QProgressBar;
class QScrollArea;

namespace windfall {

class ClassTable;

// Marks a class and shows the results. It is not modal, so it stays while submissions are opened in the
// editor, and closing only hides it.
class MarkingWindow : public QDialog {
    Q_OBJECT

public:
    // `csvStyle` is asked at each save.
    MarkingWindow(const QList<Exercise>& exercises, std::function<CsvStyle()> csvStyle, QWidget* parent);

    // Chooses it, in place of an earlier version.
    void offerExercise(const Exercise& exercise);
    void mark(const Result<QList<Submission>>& submissions);
    bool isMarking() const { return !m_marker.isNull(); }
    // Those that have been marked, in the order of the submissions.
    QList<MarkedFile> markedFiles() const;

Q_SIGNALS:
    void openRequested(const windfall::Project& project, const QString& name);

protected:
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QBoxLayout* makeChoices();
    QBoxLayout* makeFooter();
    void chooseExerciseFile();
    void markFiles(const QList<UserFile>& files);
    void stop();
    void refresh();
    void showOverview();
    void showChosen();
    void openChosen();
    void saveReport(const FileType& type, const QByteArray& bytes);
    QString say(const QString& text) const;

    std::function<CsvStyle()> m_csvStyle;
    QList<Exercise> m_exercises; // As in the menu.
    Exercise m_marked;           // The one that the table is about.
    QList<Submission> m_submissions;
    QMap<qsizetype, Verdict> m_verdicts;
    QPointer<Marker> m_marker;
    QComboBox* m_menu;
    ClassTable* m_table;
    QScrollArea* m_overview;
    QScrollArea* m_details;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_open;
    QList<QPushButton*> m_reportButtons;
};

} // namespace windfall

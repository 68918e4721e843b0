#pragma once

#include "app/features/classroom/authoring/draft.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;
class QToolButton;

namespace windfall {

class NoticeBar;

// The teacher's controls under the editor: which project is shown, the instructions, trying the checks,
// and handing out.
class AuthorBar : public QWidget {
    Q_OBJECT

public:
    explicit AuthorBar(Draft& draft, QWidget* parent = nullptr);

Q_SIGNALS:
    void checksRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolButton* makeSideButton(const char* objectName, const QString& text, Draft::Side side);
    void refresh();
    static QString missIn(const Exercise& exercise, const Verdict& verdict);
    void showTried(const Exercise& exercise, const Verdict& verdict);
    void showRehearsal(const Draft::Rehearsal& rehearsal);
    void handOut(const Draft::Rehearsal& rehearsal);
    void saveForLearners(const Exercise& exercise);

    Draft& m_draft;
    NoticeBar* m_notice;
    QToolButton* m_starter;
    QToolButton* m_answer;
    QPushButton* m_try;
    QPushButton* m_handOut;
    QBoxLayout* m_rows = nullptr;
};

} // namespace windfall

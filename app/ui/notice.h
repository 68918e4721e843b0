#pragma once

#include <QFrame>

#include <optional>

class QLabel;
class QScrollArea;

namespace windfall {

enum class NoticeKind { Info, Warning, Error };

struct Notice {
    NoticeKind kind = NoticeKind::Info;
    QString title;
    QStringList lines;
};

// A coloured strip with a title, any number of plain lines, and a button to close it. Put it in a layout:
// it stays hidden until it has something to say.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(QWidget* parent = nullptr);

    void showNotice(NoticeKind kind, const QString& title, const QStringList& lines = {});
    const QStringList& lines() const { return m_notice.lines; }
    // None once it has been closed.
    std::optional<Notice> notice() const { return isHidden() ? std::nullopt : std::optional(m_notice); }

Q_SIGNALS:
    void dismissed();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitLines();

    QLabel* m_icon;
    QLabel* m_title;
    QLabel* m_text;
    QScrollArea* m_scroller;
    Notice m_notice;
};

// Floats a short message over the bottom right of `widget`'s window for some seconds, or until it is clicked.
// It replaces the one before. Tests find it as the QLabel named "toast".
void showToast(QWidget* widget, const QString& text);

} // namespace windfall

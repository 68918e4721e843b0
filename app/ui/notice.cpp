#include "app/ui/notice.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QAccessible>
#include <QGridLayout>
#include <QScrollArea>
#include <QStyle>
#include <QTimer>

namespace windfall {
namespace {

class Toast final : public QLabel {
public:
    Toast(const QString& text, QWidget* window) : QLabel(window)
    {
        // Over the narrowest that the stage's side gets, and so over no script.
        constexpr int widest = 300;
        constexpr QPoint margins(18, 52);
        setObjectName(QStringLiteral("toast"));
        setTextFormat(Qt::PlainText);
        setText(text);
        ensurePolished();
        const int width = std::min({sizeHint().width(), widest, window->width()});
        setWordWrap(width < sizeHint().width());
        resize(width, wordWrap() ? heightForWidth(width) : sizeHint().height());
        const QRect corner(window->rect().bottomRight() - rect().bottomRight() - margins, size());
        setGeometry(inReadingOrder(window->rect(), corner));
        const auto readingMs = int(std::min<qsizetype>(2500 + 60 * text.size(), 12000));
        QTimer::singleShot(readingMs, this, &QObject::deleteLater);
    }

protected:
    void mousePressEvent(QMouseEvent*) override { hide(); }
};

void announceToScreenReader(QWidget* widget)
{
    QAccessibleEvent event(widget, QAccessible::Alert);
    QAccessible::updateAccessibility(&event);
}

} // namespace

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent), m_icon(new QLabel(this)), m_title(wrappedLabel({}, this, Role::Strong)),
      m_text(wrappedLabel({}, this)), m_scroller(new QScrollArea(this))
{
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setAlignment(Qt::AlignTop);
    m_scroller->setWidget(m_text);
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRole(m_scroller, Role::Bare);
    QToolButton* close = iconButton(QStringLiteral("close"), tr("Close this message"), this);
    close->setIconSize({16, 16});
    connect(close, &QToolButton::clicked, this, [this] {
        hide();
        Q_EMIT dismissed();
    });

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(12, 6, 6, 6);
    layout->setHorizontalSpacing(10);
    layout->setVerticalSpacing(0);
    layout->addWidget(m_icon, 0, 0);
    layout->addWidget(m_title, 0, 1);
    layout->addWidget(close, 0, 2);
    layout->addWidget(m_scroller, 1, 1, 1, 2);
    layout->setColumnStretch(1, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void NoticeBar::showNotice(NoticeKind kind, const QString& title, const QStringList& lines)
{
    constexpr qsizetype mostLines = 200;
    const ThemeColours& colours = themeColours();
    const bool isInfo = kind == NoticeKind::Info;
    const bool isError = kind == NoticeKind::Error;
    setProperty("kind", isInfo ? "info" : isError ? "error" : "warning");
    style()->unpolish(this);
    style()->polish(this);
    const QColor colour = isInfo ? colours.accent : isError ? colours.danger : colours.warning;
    m_icon->setPixmap(themeIcon(isInfo ? "info" : "warning", colour).pixmap({20, 20}, devicePixelRatioF()));

    m_notice = {kind, title, lines};
    QStringList shown = lines.mid(0, mostLines);
    if (lines.size() > mostLines)
        shown.append(tr("… and %1 more.").arg(lines.size() - mostLines));
    m_title->setText(title);
    m_text->setText(shown.join(u'\n'));
    m_scroller->setVisible(!lines.isEmpty());
    setAccessibleName(title);
    show();
    fitLines();
    announceToScreenReader(this);
}

void NoticeBar::resizeEvent(QResizeEvent* event)
{
    QFrame::resizeEvent(event);
    fitLines();
}

void NoticeBar::fitLines()
{
    constexpr int mostLinesInView = 4;
    m_scroller->setFixedHeight(std::clamp(m_text->heightForWidth(m_scroller->width()), 0,
                                          mostLinesInView * m_text->fontMetrics().lineSpacing() + 2));
}

void showToast(QWidget* widget, const QString& text)
{
    QWidget* window = widget->window();
    delete window->findChild<QLabel*>(QStringLiteral("toast"), Qt::FindDirectChildrenOnly);
    auto* toast = new Toast(text, window);
    toast->show();
    announceToScreenReader(toast);
}

} // namespace windfall

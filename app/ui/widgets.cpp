#include "app/ui/widgets.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"

#include <QGuiApplication>
#include <QLayout>
#include <QPainter>
#include <QStyle>

#include <QMenu>
#include <QWidgetAction>
#include <array>

namespace windfall {

void setRole(QWidget* widget, Role role)
{
    constexpr std::array names = {"plain",   "primary", "danger", "quiet", "round", "title",
                                  "heading", "strong",  "muted",  "card",  "well",  "bare"};
    widget->setProperty("role", QString::fromLatin1(names.at(size_t(role))));
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
    }
}

QToolButton* iconButton(const QString& icon, const QString& label, QWidget* parent, Role role)
{
    auto* button = new QToolButton(parent);
    const bool isFilled = role == Role::Primary || role == Role::Round;
    button->setIcon(isFilled ? themeIcon(icon, themeColours().onAccent) : themeIcon(icon));
    button->setIconSize(role == Role::Round ? QSize(26, 26) : QSize(20, 20));
    button->setText(plainMenuText(label));
    button->setToolTip(plainToolTip(label));
    button->setAccessibleName(label);
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, role);
    return button;
}

QPushButton* textButton(const QString& text, QWidget* parent, Role role)
{
    auto* button = new QPushButton(plainMenuText(text), parent);
    button->setCursor(Qt::PointingHandCursor);
    // A click must not take the keyboard from the project, or the space bar would click again.
    button->setFocusPolicy(Qt::TabFocus);
    setRole(button, role);
    return button;
}

QLabel* plainLabel(const QString& text, QWidget* parent, Role role)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setRole(label, role);
    return label;
}

QLabel* wrappedLabel(const QString& text, QWidget* parent, Role role)
{
    QLabel* label = plainLabel(text, parent, role);
    label->setWordWrap(true);
    return label;
}

void shedWords(QLayout& row, int room, const QList<QToolButton*>& buttons)
{
    // Worked out and not tried, since each change of style asks for another layout.
    const auto widthOfWords = [](const QToolButton* button) {
        const QFontMetrics letters = button->fontMetrics();
        return letters.size(Qt::TextShowMnemonic, button->text()).width()
               + 2 * letters.horizontalAdvance(u' ') + 4;
    };
    row.invalidate();
    int needed = row.sizeHint().width();
    for (const QToolButton* button : buttons) {
        if (!button->isHidden() && button->toolButtonStyle() == Qt::ToolButtonIconOnly)
            needed += widthOfWords(button);
    }
    for (QToolButton* button : buttons) {
        button->setToolButtonStyle(needed > room ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
        if (needed > room && !button->isHidden())
            needed -= widthOfWords(button);
    }
}

void addMenuHeading(QMenu& menu, const QString& text)
{
    auto* heading = new QWidgetAction(&menu);
    QLabel* label = plainLabel(text);
    label->setObjectName("menuHeading");
    heading->setText(text);
    heading->setDefaultWidget(label);
    heading->setEnabled(false);
    menu.addAction(heading);
}

QString plainToolTip(const QString& text)
{
    constexpr qsizetype longestLine = 50;
    constexpr qsizetype longestText = 1000;
    if (text.isEmpty())
        return {};
    const QString shown = text.size() > longestText ? text.left(longestText) + u'…' : text;
    return QStringLiteral("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestLine ? "pre-wrap" : "pre", shown.toHtmlEscaped());
}

QString plainMenuText(const QString& text)
{
    return QString(text).replace(u'&', QStringLiteral("&&")).replace(u'\t', u' ').replace(u'\n', u' ');
}

ElidedLabel::ElidedLabel(const QString& text, QWidget* parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance(u'…'), QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const QString shown = fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width() + 1);
    style()->drawItemText(&painter, contentsRect(), int(alignment()) | Qt::TextSingleLine, palette(),
                          isEnabled(), shown, foregroundRole());
}

QRect inReadingOrder(const QRect& whole, const QRect& part)
{
    return QGuiApplication::isRightToLeft()
               ? part.translated(whole.left() + whole.right() - part.left() - part.right(), 0)
               : part;
}

} // namespace windfall

#include "app/features/classroom/panel_widgets.h"

#include "app/ui/icons.h"
#include "app/ui/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>

namespace windfall {

QWidget* iconParagraph(const QString& icon, const QColor& colour, const QString& heading, const QString& text)
{
    auto* paragraph = new QWidget;
    auto* picture = new QLabel;
    picture->setPixmap(themeIcon(icon, colour).pixmap({18, 18}, paragraph->devicePixelRatioF()));
    QLabel* words = wrappedLabel({});
    words->setTextFormat(Qt::RichText);
    words->setText((heading.isEmpty() ? QString() : "<b>" + heading.toHtmlEscaped() + "</b> ")
                   + text.toHtmlEscaped());
    words->setMinimumWidth(1);
    words->setAlignment(Qt::AlignTop);
    auto* row = new QHBoxLayout(paragraph);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addWidget(picture, 0, Qt::AlignTop);
    row->addWidget(words, 1);
    return paragraph;
}

void keepFocusOff(QAbstractButton* button)
{
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QAbstractButton::pressed, button, [] {
        QWidget* field = QApplication::focusWidget();
        if (field && field->testAttribute(Qt::WA_InputMethodEnabled))
            field->clearFocus();
    });
}

QPushButton* namedButton(const char* objectName, const QString& text, Role role, const QString& icon)
{
    QPushButton* button = textButton(text, nullptr, role);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    keepFocusOff(button);
    if (!icon.isEmpty())
        button->setIcon(role == Role::Primary ? themeIcon(icon, themeColours().onAccent) : themeIcon(icon));
    return button;
}

QScrollArea* textScroller()
{
    auto* scroller = new QScrollArea;
    setRole(scroller, Role::Bare);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return scroller;
}

QBoxLayout* newColumnIn(QScrollArea& scroller)
{
    // Later, since a button in it may be what asked.
    if (QWidget* old = scroller.takeWidget())
        old->deleteLater();
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(6);
    column->setAlignment(Qt::AlignTop);
    scroller.setWidget(content);
    return column;
}

QPixmap roundedPicture(const QImage& picture, QSize size, double pixelRatio)
{
    QPixmap rounded(size * pixelRatio);
    rounded.fill(Qt::transparent);
    QPainter painter(&rounded);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(picture.scaled(rounded.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.drawRoundedRect(rounded.rect(), 8 * pixelRatio, 8 * pixelRatio);
    painter.end();
    rounded.setDevicePixelRatio(pixelRatio);
    return rounded;
}

} // namespace windfall

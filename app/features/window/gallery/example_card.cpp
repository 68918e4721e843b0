#include "app/features/window/gallery/example_card.h"

#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "blocks/language/interface_language.h"

#include <QKeyEvent>
#include <QPainter>

namespace windfall {
namespace {

constexpr int cardPadding = 7;
constexpr int cardTitleHeight = 30;
constexpr int cardSummaryHeight = 56;

// Up to two pixels smaller, for languages of long words.
QFont fontThatFits(const QString& text, const QRect& room, int pixelSize, QFont::Weight weight)
{
    QFont font = interfaceFont(pixelSize, weight);
    while (font.pixelSize() > pixelSize - 2
           && QFontMetrics(font).boundingRect(room, Qt::TextWordWrap, text).height() > room.height())
        font.setPixelSize(font.pixelSize() - 1);
    return font;
}

} // namespace

ExampleCard::ExampleCard(const Example& example, QWidget* parent)
    : QAbstractButton(parent), m_summary(example.summary.in(interfaceLanguage())),
      m_picturePath(example.picturePath)
{
    setObjectName(example.name);
    setText(example.title.in(interfaceLanguage()));
    setAccessibleDescription(m_summary);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
}

void ExampleCard::setCardWidth(int width)
{
    const int pictureHeight = (width - 2 * cardPadding) * stageHeight / stageWidth;
    setFixedSize(width, pictureHeight + cardTitleHeight + cardSummaryHeight + 2 * cardPadding);
}

QRect ExampleCard::pictureRect() const
{
    return rect().adjusted(cardPadding, cardPadding, -cardPadding,
                           -cardPadding - cardTitleHeight - cardSummaryHeight);
}

const QPixmap& ExampleCard::picture()
{
    const QSize pixels = pictureRect().size() * devicePixelRatioF();
    if (m_picture.size() == pixels)
        return m_picture;
    m_picture = QPixmap(pixels);
    m_picture.fill(Qt::transparent);
    QPainter painter(&m_picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QImage(m_picturePath).scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    const double radius = 8 * devicePixelRatioF();
    painter.drawRoundedRect(m_picture.rect(), radius, radius);
    return m_picture;
}

void ExampleCard::paintEvent(QPaintEvent*)
{
    const ThemeColours& colours = themeColours();
    const bool isLit = underMouse() || hasFocus();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(isLit ? QPen(colours.accent, 2) : QPen(colours.border, 1));
    painter.setBrush(isDown() ? colours.softAccent : colours.surface);
    const double inset = painter.pen().widthF() / 2;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), 14, 14);
    painter.drawPixmap(pictureRect(), picture());

    const QRect title(cardPadding + 5, pictureRect().bottom() + 4, pictureRect().width() - 10,
                      cardTitleHeight - 3);
    painter.setFont(fontThatFits(text(), title, 15, QFont::Bold));
    painter.setPen(isLit ? colours.accent : colours.text);
    painter.drawText(title, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, title.width()));
    const QRect summary(title.bottomLeft(), QSize(title.width(), cardSummaryHeight + 2));
    painter.setFont(fontThatFits(m_summary, summary, 13, QFont::Normal));
    painter.setPen(colours.mutedText);
    painter.drawText(summary, Qt::TextWordWrap, m_summary);
}

void ExampleCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace windfall

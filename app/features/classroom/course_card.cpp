#include "app/features/classroom/course_card.h"

#include "app/features/classroom/panel_widgets.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "blocks/language/interface_language.h"
#include "projects/classroom/checks/verdict.h"
#include "sprites/drawing/stage_painter.h"

#include <QKeyEvent>
#include <QPainter>

namespace windfall {
namespace {

constexpr int courseCardPadding = 10;
constexpr int courseCardHeight = 116;
constexpr QSize coursePictureSize(80, 60);

} // namespace

CourseCard::CourseCard(const QString& name, const QString& title, QString summary,
                       std::function<QImage(QSize)> draw)
    : m_summary(std::move(summary)), m_draw(std::move(draw))
{
    setObjectName(name);
    setText(title);
    setAccessibleDescription(m_summary);
    setToolTip(plainToolTip(m_summary));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(courseCardHeight);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

CourseCard::CourseCard(const Exercise& exercise, const ExerciseProgress& progress)
    : CourseCard(exercise.id, exercise.say(exercise.title, interfaceLanguage()),
                 exercise.say(exercise.summary, interfaceLanguage()),
                 [starter = exercise.starter](QSize size) { return stagePicture(World(starter), size); })
{
    if (progress.isComplete())
        setStatus(tr("Done"), "check", themeColours().success);
    else if (progress.outOf > 0)
        setStatus(tr("%1 out of %2").arg(roundedText(progress.bestScore), roundedText(progress.outOf)),
                  "play", themeColours().accent);
    else if (progress.isBegun)
        setStatus(tr("Started"), "play", themeColours().accent);
}

CourseCard::CourseCard(const Example& example)
    : CourseCard(example.name, example.title.in(interfaceLanguage()), example.summary.in(interfaceLanguage()),
                 [path = example.picturePath](QSize) { return QImage(path); })
{
    setStatus(tr("Example"), "shown", themeColours().mutedText);
}

void CourseCard::markAsNext()
{
    m_isNext = true;
    setStatus(m_status.isEmpty() ? tr("You are here") : tr("You are here: %1").arg(m_status), "play",
              themeColours().accent);
}

void CourseCard::setStatus(const QString& words, const QString& icon, const QColor& colour)
{
    m_status = words;
    m_statusIcon = icon;
    m_statusColour = colour;
    setAccessibleDescription(m_summary + u' ' + words);
}

void CourseCard::paintEvent(QPaintEvent*)
{
    const ThemeColours& colours = themeColours();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_isNext || underMouse() || hasFocus() ? QPen(colours.accent, 2)
                                                          : QPen(colours.border, 1));
    painter.setBrush(isDown() || m_isNext ? colours.softAccent : colours.surface);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 14, 14);
    if (m_picture.isNull())
        m_picture = roundedPicture(m_draw(coursePictureSize * devicePixelRatioF()), coursePictureSize,
                                   devicePixelRatioF());
    paintWords(painter, rect().adjusted(courseCardPadding, 6, -courseCardPadding, -4));
}

void CourseCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

// The title is above the picture, the status under it, and the task beside it.
void CourseCard::paintWords(QPainter& painter, const QRect& area) const
{
    constexpr int titleHeight = 24;
    constexpr int statusHeight = 20;
    const ThemeColours& colours = themeColours();
    painter.drawPixmap(inReadingOrder(area, {{area.x(), area.y() + titleHeight}, coursePictureSize}),
                       m_picture);
    painter.setFont(interfaceFont(15, QFont::Bold));
    painter.setPen(colours.text);
    painter.drawText(area, Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    painter.setFont(interfaceFont(12));
    painter.setPen(colours.mutedText);
    const QRect beside = area.adjusted(coursePictureSize.width() + 8, titleHeight - 2, 0, -statusHeight + 6);
    const int lines = beside.height() / painter.fontMetrics().lineSpacing();
    painter.drawText(
        inReadingOrder(area, beside), Qt::TextWordWrap,
        painter.fontMetrics().elidedText(m_summary, Qt::ElideRight, beside.width() * lines * 5 / 6));
    if (m_status.isEmpty())
        return;
    const QRect line = area.adjusted(0, area.height() - statusHeight, 0, 0);
    themeIcon(m_statusIcon, m_statusColour)
        .paint(&painter, inReadingOrder(area, {line.x(), line.y() + 3, 14, 14}));
    painter.setFont(interfaceFont(12, QFont::Bold));
    painter.setPen(m_statusColour);
    painter.drawText(inReadingOrder(area, line.adjusted(18, 0, 0, 0)), Qt::AlignVCenter, m_status);
}

} // namespace windfall

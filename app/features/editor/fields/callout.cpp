#include "app/features/editor/fields/callout.h"

#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QRegularExpression>

namespace windfall {
namespace {

constexpr int calloutTip = 9;
constexpr int calloutPadding = 7;

} // namespace

Callout::Callout(BlockView& view, Spot spot, const QColor& fill, const QColor& edge)
    : QWidget(view.window()), m_view(view), m_spot(std::move(spot)), m_fill(fill), m_edge(edge)
{
    setObjectName("callout");
    auto* layout = new QVBoxLayout(this);
    const int endMargin = calloutTip + calloutPadding;
    layout->setContentsMargins(calloutPadding, endMargin, calloutPadding, endMargin);
    connect(&view, &BlockView::blocksMoved, this, &Callout::place);
    connect(&view, &BlockView::interrupted, this, &Callout::dismiss);
    connect(&view, &QObject::destroyed, this, [this] { delete this; });
    qApp->installEventFilter(this);
}

void Callout::present(QWidget* content)
{
    layout()->addWidget(content);
    show();
    place();
}

void Callout::place()
{
    const QRect target = m_spot ? m_view.viewRectOf(m_spot) : QRect(m_view.viewport()->width() / 2, 8, 1, 1);
    if (!target.intersects(m_view.viewport()->rect()))
        return dismiss();
    const QRect anchor =
        (target & m_view.viewport()->rect()).translated(m_view.viewport()->mapTo(parentWidget(), QPoint()));
    layout()->activate();
    resize(sizeHint());
    const QSize room = parentWidget()->size();
    m_isAbove = anchor.bottom() + height() > room.height() && anchor.top() > room.height() - anchor.bottom();
    const int x = std::max(0, std::min(anchor.center().x() - width() / 2, room.width() - width()));
    const int y = m_isAbove ? anchor.top() - height() : anchor.bottom() + 1;
    move(x, std::max(0, std::min(y, room.height() - height())));
    m_tipX = anchor.center().x() - x;
    update();
}

void Callout::dismiss()
{
    qApp->removeEventFilter(this);
    if (isAncestorOf(QApplication::focusWidget()))
        m_view.setFocus();
    hide();
    deleteLater();
}

bool Callout::eventFilter(QObject* watched, QEvent* event)
{
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (!widget || widget->window() != window() || widget == m_companion)
        return false;
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        dismiss();
        return true;
    }
    const bool isPress =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    const bool isKeyForBlocks = event->type() == QEvent::KeyPress && widget == &m_view;
    if (isKeyForBlocks || (isPress && !isAncestorOf(widget)))
        dismiss();
    return false;
}

void Callout::paintEvent(QPaintEvent*)
{
    const QRectF body = QRectF(rect()).adjusted(0.5, calloutTip + 0.5, -0.5, -calloutTip - 0.5);
    const double base = m_isAbove ? body.bottom() - 1 : body.top() + 1;
    const double x = std::clamp<double>(m_tipX, 16, width() - 16);
    QPainterPath bubble;
    bubble.addRoundedRect(body, 7, 7);
    QPainterPath tip;
    tip.addPolygon(QPolygonF({{x - 9, base}, {x, base + (m_isAbove ? 9 : -9)}, {x + 9, base}}));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(bubble.translated(0, 3), QColor(0, 0, 0, 30));
    painter.setPen(m_edge);
    painter.setBrush(m_fill);
    painter.drawPath(bubble.united(tip));
}

void showTextCallout(BlockView& view, const Spot& spot, const QString& text)
{
    constexpr qsizetype mostLetters = 600;
    constexpr int widest = 300;
    QString shown = text.size() > mostLetters ? text.left(mostLetters) + u'…' : text;
    QLabel* label = wrappedLabel({});
    label->setObjectName("calloutText");
    label->setAlignment(Qt::AlignCenter);
    // A label breaks lines only between words.
    shown.replace(QRegularExpression(R"((\S{36})(?=\S))"), QStringLiteral("\\1\u200B"));
    label->setText(shown);
    const int width = std::clamp(label->fontMetrics().horizontalAdvance(shown) + 12, 44, widest);
    label->setFixedSize(width, std::min(label->heightForWidth(width), widest));
    (new Callout(view, spot, themeColours().surface, themeColours().strongBorder))->present(label);
}

} // namespace windfall

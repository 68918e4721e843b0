#include "tests/app/window/layout_faults.h"

#include "app/features/stage/stage_view.h"
#include "app/ui/widgets.h"

#include <QScrollArea>

namespace windfall {
namespace {

QString nameOf(const QWidget& widget)
{
    const QString words = widget.property("text").toString() + widget.accessibleName();
    return QStringLiteral("%1#%2 \"%3\" %4x%5")
        .arg(widget.metaObject()->className(), widget.objectName(), words.left(40))
        .arg(widget.width())
        .arg(widget.height());
}

// What the widget's words need.
QSize neededSizeOf(const QWidget& widget)
{
    if (dynamic_cast<const ElidedLabel*>(&widget))
        return {0, widget.minimumSizeHint().height()};
    if (const auto* label = qobject_cast<const QLabel*>(&widget); label && !label->text().isEmpty())
        return label->wordWrap() ? QSize(0, label->heightForWidth(label->width())) : label->sizeHint();
    if (const auto* tool = qobject_cast<const QToolButton*>(&widget))
        return tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull() ? tool->iconSize()
                                                                                           : tool->sizeHint();
    if (widget.inherits("QPushButton") || widget.inherits("QCheckBox") || widget.inherits("QRadioButton")
        || widget.inherits("QTabBar") || widget.inherits("QMenuBar"))
        return widget.property("text").toString().isEmpty() && widget.inherits("QAbstractButton")
                   ? QSize()
                   : widget.sizeHint();
    if (widget.inherits("QLineEdit") || widget.inherits("QComboBox") || widget.inherits("QAbstractSpinBox"))
        return {widget.fontMetrics().averageCharWidth() * 3, widget.fontMetrics().height()};
    if (const auto* scroller = qobject_cast<const QScrollArea*>(&widget);
        scroller && scroller->widget() && scroller->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff)
        return {scroller->widget()->width(), 0};
    return {};
}

// Their insides are the project's or Qt's to lay out.
bool isWhole(const QWidget& widget)
{
    return qobject_cast<const StageView*>(&widget) || widget.inherits("QLineEdit")
           || widget.inherits("QComboBox") || widget.inherits("QAbstractSpinBox")
           || widget.inherits("QAbstractItemView") || widget.inherits("QTabBar")
           || widget.inherits("QFileDialog");
}

bool isScrolled(const QWidget& widget)
{
    const auto* area = qobject_cast<const QAbstractScrollArea*>(widget.parentWidget()->parentWidget());
    return area && area->viewport() == widget.parentWidget();
}

void collectFaults(const QWidget& widget, QStringList& faults)
{
    const QSize needed = neededSizeOf(widget);
    if (needed.width() > widget.width() || needed.height() > widget.height())
        faults.append(QStringLiteral("Clipped: %1 needs %2x%3")
                          .arg(nameOf(widget))
                          .arg(needed.width())
                          .arg(needed.height()));
    if (isWhole(widget))
        return;
    QList<QWidget*> children = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return !child->isVisible() || child->isWindow(); });
    for (qsizetype index = 0; index < children.size(); ++index) {
        const QWidget& child = *children[index];
        if (!isScrolled(child) && !child.geometry().isEmpty() && !widget.rect().contains(child.geometry()))
            faults.append("Outside: " + nameOf(child) + " of " + nameOf(widget));
        for (const QWidget* other : children.mid(0, index)) {
            // Round things may share the rim of their squares.
            if (child.geometry().intersects(other->geometry().adjusted(1, 1, -1, -1))
                && child.objectName() != u"toast")
                faults.append("Overlap: " + nameOf(child) + " and " + nameOf(*other));
        }
        collectFaults(child, faults);
    }
}

} // namespace

QStringList layoutFaultsIn(const QWidget& window, const QRect& room)
{
    QStringList faults;
    // A window manager places a dialog, but a pop-up places itself.
    const bool fits = window.windowType() == Qt::Popup
                          ? room.contains(window.geometry())
                          : window.size().boundedTo(room.size()) == window.size();
    if (!fits)
        faults.append("Off the screen: " + nameOf(window));
    collectFaults(window, faults);
    return faults;
}

} // namespace windfall

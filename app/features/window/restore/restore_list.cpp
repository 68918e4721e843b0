#include "app/features/window/restore/restore_list.h"

#include "app/features/classroom/panel_widgets.h"
#include "app/ui/dialogs.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace windfall {
namespace {

constexpr QSize pointPictureSize(96, 72);

// Draws a row of the list. A picture is read only when its row comes into view.
class PointDelegate : public QStyledItemDelegate {
public:
    PointDelegate(const RestoreStore& store, QList<RestorePoint> points, QObject* parent)
        : QStyledItemDelegate(parent), m_store(store), m_points(std::move(points))
    {
    }

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        return pointPictureSize.grownBy({padding, padding, padding, padding});
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const RestorePoint& point = m_points[index.row()];
        const QRect picture(option.rect.topLeft() + QPoint(padding, padding), pointPictureSize);
        painter->drawPixmap(inReadingOrder(option.rect, picture).topLeft(),
                            RestoreList::pictureOf(m_store, point, option.widget->devicePixelRatioF()));

        const QRect words =
            inReadingOrder(option.rect, {picture.topRight() + QPoint(2 * padding, 0),
                                         option.rect.bottomRight() - QPoint(padding, padding)});
        const int half = words.height() / 2;
        painter->save();
        painter->setFont(interfaceFont(15, QFont::Bold));
        painter->setPen(themeColours().text);
        painter->drawText(
            words.adjusted(0, 0, 0, -half), Qt::AlignBottom | Qt::TextSingleLine,
            painter->fontMetrics().elidedText(RestoreList::nameOf(point), Qt::ElideRight, words.width()));
        painter->setFont(interfaceFont(13));
        painter->setPen(themeColours().mutedText);
        painter->drawText(words.adjusted(0, half + 2, 0, 0), Qt::AlignTop, RestoreList::timeOf(point));
        painter->restore();
    }

private:
    static constexpr int padding = 7;

    RestoreStore m_store;
    QList<RestorePoint> m_points;
};

} // namespace

RestoreList::RestoreList(const RestoreStore& store, const QList<RestorePoint>& points, QWidget* parent)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Restore Points"));
    auto* list = new QListWidget;
    list->setAccessibleName(windowTitle());
    list->setItemDelegate(new PointDelegate(store, points, list));
    list->setUniformItemSizes(true);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    for (const RestorePoint& point : points)
        list->addItem(nameOf(point) + u'\n' + timeOf(point));
    list->setCurrentRow(0);

    auto* buttons = new QDialogButtonBox;
    QPushButton* open = namedButton("openPoint", tr("Open"), Role::Primary);
    buttons->addButton(open, QDialogButtonBox::AcceptRole);
    buttons->addButton(namedButton("closePoints", tr("Close")), QDialogButtonBox::RejectRole);
    open->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list, &QListWidget::doubleClicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this,
            [this, list, points] { Q_EMIT chosen(points.at(list->currentRow())); });

    const QString help = points.isEmpty()
                             ? tr("There are none yet. Windfall keeps a copy by itself, soon after you "
                                  "change something.")
                             : tr("Windfall keeps copies of your work as you go. Pick one to go back to. "
                                  "Your saved files stay as they are.");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->addWidget(plainLabel(windowTitle(), this, Role::Title));
    layout->addWidget(wrappedLabel(help, this, Role::Muted));
    layout->addWidget(list, 1);
    layout->addWidget(buttons);
    list->setFocus();
    list->setHidden(points.isEmpty());
    open->setEnabled(!points.isEmpty());
    resizeWithinWindow(*this, {500, points.isEmpty() ? heightForWidth(500) : 600});
}

QString RestoreList::nameOf(const RestorePoint& point)
{
    return point.name.isEmpty() ? tr("My project") : point.name;
}

QString RestoreList::timeOf(const RestorePoint& point)
{
    const QDateTime local = point.time.toLocalTime();
    const QString clock = local.toString(u"H:mm:ss");
    switch (local.date().daysTo(QDate::currentDate())) {
    case 0:
        return tr("Today, %1").arg(clock);
    case 1:
        return tr("Yesterday, %1").arg(clock);
    default:
        //: %1 is a date and %2 a time.
        return tr("%1, %2").arg(QLocale().toString(local.date()), clock);
    }
}

QPixmap RestoreList::pictureOf(const RestoreStore& store, const RestorePoint& point, double pixelRatio)
{
    const QImage picture = QImage::fromData(store.picture(point), "png");
    return picture.isNull() ? QPixmap() : roundedPicture(picture, pointPictureSize, pixelRatio);
}

} // namespace windfall

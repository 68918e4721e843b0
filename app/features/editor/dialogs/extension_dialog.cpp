#include "app/features/editor/dialogs/extension_dialog.h"

#include "app/features/editor/layout/block_icons.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace windfall {
namespace {

QString extensionBlurb(const QString& id)
{
    if (id == u"pen")
        return ExtensionDialog::tr("Let sprites draw lines and leave stamps.");
    if (id == u"music")
        return ExtensionDialog::tr("Play notes and drums.");
    return id == u"makeymakey" ? ExtensionDialog::tr("Turn things around you into keys.") : QString();
}

QPixmap extensionBanner(const Category& category, const BlockColours& colours, double pixelRatio)
{
    const QRect area(0, 0, 160, 96);
    QPixmap banner(area.size() * pixelRatio);
    banner.setDevicePixelRatio(pixelRatio);
    banner.fill(Qt::transparent);
    QPainter painter(&banner);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.fill);
    painter.drawRoundedRect(area, 7, 7);
    paintBlockIcon(painter, category.id, QRectF(50, 18, 60, 60), colours.text);
    return banner;
}

QPushButton* extensionCard(const Category& category, const BlockStyle& style, double pixelRatio)
{
    const QString name = style.language().categoryName(category);
    auto* card = new QPushButton;
    card->setObjectName(category.id);
    card->setAccessibleName(name);
    card->setAutoDefault(true);
    card->setFixedSize(180, 190);
    auto* banner = new QLabel;
    banner->setPixmap(extensionBanner(category, style.coloursFrom(QColor(category.colour)), pixelRatio));
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(10, 10, 10, 6);
    column->setSpacing(4);
    column->addWidget(banner);
    column->addWidget(plainLabel(name, card, Role::Heading));
    column->addWidget(wrappedLabel(extensionBlurb(category.id), card, Role::Muted));
    column->addStretch();
    return card;
}

} // namespace

ExtensionDialog::ExtensionDialog(const BlockStyle& style, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Add More Blocks"));
    auto* cards = new QHBoxLayout;
    for (const auto& category : style.catalogue().categories()) {
        if (!category->isExtension)
            continue;
        QPushButton* card = extensionCard(*category, style, devicePixelRatio());
        cards->addWidget(card);
        connect(card, &QPushButton::clicked, this, [this, id = category->id] {
            accept();
            Q_EMIT chosen(id);
        });
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 18);
    column->setSpacing(12);
    column->addWidget(plainLabel(tr("Which blocks would you like to add?"), this, Role::Heading));
    column->addLayout(cards);
    column->addWidget(buttons);
}

} // namespace windfall

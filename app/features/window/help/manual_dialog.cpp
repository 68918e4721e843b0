#include "app/features/window/help/manual_dialog.h"

#include "app/features/classroom/panel_widgets.h"
#include "app/features/editor/layout/block_painter.h"
#include "app/ui/dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "blocks/language/interface_language.h"
#include "blocks/notation/reader.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollArea>

namespace windfall {
namespace {

QLabel* pictureOfScript(const QString& text, double pixelRatio)
{
    constexpr double zoom = 0.7;
    const BlockStyle style(Catalogue::standard(), blockLanguage(), isHighContrast());
    QImage picture = stackPicture(style, readScripts(text).scripts.first().blocks, zoom * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    auto* label = new QLabel;
    label->setPixmap(QPixmap::fromImage(picture));
    return label;
}

} // namespace

void ManualDialog::showOver(QWidget& window)
{
    auto* manual = window.findChild<ManualDialog*>();
    if (!manual)
        manual = new ManualDialog(&window);
    manual->show();
    manual->activateWindow();
}

ManualDialog::ManualDialog(QWidget* parent)
    : QDialog(parent), m_search(new QLineEdit), m_list(new QListWidget), m_page(textScroller())
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    resizeWithinWindow(*this, {840, 600});
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(themeIcon("search"), QLineEdit::LeadingPosition);
    m_search->setFixedWidth(246);
    m_list->setObjectName("topics");
    m_list->setAccessibleName(tr("Topics"));
    m_list->setIconSize({20, 20});
    m_list->setFixedWidth(246);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QPushButton* close = namedButton("closeManual", tr("Close"));

    auto* card = new QFrame;
    setRole(card, Role::Card);
    auto* inCard = new QVBoxLayout(card);
    inCard->setContentsMargins(18, 12, 6, 8);
    inCard->addWidget(m_page);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 12, 14, 12);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(close, 0, 1, Qt::AlignRight);
    layout->addWidget(m_list, 1, 0);
    layout->addWidget(card, 1, 1);

    connect(close, &QPushButton::clicked, this, &QDialog::close);
    connect(m_search, &QLineEdit::textChanged, this, &ManualDialog::listTopics);
    connect(m_list, &QListWidget::currentRowChanged, this, &ManualDialog::showTopic);
    listTopics();
}

void ManualDialog::listTopics()
{
    m_list->clear();
    m_topics = manualTopics(interfaceLanguage(), m_search->text());
    for (const ManualTopic& topic : std::as_const(m_topics))
        new QListWidgetItem(themeIcon(topic.icon, themeColours().accent), topic.title.in(interfaceLanguage()),
                            m_list);
    m_list->setCurrentRow(0);
    if (m_topics.isEmpty())
        newColumnIn(*m_page)->addWidget(
            wrappedLabel(tr("The manual does not have that word. Try another."), nullptr, Role::Muted));
}

void ManualDialog::showTopic(int index)
{
    if (index < 0)
        return;
    const ManualTopic& topic = m_topics.at(index);
    QBoxLayout& column = *newColumnIn(*m_page);
    column.setSpacing(10);
    column.addWidget(wrappedLabel(topic.title.in(interfaceLanguage()), nullptr, Role::Title));
    for (const QString& point : topic.points.in(interfaceLanguage()).split(u'\n')) {
        QLabel* words = wrappedLabel(point);
        words->setFont(interfaceFont(15));
        words->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column.addWidget(words);
    }
    if (!topic.script.isEmpty())
        column.addWidget(pictureOfScript(topic.script, devicePixelRatioF()));
}

} // namespace windfall

#include "app/features/window/gallery/gallery.h"

#include "app/features/window/files/file_commands.h"
#include "app/features/window/gallery/example_card.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "blocks/language/interface_language.h"
#include "projects/bundled/library/library.h"

#include <QDir>
#include <QGridLayout>

namespace windfall {
namespace {

constexpr int cardGap = 14;
constexpr int mostCardColumns = 6;

} // namespace

Gallery::Gallery(FileCommands& files, QWidget* parent)
    : QScrollArea(parent), m_files(files), m_recent(new QWidget)
{
    setRole(this, Role::Bare);
    setAccessibleName(tr("Gallery"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    (new QHBoxLayout(m_recent))->setContentsMargins(0, 10, 0, 0);

    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* page = new QVBoxLayout(content);
    page->setSpacing(8);
    page->addLayout(makeWelcome());
    page->addWidget(m_recent);
    addExamples(*page);
    page->addStretch();
    setWidget(content);
}

QLayout* Gallery::makeWelcome()
{
    auto* mascot = new QLabel;
    mascot->setPixmap(QIcon(mascotPicturePath()).pixmap({84, 96}, devicePixelRatioF()));
    QPushButton* fresh = textButton(tr("New Project"), this, Role::Primary);
    fresh->setObjectName("newProject");
    fresh->setIcon(themeIcon("plus", themeColours().onAccent));
    QPushButton* open = textButton(tr("Open…"), this);
    open->setIcon(themeIcon("folder"));
    m_back = textButton(tr("Back to My Project"), this);
    m_back->setObjectName("back");
    m_back->setIcon(themeIcon(backIconName()));
    connect(fresh, &QPushButton::clicked, &m_files, &FileCommands::newProject);
    connect(open, &QPushButton::clicked, &m_files, &FileCommands::chooseAndOpen);
    connect(m_back, &QPushButton::clicked, this, &Gallery::backRequested);

    m_buttons = new QHBoxLayout;
    for (QPushButton* button : {m_back, fresh, open})
        m_buttons->addWidget(button);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    words->addWidget(plainLabel(tr("Welcome to Windfall!"), this, Role::Title));
    words->addWidget(wrappedLabel(tr("Snap blocks together and find out how things fall, bounce and orbit. "
                                     "Start with an example!"),
                                  this, Role::Muted));
    words->addStretch();

    auto* welcome = new QHBoxLayout;
    welcome->setSpacing(16);
    welcome->addWidget(mascot);
    welcome->addLayout(words, 1);
    welcome->addLayout(m_buttons);
    m_buttons->setSpacing(8);
    return welcome;
}

void Gallery::addExamples(QBoxLayout& page)
{
    QString group;
    for (const Example& example : bundledExamples()) {
        if (std::exchange(group, example.group) != example.group) {
            m_groups.append({new QGridLayout});
            m_groups.last().grid->setSpacing(cardGap);
            m_groups.last().grid->setAlignment(Qt::AlignLeft);
            page.addSpacing(12);
            page.addWidget(plainLabel(example.groupTitle.in(interfaceLanguage()), this, Role::Heading));
            page.addLayout(m_groups.last().grid);
        }
        auto* card = new ExampleCard(example);
        connect(card, &ExampleCard::clicked, this,
                [this, name = example.name] { m_files.openExample(name); });
        m_groups.last().grid->addWidget(card, 0, int(m_groups.last().cards.size()));
        m_groups.last().cards.append(card);
    }
}

void Gallery::setCanGoBack(bool canGoBack)
{
    m_back->setVisible(canGoBack);
}

void Gallery::addButton(QWidget* button)
{
    m_buttons->addWidget(button);
}

void Gallery::resizeEvent(QResizeEvent* event)
{
    constexpr int leastMargin = 14;
    constexpr int widestCard = 254;
    const int room = viewport()->width() - 2 * leastMargin + cardGap;
    const int columns = std::clamp(room / (ExampleCard::leastWidth + cardGap), 1, mostCardColumns);
    const int cardWidth = std::min(room / columns - cardGap, widestCard);
    const int margin = (viewport()->width() - columns * (cardWidth + cardGap) + cardGap) / 2;
    widget()->layout()->setContentsMargins(margin, 20, margin, 28);
    for (const Group& group : std::as_const(m_groups)) {
        for (int index = 0; index < group.cards.size(); ++index) {
            group.cards[index]->setCardWidth(cardWidth);
            group.grid->removeWidget(group.cards[index]);
            group.grid->addWidget(group.cards[index], index / columns, index % columns);
        }
    }
    QScrollArea::resizeEvent(event);
}

void Gallery::showEvent(QShowEvent* event)
{
    listRecentFiles();
    QScrollArea::showEvent(event);
}

void Gallery::listRecentFiles()
{
    constexpr qsizetype mostShown = 4;
    constexpr int widestName = 140;
    while (const std::unique_ptr<QLayoutItem> item{m_recent->layout()->takeAt(0)})
        delete item->widget();
    auto* row = static_cast<QBoxLayout*>(m_recent->layout());
    row->addWidget(plainLabel(tr("Carry on with"), m_recent, Role::Heading));
    row->addSpacing(6);
    const QList<UserFile> files = m_files.recentFiles().mid(0, mostShown);
    for (const UserFile& file : files) {
        const QString name =
            fontMetrics().elidedText(QFileInfo(file.name).completeBaseName(), Qt::ElideMiddle, widestName);
        QPushButton* button = textButton(name, m_recent);
        button->setIcon(themeIcon("file"));
        button->setToolTip(plainToolTip(QDir::toNativeSeparators(file.place)));
        connect(button, &QPushButton::clicked, this, [this, file] { m_files.openRecent(file); });
        row->addWidget(button);
    }
    row->addStretch();
    m_recent->setVisible(!files.isEmpty());
}

} // namespace windfall

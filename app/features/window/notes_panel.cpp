#include "app/features/window/notes_panel.h"

#include "app/ui/fitted_scroller.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "blocks/language/interface_language.h"

#include <QGridLayout>

namespace windfall {
namespace {

QString paragraphsOf(const QString& lines, const QList<BlockId>& blocks)
{
    QString markup;
    qsizetype index = 0;
    for (const QString& line : lines.split(u'\n', Qt::SkipEmptyParts)) {
        const BlockId block = blocks.value(index++);
        const QString link = QStringLiteral("<a href='%1' style='color:%2'>%3</a>")
                                 .arg(block, themeColours().strongAccent.name(), line.toHtmlEscaped());
        markup += "<p style='margin:0 0 4px 0; line-height:92%'>"
                  + (block.isEmpty() ? line.toHtmlEscaped() : link) + "</p>";
    }
    return markup;
}

} // namespace

NotesPanel::NotesPanel(QWidget* parent)
    : QFrame(parent), m_header(new QHBoxLayout), m_title(new ElidedLabel), m_summary(new ElidedLabel),
      m_scroller(new FittedScroller)
{
    setRole(this, Role::Card);
    setRole(m_summary, Role::Muted);
    setRole(m_title, Role::Heading);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* close = iconButton("close", tr("Close the notes"));
    close->setObjectName("closeNotes");
    close->setIconSize({16, 16});
    connect(close, &QToolButton::clicked, this, &NotesPanel::closeRequested);
    m_header->setSpacing(6);
    m_header->addWidget(m_title);
    m_header->addWidget(m_summary, 1);
    m_header->addWidget(close);

    auto* text = new QWidget;
    auto* columns = new QHBoxLayout(text);
    columns->setContentsMargins(0, 0, 6, 4);
    columns->setSpacing(16);
    for (Column& column : m_columns)
        column = addColumn(*columns);
    m_physicsButton = textButton(tr("Is it real?"), nullptr, Role::Quiet);
    m_physicsButton->setObjectName("isItReal");
    m_physicsButton->setCheckable(true);
    m_physicsButton->setToolTip(
        plainToolTip(tr("What is true to nature in this method, what is a trick, and when to use it")));
    connect(m_physicsButton, &QPushButton::toggled, this, &NotesPanel::showPage);
    addToHeader(m_physicsButton);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setWidget(text);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 2, 6, 2);
    layout->setSpacing(0);
    layout->addLayout(m_header);
    layout->addWidget(m_scroller, 1);
}

NotesPanel::Column NotesPanel::addColumn(QBoxLayout& columns)
{
    auto* picture = new QLabel;
    QLabel* heading = plainLabel({}, nullptr, Role::Strong);
    QLabel* points = wrappedLabel({});
    points->setTextFormat(Qt::RichText);
    points->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse
                                    | Qt::LinksAccessibleByKeyboard);
    points->setFocusPolicy(Qt::TabFocus);
    connect(points, &QLabel::linkActivated, this, &NotesPanel::blockRequested);
    points->setAlignment(Qt::AlignTop);
    points->setMinimumWidth(1);

    auto* column = new QGridLayout;
    column->setHorizontalSpacing(6);
    column->setVerticalSpacing(2);
    column->addWidget(picture, 0, 0);
    column->addWidget(heading, 0, 1);
    column->addWidget(points, 1, 0, 1, 2);
    column->setColumnStretch(1, 1);
    column->setRowStretch(1, 1);
    columns.addLayout(column);
    return {picture, heading, points};
}

void NotesPanel::setExample(const Example& example)
{
    const QString language = interfaceLanguage();
    m_title->setText(example.title.in(language));
    m_summary->setText(example.summary.in(language));
    m_summary->setToolTip(plainToolTip(m_summary->text()));
    m_notes = {example.toPress.in(language), example.toWatch.in(language), example.toTry.in(language)};
    m_physics = example.physics.in(language).split(u'\n', Qt::SkipEmptyParts);
    m_blocks = {{}, example.watchedBlocks, example.triedBlocks};
    m_physicsButton->setVisible(!m_physics.isEmpty());
    m_physicsButton->setChecked(false);
    showPage(false);
}

void NotesPanel::showPage(bool isOfPhysics)
{
    const QStringList icons =
        isOfPhysics ? QStringList{"check", "warning", "idea"} : QStringList{"keyboard", "shown", "idea"};
    const QStringList headings =
        isOfPhysics ? QStringList{tr("True to nature"), tr("The trick"), tr("When to use it")}
                    : QStringList{tr("Play"), tr("Watch"), tr("Try this")};
    qsizetype index = 0;
    for (const Column& column : m_columns) {
        column.picture->setPixmap(
            themeIcon(icons[index], themeColours().accent).pixmap({18, 18}, devicePixelRatioF()));
        column.heading->setText(headings[index]);
        column.points->setText(isOfPhysics ? paragraphsOf(m_physics.value(index), {})
                                           : paragraphsOf(m_notes.value(index), m_blocks.value(index)));
        ++index;
    }
    m_physicsButton->setText(isOfPhysics ? tr("Back to the notes") : tr("Is it real?"));
    balanceColumns();
}

void NotesPanel::addToHeader(QWidget* widget)
{
    m_header->insertWidget(m_header->count() - 1, widget);
}

void NotesPanel::resizeEvent(QResizeEvent* event)
{
    QFrame::resizeEvent(event);
    balanceColumns();
}

// Hands out the width bit by bit to the tallest column, so that all three end at about the same height.
void NotesPanel::balanceColumns()
{
    constexpr int leastWidth = 130;
    constexpr int step = 12;
    std::array<int, 3> widths = {};
    std::array<int, 3> heights = {};
    const auto widen = [&](size_t column, int by) {
        widths.at(column) += by;
        heights.at(column) = m_columns.at(column).points->heightForWidth(widths.at(column));
    };
    auto* layout = static_cast<QBoxLayout*>(m_scroller->widget()->layout());
    int room = m_scroller->width() - layout->contentsMargins().right() + layout->spacing();
    for (size_t column = 0; column < widths.size(); ++column, room -= leastWidth + layout->spacing())
        widen(column, leastWidth);
    for (; room >= step; room -= step)
        widen(size_t(std::ranges::max_element(heights) - heights.begin()), step);
    for (size_t column = 0; column < widths.size(); ++column)
        layout->setStretch(int(column), widths.at(column));
    layout->activate(); // While hidden, it does not notice new text by itself.
}

} // namespace windfall

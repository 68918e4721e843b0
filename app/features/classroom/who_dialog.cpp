#include "app/features/classroom/who_dialog.h"

#include "app/features/classroom/panel_widgets.h"
#include "app/features/classroom/teacher_password.h"
#include "app/features/editor/dialogs/name_dialog.h"
#include "app/ui/dialogs.h"
#include "projects/bundled/library/library.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>

namespace windfall {

WhoDialog::WhoDialog(Learners& learners, const QString& likelyName, QWidget* parent)
    : QDialog(parent), m_learners(learners), m_names(textScroller()), m_newName(new QLineEdit),
      m_takesUnnamed(new QCheckBox(tr("The exercises begun here without a name are mine"))),
      m_isAlone(new QCheckBox(tr("Only I use this computer, so do not ask again")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Who are you?"));
    setFixedWidth(600);
    m_takesUnnamed->setObjectName("takeUnnamed");
    m_isAlone->setObjectName("onlyMe");
    m_isAlone->setChecked(learners.onlyUser().has_value());
    QPushButton* unnamed = namedButton("withoutName", tr("Go on without a name"), Role::Quiet);
    connect(unnamed, &QPushButton::clicked, this, [this] { choose({}); });

    auto* mascot = new QLabel;
    mascot->setPixmap(QIcon(mascotPicturePath()).pixmap({56, 64}, devicePixelRatioF()));
    auto* header = new QGridLayout;
    header->setHorizontalSpacing(14);
    header->setVerticalSpacing(0);
    header->setColumnStretch(1, 1);
    header->addWidget(mascot, 0, 0, 2, 1);
    header->addWidget(plainLabel(windowTitle(), this, Role::Title), 0, 1);
    header->addWidget(wrappedLabel(tr("Each name keeps its own work here, and goes on what you hand in."),
                                   this, Role::Muted),
                      1, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_isAlone, 1);
    footer->addWidget(unnamed);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 14);
    layout->setSpacing(10);
    layout->addLayout(header);
    layout->addWidget(m_names);
    layout->addLayout(makeNewcomerRow());
    layout->addWidget(m_takesUnnamed);
    layout->addLayout(footer);
    m_takesUnnamed->setVisible(learners.hasUnnamedExercises());
    m_newName->setText(learners.named(likelyName) ? QString() : likelyName);
    m_newName->setFocus();
    listNames();
}

QBoxLayout* WhoDialog::makeNewcomerRow()
{
    m_newName->setObjectName("learnerName");
    m_newName->setAccessibleName(tr("Your first and last name"));
    m_newName->setPlaceholderText(m_newName->accessibleName());
    m_newName->setMaxLength(Learners::longestName);
    QPushButton* start = namedButton("addLearner", tr("That's me"), Role::Primary);
    start->setDefault(true);
    start->setEnabled(false);
    connect(m_newName, &QLineEdit::textChanged, start,
            [start](const QString& text) { start->setEnabled(!text.trimmed().isEmpty()); });
    connect(start, &QPushButton::clicked, this, &WhoDialog::addTypedName);
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(tr("New here?"), this, Role::Strong));
    row->addWidget(m_newName, 1);
    row->addWidget(start);
    return row;
}

void WhoDialog::listNames()
{
    constexpr int columns = 3;
    constexpr int rowHeight = 42;
    constexpr int mostRowsShown = 6;
    const QList<Learner> learners = m_learners.all();
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    newColumnIn(*m_names)->addLayout(grid);
    for (int index = 0; index < learners.size(); ++index)
        grid->addWidget(makeNameButtons(learners[index]), index / columns, index % columns);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
    m_names->setFixedHeight(std::min(int(learners.size() + columns - 1) / columns, mostRowsShown)
                            * rowHeight);
    m_names->setHidden(learners.isEmpty());
}

QWidget* WhoDialog::makeNameButtons(const Learner& learner)
{
    constexpr int widestName = 112;
    const Role role = learner == m_learners.present() ? Role::Primary : Role::Plain;
    QPushButton* name =
        namedButton("learner", fontMetrics().elidedText(learner.name, Qt::ElideRight, widestName), role);
    name->setAccessibleName(learner.name);
    name->setToolTip(plainToolTip(learner.name));
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(name, &QPushButton::clicked, this, [this, learner] { choose(learner); });
    QToolButton* more = iconButton("more", tr("Change or remove %1").arg(learner.name));
    more->setObjectName("changeLearner");
    connect(more, &QToolButton::clicked, this, [this, more, learner] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("Change the Name…"), this, [this, learner] { askForNewName(learner); });
        menu->addAction(tr("Remove…"), this, [this, learner] { askToRemove(learner); })
            ->setEnabled(learner.id != m_learners.present().id);
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(name, 1);
    row->addWidget(more);
    return both;
}

void WhoDialog::addTypedName()
{
    const std::optional<Learner> known = m_learners.named(m_newName->text());
    if (const Result<Learner> learner = known ? *known : m_learners.add(m_newName->text()))
        choose(*learner, !known && m_takesUnnamed->isChecked());
    else
        showError(this, tr("Your name could not be kept"), learner.error().message);
}

void WhoDialog::choose(const Learner& learner, bool takesUnnamedExercises)
{
    m_learners.setOnlyUser(m_isAlone->isChecked() ? std::optional(learner) : std::nullopt);
    Q_EMIT chosen(learner, takesUnnamedExercises);
    accept();
}

void WhoDialog::askForNewName(const Learner& learner)
{
    const auto objection = [this, learner](const QString& name, bool) {
        const std::optional<Learner> other = m_learners.named(name);
        if (name.size() > Learners::longestName)
            return tr("That name is too long.");
        return other && other->id != learner.id ? tr("Somebody here has that name.") : QString();
    };
    auto* dialog = new NameDialog(tr("Change the Name"), tr("Your first and last name"), objection, this);
    dialog->setName(learner.name);
    connect(dialog, &QDialog::accepted, this, [this, dialog, learner] {
        if (const Result<> renamed = m_learners.rename(learner, dialog->name()); !renamed)
            showError(this, tr("Your name could not be kept"), renamed.error().message);
        listNames();
    });
    dialog->open();
}

void WhoDialog::askToRemove(const Learner& learner)
{
    const Question question{
        .title = tr("Remove %1?").arg(learner.name),
        .text = tr("All the exercises and restore points of %1 on this computer will be gone for "
                   "good. Files that were saved stay.")
                    .arg(learner.name),
        .yes = tr("Remove"),
        .isDangerous = true};
    asTeacher(this, m_learners.shared(), [this, learner, question] {
        askQuestion(this, question, [this, learner] {
            m_learners.forget(learner);
            listNames();
        });
    });
}

} // namespace windfall

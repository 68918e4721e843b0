#include "app/features/window/coach_panel.h"

#include "app/features/classroom/panel_widgets.h"
#include "app/features/editor/code_editor.h"
#include "app/features/editor/workspace/workspace_view.h"
#include "app/features/lab/lab.h"
#include "app/features/window/workbench.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "projects/coach/coach.h"

#include <QAction>
#include <QBoxLayout>

namespace windfall {

CoachPanel::CoachPanel(Workbench& workbench)
    : m_lab(workbench.lab()), m_document(m_lab.document()), m_workbench(workbench),
      m_action(new QAction(themeIcon("classroom/coach"), tr("What went wrong?"), this)),
      m_words(wrappedLabel({})), m_showMe(namedButton("coachShowMe", tr("Show me"), Role::Plain, "shown")),
      m_another(namedButton("coachAnother", {}, Role::Quiet)),
      m_askAgain(namedButton("coachAgain", tr("Look again")))
{
    setRole(this, Role::Card);
    setAccessibleName(m_action->text());
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    auto* picture = new QLabel;
    picture->setPixmap(
        themeIcon("classroom/coach", themeColours().accent).pixmap({26, 26}, devicePixelRatioF()));
    m_words->setObjectName("coachWords");
    m_words->setMinimumWidth(1);
    m_showMe->setToolTip(plainToolTip(tr("Open the lab at the frame that went wrong")));
    QToolButton* close = iconButton("close", tr("Close"));
    close->setObjectName("closeCoach");
    close->setIconSize({16, 16});
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 6, 6);
    row->addWidget(picture);
    row->addWidget(m_words, 1);
    for (QWidget* button : QList<QWidget*>{m_showMe, m_another, m_askAgain, close})
        row->addWidget(button);

    m_action->setShortcut(Qt::Key_F4);
    m_action->setIconVisibleInMenu(false);
    connect(m_action, &QAction::triggered, this, &CoachPanel::ask);
    connect(m_askAgain, &QPushButton::clicked, this, &CoachPanel::ask);
    connect(m_showMe, &QPushButton::clicked, this, &CoachPanel::replay);
    connect(m_another, &QPushButton::clicked, this, [this] { showAdvice((m_shown + 1) % m_advice.size()); });
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(&m_document, &Document::changed, this, &CoachPanel::followEdit);
    // Once a changed script is tried, the words may no longer be true.
    connect(&m_document.player(), &Player::historyRestarted, this, [this] {
        if (m_askAgain->isVisible())
            hide();
    });
    hide();
}

// With the keys and clicks of the learner's last run, since the trouble may need them.
void CoachPanel::ask()
{
    constexpr qint64 mostFrames = 3 * usualCoachFrames;
    const InputScript input = inputPlayedIn(m_document.player().timeline(), mostFrames);
    const qint64 frames = std::max(usualCoachFrames, input.isEmpty() ? 0 : input.last().frame + 30);
    m_examined = m_document.snapshot();
    m_advice = adviseOn(m_examined, input, frames);
    m_workbench.setTab(Workbench::Tab::Code);
    m_workbench.notesAction()->setChecked(false);
    showAdvice(0);
    show();
}

void CoachPanel::showAdvice(qsizetype index)
{
    m_shown = index;
    const Advice advice = m_advice.value(index);
    m_words->setText(m_advice.isEmpty()
                         ? tr("The coach ran your project and found none of the mistakes that it knows. If "
                              "something still looks wrong, open the Lab and go through it frame by frame.")
                         : advice.message());
    m_showMe->setVisible(advice.frame > 0);
    m_another->setVisible(m_advice.size() > 1);
    m_another->setText(tr("Next (%1 of %2)").arg(index + 1).arg(m_advice.size()));
    m_askAgain->hide();
    pointAt(advice);
}

void CoachPanel::pointAt(const Advice& advice)
{
    for (const Sprite& sprite : m_document.project().sprites) {
        if (sprite.name == advice.sprite && findBlock(sprite.scripts, advice.block))
            return m_workbench.codeEditor().workspace().reveal(SpriteId(sprite.id), advice.block);
    }
}

void CoachPanel::replay()
{
    const Advice advice = m_advice.at(m_shown);
    m_document.player().adopt(replayAdvice(m_examined, advice));
    m_lab.pointOut(advice.watches, advice.frame);
    pointAt(advice);
}

// The words stay while the learner mends the script, but that run is no longer this project's.
void CoachPanel::followEdit()
{
    m_showMe->hide();
    m_another->hide();
    m_askAgain->show();
}

} // namespace windfall

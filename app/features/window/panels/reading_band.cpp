#include "app/features/window/panels/reading_band.h"

#include "app/ui/panel_grip.h"

#include <QBoxLayout>
#include <QEvent>

namespace windfall {

ReadingBand::ReadingBand() : m_grip(new PanelGrip(*this, Qt::TopEdge, tr("Height of the notes or the task")))
{
    m_grip->setObjectName("readingGrip");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_grip);
}

void ReadingBand::addPanel(QWidget* panel)
{
    layout()->addWidget(panel);
    panel->hide();
    panel->installEventFilter(this);
    fit();
}

void ReadingBand::setRoom(int room, int wish)
{
    m_room = room;
    m_wish = wish;
    fit();
}

void ReadingBand::setMakingWay(bool makesWay)
{
    m_makesWay = makesWay;
    fit();
}

bool ReadingBand::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        fit();
    return QWidget::event(event);
}

bool ReadingBand::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        fit();
    if (event->type() == QEvent::ShowToParent)
        Q_EMIT panelOpened();
    return false;
}

void ReadingBand::fit()
{
    constexpr int leastHeight = 84;
    constexpr int leastEditorHeight = 230;
    const int usualMost = std::max(150, m_room * 3 / 10);
    const int wanted = m_wish > 0 ? m_wish : std::min(layout()->sizeHint().height(), usualMost);
    setFixedHeight(std::max(std::min(wanted, m_room - leastEditorHeight), leastHeight));
    const auto isOpen = [this](const QWidget* child) { return child != m_grip && !child->isHidden(); };
    const bool isWanted =
        !m_makesWay && std::ranges::any_of(findChildren<QWidget*>(Qt::FindDirectChildrenOnly), isOpen);
    if (parentWidget())
        setVisible(isWanted);
}

} // namespace windfall

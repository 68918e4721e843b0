#include "app/features/paint/paint_editor.h"

#include "app/features/paint/artwork/bitmap_art.h"
#include "app/features/paint/controls/option_bar.h"
#include "app/features/paint/controls/selection_bar.h"
#include "app/ui/dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLineEdit>

namespace windfall::paint {
namespace {

constexpr int toolButtonSide = 40;

} // namespace

PaintEditor::PaintEditor(Easel& easel, QWidget* parent)
    : QWidget(parent), m_easel(easel), m_canvas(new Canvas(easel)),
      m_options(new OptionBar(easel, *m_canvas)), m_selectionBar(new SelectionBar(easel, *m_canvas)),
      m_tools(new QButtonGroup(this)), m_nameLabel(plainLabel(tr("Name"), nullptr, Role::Strong)),
      m_name(new QLineEdit), m_hint(new ElidedLabel), m_problem(wrappedLabel({}, nullptr, Role::Muted)),
      m_convert(textButton({}, nullptr, Role::Quiet))
{
    m_problem->setAlignment(Qt::AlignCenter);
    m_problem->setMargin(24);
    auto* well = new QFrame;
    setRole(well, Role::Well);
    auto* wellLayout = new QVBoxLayout(well);
    wellLayout->setContentsMargins(3, 3, 0, 0);
    wellLayout->addWidget(m_canvas);
    wellLayout->addWidget(m_problem);

    auto* middle = new QHBoxLayout;
    middle->setSpacing(6);
    middle->addWidget(makeToolbox());
    middle->addWidget(well, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(makeTopRow());
    layout->addWidget(m_options);
    layout->addLayout(middle, 1);
    layout->addLayout(makeBottomRow());
    setFocusProxy(m_canvas);

    connect(&easel, &Easel::opened, this, [this](bool isElsewhere) {
        followKind();
        const bool needsDrawing =
            m_canvas->toolKind() == ToolKind::Select || m_canvas->toolKind() == ToolKind::Reshape;
        if (isElsewhere && needsDrawing && m_easel.artwork().bounds().isNull())
            chooseTool(ToolKind::Brush);
    });
    connect(&easel, &Easel::refused, this, [this](const QString& problem) {
        showError(this, tr("Could not change the picture"),
                  tr("It is as it was, because with that change %1.").arg(problem));
    });
    connect(m_selectionBar, &SelectionBar::selectToolNeeded, this, [this] { chooseTool(ToolKind::Select); });
    connect(m_selectionBar, &SelectionBar::foreignPasteRequested, this, &PaintEditor::foreignPasteRequested);
    connect(m_canvas, &Canvas::gestureEnded, this, [this] {
        if (m_canvas->toolKind() == ToolKind::Dropper)
            chooseTool(m_toolBeforeDropper);
    });
    chooseTool(ToolKind::Select);
}

void PaintEditor::showName()
{
    m_name->setText(m_easel.costume().name());
    m_name->setCursorPosition(0);
}

QAction& PaintEditor::pasteAction()
{
    return m_selectionBar->pasteAction();
}

void PaintEditor::resizeEvent(QResizeEvent*)
{
    constexpr int widthForLabel = 520;
    m_nameLabel->setVisible(width() >= widthForLabel);
    arrangeToolbox();
}

QLayout* PaintEditor::makeTopRow()
{
    m_name->setObjectName("costumeName");
    m_name->setAccessibleName(tr("Name"));
    m_name->setMinimumWidth(44);
    m_name->setMaximumWidth(190);
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (m_name->isModified())
            Q_EMIT renameRequested(m_name->text());
        showName();
    });
    connect(m_name, &QLineEdit::returnPressed, m_canvas, qOverload<>(&QWidget::setFocus));
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    row->addWidget(m_nameLabel);
    row->addWidget(m_name, 1);
    row->addStretch();
    row->addWidget(m_selectionBar);
    return row;
}

QWidget* PaintEditor::makeToolbox()
{
    m_toolbox = new QWidget;
    m_toolbox->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    for (const ToolInfo& info : toolInfos()) {
        QToolButton* button = iconButton("paint/" + info.icon, info.name, m_toolbox);
        button->setObjectName(info.icon);
        button->setCheckable(true);
        button->setIconSize({26, 26});
        button->setFixedSize(toolButtonSide, toolButtonSide);
        m_tools->addButton(button, int(info.kind));
    }
    connect(m_tools, &QButtonGroup::idClicked, this, [this](int id) {
        chooseTool(ToolKind(id));
        m_canvas->setFocus();
    });
    return m_toolbox;
}

QLayout* PaintEditor::makeBottomRow()
{
    constexpr double zoomStep = 1.5;
    setRole(m_hint, Role::Muted);
    m_convert->setObjectName("convert");
    connect(m_convert, &QPushButton::clicked, this, &PaintEditor::convert);

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(m_hint, 1);
    row->addWidget(m_convert);
    const auto addZoom = [&](const QString& icon, const QString& label, const QList<QKeySequence>& keys,
                             const std::function<void()>& zoom) {
        auto* action = new QAction(themeIcon(icon), label, this);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
        connect(action, &QAction::triggered, this, zoom);
        QToolButton* button = iconButton(icon, label);
        button->setObjectName(icon);
        button->setDefaultAction(action);
        row->addWidget(button);
    };
    addZoom("zoom-out", tr("Zoom out"), {QKeySequence::ZoomOut}, [this] { m_canvas->zoomBy(1 / zoomStep); });
    addZoom("zoom-fit", tr("Show the whole picture"), {Qt::CTRL | Qt::Key_0},
            [this] { m_canvas->zoomToFit(); });
    addZoom("zoom-in", tr("Zoom in"), {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal},
            [this] { m_canvas->zoomBy(zoomStep); });
    return row;
}

// In one column if there is room, and otherwise in as few as possible.
void PaintEditor::arrangeToolbox()
{
    const QList<QAbstractButton*> buttons = m_tools->buttons();
    const int count = int(buttons.size());
    const int rows = std::clamp(m_toolbox->height() / toolButtonSide, count / 3 + 1, count);
    const int columns = (count + rows - 1) / rows;
    for (int index = 0; index < count; ++index)
        buttons[index]->move(QPoint(index % columns, index / columns) * toolButtonSide);
    m_toolbox->setFixedWidth(columns * toolButtonSide);
}

void PaintEditor::chooseTool(ToolKind kind)
{
    const ToolKind last = m_canvas->toolKind();
    const bool paintsWithColour = last != ToolKind::Select && last != ToolKind::Reshape
                                  && last != ToolKind::Eraser && last != ToolKind::Centre;
    if (kind == ToolKind::Dropper && last != kind)
        m_toolBeforeDropper = paintsWithColour ? last : ToolKind::Brush;
    m_canvas->setTool(kind);
    m_tools->button(int(kind))->setChecked(true);
    m_hint->setText(toolInfos()[int(kind)].hint);
    m_hint->setToolTip(plainToolTip(m_hint->text()));
    m_options->refresh();
}

void PaintEditor::convert()
{
    m_canvas->restartTool();
    const Artwork& artwork = m_easel.artwork();
    if (m_easel.vectorArt()) {
        m_easel.commit(tr("Convert to bitmap"), BitmapArt::pictureOf(artwork));
    } else {
        auto drawing = std::make_unique<VectorArt>(artwork.mount());
        drawing->paste(artwork, {});
        drawing->deselect();
        m_easel.commit(tr("Convert to vector"), std::move(drawing));
    }
    followKind();
    m_canvas->setFocus();
}

// Shows what suits a vector drawing or a bitmap, a costume or a backdrop.
void PaintEditor::followKind()
{
    const bool isVector = m_easel.vectorArt() != nullptr;
    const bool isPaintable = m_easel.problem().isEmpty();
    m_problem->setText(tr("You cannot paint here, because %1. You can delete this one and add another.")
                           .arg(m_easel.problem()));
    m_problem->setVisible(!isPaintable);
    m_canvas->setVisible(isPaintable);
    for (QWidget* controls : std::initializer_list<QWidget*>{m_options, m_toolbox, m_selectionBar, m_convert})
        controls->setEnabled(isPaintable);
    m_convert->setText(isVector ? tr("Convert to bitmap") : tr("Convert to vector"));
    m_convert->setIcon(themeIcon(isVector ? "paint/bitmap" : "paint/reshape"));
    m_tools->button(int(ToolKind::Reshape))->setEnabled(isVector);
    m_tools->button(int(ToolKind::Centre))->setEnabled(!m_easel.artwork().mount().isBackdrop);
    chooseTool(!isPaintable || m_tools->checkedButton()->isEnabled() ? m_canvas->toolKind()
                                                                     : ToolKind::Select);
}

} // namespace windfall::paint

#include "app/features/paint/controls/option_bar.h"

#include "app/features/paint/controls/colour_controls.h"
#include "app/features/paint/tools/reshape_tool.h"
#include "app/ui/widgets.h"
#include "sprites/svg/svg_fonts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>
#include <QSpinBox>

namespace windfall::paint {
namespace {

QToolButton* labelledButton(const QString& icon, const QString& label)
{
    QToolButton* button = iconButton("paint/" + icon, label);
    button->setObjectName(icon);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

OptionBar::OptionBar(Easel& easel, Canvas& canvas, QWidget* parent)
    : QWidget(parent), m_easel(easel), m_canvas(canvas)
{
    setFixedHeight(38);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(12);
    addColours();
    addSize();
    addFont();
    addPointButtons();
    addCentreButtons();
    row->addStretch(1);
    connect(&easel, &Easel::paletteChanged, this, &OptionBar::refresh);
    connect(&easel, &Easel::opened, this, &OptionBar::refresh);
    connect(&canvas, &Canvas::gestureEnded, this, &OptionBar::refresh);
    refresh();
}

void OptionBar::refresh()
{
    const ToolKind tool = m_canvas.toolKind();
    const auto isAnyOf = [tool](std::initializer_list<ToolKind> kinds) {
        return std::ranges::find(kinds, tool) != kinds.end();
    };
    const bool hasOutline = isAnyOf({ToolKind::Ellipse, ToolKind::Rectangle})
                            || (tool == ToolKind::Select && m_easel.vectorArt());
    const auto* reshaper = dynamic_cast<const ReshapeTool*>(&m_canvas.tool());
    m_fillGroup->setVisible(!isAnyOf({ToolKind::Reshape, ToolKind::Eraser, ToolKind::Centre}));
    m_fillLabel->setText(hasOutline ? tr("Fill") : tr("Colour"));
    m_outlineGroup->setVisible(hasOutline);
    m_sizeGroup->setVisible(isAnyOf({ToolKind::Brush, ToolKind::Eraser, ToolKind::Line}));
    m_fontGroup->setVisible(tool == ToolKind::Text);
    m_pointGroup->setVisible(reshaper != nullptr);
    m_centreGroup->setVisible(tool == ToolKind::Centre);
    m_pointGroup->setEnabled(reshaper && reshaper->hasPoint());

    const Palette& palette = m_easel.palette();
    const QSignalBlocker widthBlocker(m_outlineWidth);
    const QSignalBlocker sizeBlocker(m_size);
    showPaintOn(*m_fill, needsPlainInk() ? palette.ink() : palette.colours.fill);
    showPaintOn(*m_outline, palette.colours.outline);
    m_outlineWidth->setValue(qRound(palette.colours.outlineWidth));
    m_size->setValue(palette.*sizeInUse());
    m_sizeNumber->setNum(m_size->value());
    m_font->setCurrentIndex(m_font->findText(palette.font));
}

QWidget* OptionBar::addGroup(const QString& label, const QList<QWidget*>& controls)
{
    auto* group = new QWidget;
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(5);
    QLabel* title = plainLabel(label, nullptr, Role::Strong);
    title->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    row->addWidget(title);
    for (QWidget* control : controls)
        row->addWidget(control);
    if (controls.first()->accessibleName().isEmpty())
        controls.first()->setAccessibleName(label);
    layout()->addWidget(group);
    return group;
}

void OptionBar::addColours()
{
    m_fill = new Swatch({}, 36);
    m_fill->setObjectName("fillColour");
    m_outline = new Swatch({}, 36);
    m_outline->setObjectName("outlineColour");
    m_outline->setRing(true);
    m_outlineWidth = new QSpinBox;
    m_outlineWidth->setRange(0, 99);
    m_outlineWidth->setKeyboardTracking(false);
    m_outlineWidth->setAccessibleName(tr("How thick the outline is"));
    m_outlineWidth->setToolTip(m_outlineWidth->accessibleName());
    m_strip = new ColourStrip;
    m_fillGroup = addGroup(tr("Fill"), {m_fill, m_strip});

    m_fillLabel = m_fillGroup->findChild<QLabel*>();
    m_outlineGroup = addGroup(tr("Outline"), {m_outline, m_outlineWidth});

    connect(m_strip, &ColourStrip::picked, this,
            [this](const QColor& colour) { setColour(VectorArt::Part::Fill, colour); });
    connect(m_fill, &Swatch::clicked, this, [this] { pickColour(*m_fill, VectorArt::Part::Fill); });
    connect(m_outline, &Swatch::clicked, this, [this] { pickColour(*m_outline, VectorArt::Part::Outline); });
    connect(m_outlineWidth, &QSpinBox::valueChanged, this, [this](int width) {
        Colours colours = m_easel.palette().colours;
        colours.outlineWidth = width;
        if (!colours.outline.isValid())
            colours.outline = Palette().colours.outline;
        m_easel.recolour(VectorArt::Part::OutlineWidth, colours, "outline width");
    });
}

void OptionBar::addSize()
{
    m_size = new QSlider(Qt::Horizontal);
    m_size->setRange(1, 100);
    m_size->setFixedWidth(96);
    m_size->setFocusPolicy(Qt::TabFocus);
    m_sizeNumber = plainLabel({}, nullptr, Role::Muted);
    m_sizeNumber->setFixedWidth(26);
    m_sizeGroup = addGroup(tr("Size"), {m_size, m_sizeNumber});
    connect(m_size, &QSlider::valueChanged, this, [this](int size) {
        Palette palette = m_easel.palette();
        palette.*sizeInUse() = size;
        m_easel.setPalette(palette);
    });
}

void OptionBar::addFont()
{
    m_font = new QComboBox;
    m_font->setFocusPolicy(Qt::TabFocus);
    for (const QString& name : svg::scratchFontNames()) {
        QFont font = svg::standInFont(name);
        font.setPixelSize(17);
        m_font->addItem(name);
        m_font->setItemData(m_font->count() - 1, font, Qt::FontRole);
    }
    m_fontGroup = addGroup(tr("Font"), {m_font});
    connect(m_font, &QComboBox::textActivated, this, [this](const QString& name) {
        Palette palette = m_easel.palette();
        palette.font = name;
        m_easel.setPalette(palette);
        m_canvas.setFocus();
    });
}

void OptionBar::addPointButtons()
{
    const auto button = [this](const QString& icon, const QString& label, void (ReshapeTool::*act)()) {
        QToolButton* made = labelledButton(icon, label);
        connect(made, &QToolButton::clicked, this, [this, act] {
            if (auto* reshaper = dynamic_cast<ReshapeTool*>(&m_canvas.tool()))
                (reshaper->*act)();
            refresh();
        });
        return made;
    };
    m_pointGroup = addGroup(tr("Point"), {button("curved", tr("Curved"), &ReshapeTool::makeCurved),
                                          button("pointed", tr("Pointed"), &ReshapeTool::makePointed),
                                          button("remove-point", tr("Remove"), &ReshapeTool::removePoint)});
}

void OptionBar::addCentreButtons()
{
    const auto button = [this](const QString& icon, const QString& label, double share) {
        QToolButton* made = labelledButton(icon, label);
        connect(made, &QToolButton::clicked, this, [this, share] {
            if (const QRectF drawing = m_easel.artwork().bounds(); !drawing.isNull())
                m_easel.moveCentre({drawing.center().x(), drawing.top() + drawing.height() * share});
        });
        return made;
    };
    m_centreGroup = addGroup(tr("Centre"), {button("centre-middle", tr("In the middle"), 0.5),
                                            button("centre-feet", tr("At the feet"), 1)});
}

bool OptionBar::needsPlainInk() const
{
    const ToolKind tool = m_canvas.toolKind();
    return tool == ToolKind::Brush || tool == ToolKind::Line || tool == ToolKind::Text;
}

void OptionBar::pickColour(Swatch& well, VectorArt::Part part)
{
    const Colours& colours = m_easel.palette().colours;
    const Paint& present = part == VectorArt::Part::Fill ? colours.fill : colours.outline;
    const PaintChooser* chooser =
        needsPlainInk() ? popUpPaintChooser(well, well.colour(), PaintChooser::Gradients::NotOffered)
                        : popUpPaintChooser(well, present, PaintChooser::Gradients::Offered);
    connect(chooser, &PaintChooser::picked, this,
            [this, part, mergeKey = newId()](const Paint& paint) { setColour(part, paint, mergeKey); });
}

void OptionBar::setColour(VectorArt::Part part, const Paint& paint, const QString& mergeKey)
{
    Colours colours = m_easel.palette().colours;
    (part == VectorArt::Part::Fill ? colours.fill : colours.outline) = paint;
    if (part == VectorArt::Part::Outline && colours.outlineWidth == 0)
        colours.outlineWidth = Palette().colours.outlineWidth;
    m_easel.recolour(part, colours, mergeKey);
}

int Palette::*OptionBar::sizeInUse() const
{
    return m_canvas.toolKind() == ToolKind::Eraser ? &Palette::eraserSize : &Palette::brushSize;
}

} // namespace windfall::paint

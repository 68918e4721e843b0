#include "app/features/paint/controls/paint_chooser.h"

#include "app/ui/widgets.h"

#include <QBoxLayout>

namespace windfall::paint {
namespace {

Swatch* namedSwatch(const QString& objectName, const QString& label)
{
    auto* swatch = new Swatch({}, 36);
    swatch->setObjectName(objectName);
    swatch->setAccessibleName(label);
    swatch->setToolTip(plainToolTip(label));
    swatch->setCheckable(true);
    return swatch;
}

} // namespace

void showPaintOn(Swatch& swatch, const Paint& paint)
{
    swatch.setColour(paint.plain());
    if (paint.isGradient())
        swatch.setGradient(paint.brushIn({0, 0, 1, 1}));
}

PaintChooser::PaintChooser(const Paint& paint, Gradients gradients)
    : m_paint(paint), m_picker(new ColourPicker(paint.colour, ColourPicker::NoColour::Offered))
{
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    if (gradients == Gradients::Offered)
        layout->addLayout(makeGradientRow());
    layout->addWidget(m_picker);
    connect(m_picker, &ColourPicker::picked, this, [this](const QColor& colour) {
        Paint changed = m_paint;
        changed.*m_end = colour;
        change(changed);
    });
    connect(m_picker, &ColourPicker::swatchClicked, this, [this] {
        if (m_paint.fade == Paint::Fade::None)
            Q_EMIT finished();
    });
    refresh();
}

QLayout* PaintChooser::makeGradientRow()
{
    m_fades = {namedSwatch("plain", tr("One colour")),
               namedSwatch("fadeAcross", tr("Fade from left to right")),
               namedSwatch("fadeDown", tr("Fade from top to bottom")),
               namedSwatch("fadeRound", tr("Fade from the middle"))};
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (int index = 0; index < m_fades.size(); ++index) {
        row->addWidget(m_fades[index]);
        connect(m_fades[index], &Swatch::clicked, this, [this, index] {
            change(withFade(Paint::Fade(index)));
            chooseEnd(m_paint.fade == Paint::Fade::None ? &Paint::colour : m_end);
        });
    }
    m_first = namedSwatch("firstColour", tr("First colour"));
    m_second = namedSwatch("secondColour", tr("Second colour"));
    QToolButton* swap = iconButton("paint/swap", tr("Swap the colours"));
    swap->setObjectName("swapColours");
    connect(m_first, &Swatch::clicked, this, [this] { chooseEnd(&Paint::colour); });
    connect(m_second, &Swatch::clicked, this, [this] { chooseEnd(&Paint::other); });
    connect(swap, &QToolButton::clicked, this, [this] {
        change({m_paint.other, m_paint.colour, m_paint.fade});
        chooseEnd(m_end);
    });
    m_ends = new QWidget(this);
    auto* ends = new QHBoxLayout(m_ends);
    ends->setContentsMargins({});
    ends->setSpacing(0);
    for (QWidget* control : std::initializer_list<QWidget*>{m_first, swap, m_second})
        ends->addWidget(control);
    row->addStretch();
    row->addWidget(m_ends);
    return row;
}

// A plain colour gets a second one that stands out from it.
Paint PaintChooser::withFade(Paint::Fade fade) const
{
    constexpr int palest = 200;
    if (fade == Paint::Fade::None)
        return m_paint.plain();
    if (m_paint.isGradient())
        return {m_paint.colour, m_paint.other, fade};
    const bool isPale = !m_paint.colour.isValid() || qGray(m_paint.colour.rgb()) > palest;
    return {m_paint.colour, isPale ? QColor(paintboxColours[11]) : QColor(Qt::white), fade};
}

void PaintChooser::chooseEnd(QColor Paint::*end)
{
    m_end = end;
    m_picker->setColour(m_paint.*end);
    refresh();
}

void PaintChooser::change(const Paint& paint)
{
    m_paint = paint;
    refresh();
    Q_EMIT picked(paint);
}

void PaintChooser::refresh()
{
    if (m_fades.isEmpty())
        return;
    for (int index = 0; index < m_fades.size(); ++index) {
        showPaintOn(*m_fades[index], withFade(Paint::Fade(index)));
        m_fades[index]->setChecked(m_paint.fade == Paint::Fade(index));
    }
    m_ends->setVisible(m_paint.fade != Paint::Fade::None);
    m_first->setColour(m_paint.colour);
    m_first->setChecked(m_end == &Paint::colour);
    m_second->setColour(m_paint.other);
    m_second->setChecked(m_end == &Paint::other);
}

} // namespace windfall::paint

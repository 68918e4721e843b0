#include "app/features/paint/tools/text_tool.h"

#include "app/features/paint/tools/guides.h"
#include "sprites/svg/svg_fonts.h"

#include <QClipboard>
#include <QCoreApplication>
#include <QGraphicsScene>
#include <QGraphicsTextItem>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QStyleOptionGraphicsItem>
#include <QTextCursor>
#include <QTextDocument>

namespace windfall::paint {
namespace {

constexpr double newTextSize = 24;
// A font's size is a whole number of pixels, so the item is laid out large and scaled.
constexpr int typingPixelSize = 48;

// Takes plain text only, and leaves undo to the project's stack.
class TypingItem final : public QGraphicsTextItem {
public:
    TypingItem()
    {
        setTextInteractionFlags(Qt::TextEditorInteraction);
        document()->setDocumentMargin(0);
        document()->setUndoRedoEnabled(false);
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override
    {
        QStyleOptionGraphicsItem unframed = *option;
        unframed.state &= ~QStyle::State_HasFocus;
        QGraphicsTextItem::paint(painter, &unframed, widget);
    }

protected:
    bool sceneEvent(QEvent* event) override
    {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
            return QGraphicsTextItem::sceneEvent(event);
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore();
            return true;
        }
        if (event->type() == QEvent::KeyPress && key->matches(QKeySequence::Paste)) {
            textCursor().insertText(QGuiApplication::clipboard()->text());
            return true;
        }
        return QGraphicsTextItem::sceneEvent(event);
    }
};

} // namespace

TextTool::TextTool(Easel& easel, QGraphicsScene& scene) : Tool(easel), m_scene(scene) {}

TextTool::~TextTool() = default;

void TextTool::press(const Pointer& pointer)
{
    const bool wasTyping = m_item && !m_lettering.text.isEmpty();
    end();
    if (!wasTyping || (m_easel.vectorArt() && m_easel.vectorArt()->letteringAt(pointer.at)))
        begin(pointer);
}

void TextTool::paint(QPainter& painter, double pixel) const
{
    if (!m_item)
        return;
    QPainterPath box;
    box.addRoundedRect(m_item->boundingRect().adjusted(-8, -2, 12, 2), 6, 6);
    paintGuide(painter, m_item->mapToScene(box), pixel, Qt::DashLine);
}

void TextTool::begin(const Pointer& pointer)
{
    Palette palette = m_easel.palette();
    if (const auto existing =
            m_easel.vectorArt() ? m_easel.vectorArt()->letteringAt(pointer.at) : std::nullopt) {
        m_lettering = *existing;
        palette.colours.fill = existing->colour;
        palette.font = existing->font;
        m_easel.setPalette(palette);
    } else {
        m_lettering = {.size = newTextSize,
                       .placement =
                           QTransform::fromTranslate(pointer.at.x(), pointer.at.y() - newTextSize * 0.7)};
    }
    m_lettering.colour = palette.ink();
    m_lettering.font = palette.font;
    m_before = m_easel.artwork().clone();
    m_mergeKey = newId();

    const double scale = m_lettering.size / typingPixelSize;
    m_item = std::make_unique<TypingItem>();
    m_item->setTransform(QTransform::fromScale(scale, scale) * m_lettering.placement);
    m_item->setPlainText(m_lettering.text);
    QTextCursor cursor = m_item->textCursor();
    cursor.movePosition(QTextCursor::End);
    m_item->setTextCursor(cursor);
    m_scene.addItem(m_item.get());
    m_item->setFocus();
    followPalette();
    hideOriginal();
    QObject::connect(m_item->document(), &QTextDocument::contentsChanged, m_item.get(),
                     [this] { followTyping(); });
    QObject::connect(&m_easel, &Easel::paletteChanged, m_item.get(), [this] { followPalette(); });
}

void TextTool::end()
{
    m_item.reset();
    m_easel.endPreview();
}

void TextTool::followPalette()
{
    const Palette& palette = m_easel.palette();
    QFont font = svg::standInFont(palette.font);
    font.setPixelSize(typingPixelSize);
    m_item->setFont(font);
    m_item->setDefaultTextColor(palette.ink());
    if (m_lettering.font != palette.font || m_lettering.colour != palette.ink()) {
        m_lettering.font = palette.font;
        m_lettering.colour = palette.ink();
        store();
    }
}

void TextTool::followTyping()
{
    QString text = m_item->toPlainText();
    // XML cannot hold these.
    text.removeIf([](QChar c) { return (c < u' ' && c != u'\n') || c.isNonCharacter(); });
    if (std::exchange(m_lettering.text, text) != text)
        store();
}

void TextTool::store()
{
    m_easel.commit(QCoreApplication::translate("Paint", "Type"), written(m_lettering), m_mergeKey);
    hideOriginal();
}

void TextTool::hideOriginal()
{
    m_easel.preview(written({.origin = m_lettering.origin}));
}

std::unique_ptr<Artwork> TextTool::written(const Lettering& lettering) const
{
    std::unique_ptr<Artwork> artwork = m_before->clone();
    artwork->write(lettering);
    return artwork;
}

} // namespace windfall::paint

#pragma once

#include "app/features/paint/tools/tool.h"

class QGraphicsTextItem;

namespace windfall::paint {

// Types a new text, or changes one of a vector drawing. Each key reaches the costume at once, so nothing
// is lost to a save in the middle of a word. Meanwhile a text item with a cursor stands in for the text.
class TextTool final : public Tool {
public:
    TextTool(Easel& easel, QGraphicsScene& scene);
    ~TextTool() override;

    void press(const Pointer& pointer) override;
    QCursor cursorAt(const Pointer&) const override { return Qt::IBeamCursor; }
    void paint(QPainter& painter, double pixel) const override;

private:
    void begin(const Pointer& pointer);
    void end();
    void followPalette();
    void followTyping();
    void store();
    void hideOriginal();
    std::unique_ptr<Artwork> written(const Lettering& lettering) const;

    QGraphicsScene& m_scene;
    std::unique_ptr<QGraphicsTextItem> m_item; // While typing.
    std::unique_ptr<Artwork> m_before;
    Lettering m_lettering;
    QString m_mergeKey;
};

} // namespace windfall::paint

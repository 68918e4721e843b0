#pragma once

#include "app/features/editor/layout/block_style.h"

#include <QWidget>

namespace windfall {

// Picks a number by pointing. The keyboard types it into the field instead, so a picker takes no focus.
class NumberPicker : public QWidget {
    Q_OBJECT

public:
    void setValue(double value);

Q_SIGNALS:
    void picked(double value);

protected:
    NumberPicker(const BlockColours& colours, QSize size);

    double value() const { return m_value; }
    const BlockColours& colours() const { return m_colours; }
    virtual double valueAt(QPointF point) const = 0;
    void mousePressEvent(QMouseEvent* event) override;

private:
    BlockColours m_colours;
    double m_value = 0;
};

// Directions in steps of 15 degrees, clockwise from straight up.
class DirectionDial final : public NumberPicker {
    Q_OBJECT

public:
    explicit DirectionDial(const BlockColours& colours) : NumberPicker(colours, {136, 136}) {}

protected:
    double valueAt(QPointF point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }
};

// An octave of piano keys around the note, with arrows to the octaves on either side.
class NoteKeyboard final : public NumberPicker {
    Q_OBJECT

public:
    explicit NoteKeyboard(const BlockColours& colours) : NumberPicker(colours, {288, 128}) {}

protected:
    double valueAt(QPointF point) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    int note() const;
    int lowestNote() const;

    mutable int m_lowestNote = 60;
};

} // namespace windfall

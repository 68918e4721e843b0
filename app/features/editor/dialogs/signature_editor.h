#pragma once

#include "app/features/editor/layout/block_style.h"
#include "blocks/edits/signatures.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace windfall {

// A picture of a custom block whose words and input names can be typed over.
class SignatureEditor : public QWidget {
    Q_OBJECT

public:
    SignatureEditor(const QList<SignaturePart>& signature, const BlockStyle& style,
                    QWidget* parent = nullptr);

    QList<SignaturePart> signature() const;
    // At the end, ready to be typed over.
    void addPart(const SignaturePart& part);
    void focusPart(qsizetype index);

Q_SIGNALS:
    void changed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { arrange(); }
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Piece {
        SignaturePart part;
        QLineEdit* box = nullptr;
        QRect rect;
    };

    void moveCurrent(int direction);
    void removeCurrent();
    void arrange();

    BlockColours m_colours;
    QFont m_font;
    QList<Piece> m_pieces;
    qsizetype m_current = 0;
    QRect m_body;
    QWidget* m_tools;
};

} // namespace windfall

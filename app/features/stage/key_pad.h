#pragma once

#include "app/document/document.h"

#include <QTimer>
#include <QWidget>

namespace windfall {

// Buttons for just the keys that the project uses, for a screen without a keyboard. It shows itself once a
// finger has been used, and hides when a real key steers the project. Several keys can be held at once.
class KeyPad : public QWidget {
    Q_OBJECT

public:
    explicit KeyPad(Document& document, QWidget* parent = nullptr);

    // Empty if the project does not use that key.
    QRect rectOf(const QString& key) const;
    void noteRealKey();

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followProject();
    QList<QRect> keyRects(int width) const;
    void holdKeysAt(const QList<QPointF>& positions);
    void repeatLastKey();

    Document& m_document;
    QStringList m_keys;
    QStringList m_heldKeys; // In the order in which they went down.
    QTimer m_repeat{this};
    bool m_isWanted;
};

} // namespace windfall

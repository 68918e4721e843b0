#pragma once

#include "app/features/editor/layout/block_style.h"

#include <QDialog>

namespace windfall {

// Offers the catalogue's extensions, a card each. It deletes itself.
class ExtensionDialog : public QDialog {
    Q_OBJECT

public:
    ExtensionDialog(const BlockStyle& style, QWidget* parent);

Q_SIGNALS:
    void chosen(const QString& category);
};

} // namespace windfall

#pragma once

#include "projects/files/parcel.h"

#include <QDialog>

namespace windfall {

// Shows the sprites of a project that is not open. Each click takes one. It deletes itself when closed.
class SpriteChooser : public QDialog {
    Q_OBJECT

public:
    SpriteChooser(const Project& project, const QString& fileName, QWidget* parent);

Q_SIGNALS:
    void chosen(const windfall::Parcel& sprite);
};

} // namespace windfall

#pragma once

#include "app/document/document.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace windfall {

// The current sprite's name, place, size, direction, visibility and rotation style. They follow the run,
// except for the one that is being typed in.
class SpriteFields : public QWidget {
    Q_OBJECT

public:
    // `deleteAction` gets a button.
    SpriteFields(Document& document, QAction* deleteAction, QWidget* parent = nullptr);

    void startRenaming();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    using Change = std::function<void(World&, Target&, double)>;
    struct NumberField {
        QLineEdit* edit;
        double Pose::*part;
    };

    QLineEdit* makeField(const char* name, const QString& label,
                         const std::function<void(const QString&)>& commit);
    void addNumber(QBoxLayout& row, const char* name, const QString& label, double Pose::*part,
                   const Change& change);
    void makeRotationButton();
    void editPose(const QString& title, const std::function<void(World&, Target&)>& change);
    void refresh();

    Document& m_document;
    SpriteId m_shownSprite;
    QLineEdit* m_name = nullptr;
    QList<NumberField> m_numbers;
    QList<QLabel*> m_longCaptions; // Left out where there is no room.
    QToolButton* m_visibility = nullptr;
    QToolButton* m_rotation = nullptr;
    QList<QAction*> m_rotationStyles; // In the order of RotationStyle.
    QIcon m_shownIcon;
    QIcon m_hiddenIcon;
};

} // namespace windfall

#pragma once

#include "app/features/editor/layout/block_style.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPushButton;

namespace windfall {

class SignatureEditor;

// Makes or changes a custom block's signature. It deletes itself.
class CustomBlockDialog : public QDialog {
    Q_OBJECT

public:
    // `takenCodes` are those of the sprite's other custom blocks.
    CustomBlockDialog(const std::optional<Procedure>& existing, QStringList takenCodes,
                      const BlockStyle& style, QWidget* parent);

    Procedure procedure() const;

private:
    QLayout* makeAddButtons(const BlockColours& colours);
    QString problem() const;
    void review();

    QStringList m_takenCodes;
    SignatureEditor* m_editor;
    QCheckBox* m_warp;
    QLabel* m_problem;
    QPushButton* m_ok = nullptr;
};

} // namespace windfall

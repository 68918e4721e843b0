#pragma once

#include <QDialog>

#include <functional>

class QLabel;
class QLineEdit;
class QPushButton;
class QRadioButton;

namespace windfall {

// Asks for the name of a variable, list or message, and says at once if it cannot be had. It deletes itself.
class NameDialog : public QDialog {
    Q_OBJECT

public:
    // Returns why the name will not do, or nothing.
    using Objection = std::function<QString(const QString& name, bool isForAllSprites)>;

    NameDialog(const QString& title, const QString& label, Objection objection, QWidget* parent);

    void setName(const QString& name);
    QString name() const;
    void offerScope();
    bool isForAllSprites() const;

private:
    void review();

    Objection m_objection;
    QLineEdit* m_name;
    QWidget* m_scope;
    QRadioButton* m_forAll;
    QLabel* m_problem;
    QPushButton* m_ok = nullptr;
};

} // namespace windfall

#pragma once

#include "interpreter/measuring/watch.h"

#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>

class QBoxLayout;
class QDialogButtonBox;
class QFormLayout;
class QLabel;

// What the lab's dialogs are made of.

namespace windfall {

// It writes 10 and not 10.000.
QDoubleSpinBox* numberField(const char* name, const QString& label, double value, const QString& unit = {});
QDoubleSpinBox* scaleField(double pixelsPerMetre);
// Of a steady width, however long its entries are.
QComboBox* choiceBox(const char* name, const QString& label, int letters = 16);

class WatchBox : public QComboBox {
public:
    // `chosen` is selected if it is among them. They must not be none.
    WatchBox(const char* name, const QString& label, const QList<Watch>& watches, const Watch& chosen);

    const Watch& watch() const { return m_watches[currentIndex()]; }
    void choose(const Watch& watch);

private:
    QList<Watch> m_watches;
};

// All that can be plotted against time in a project, with `first` at the front.
QList<Watch> allWatchesIn(const Project& project, const QList<Watch>& first);

// A sentence over a form over buttons. It deletes itself when it is closed.
class LabForm : public QDialog {
public:
    LabForm(QWidget* parent, const QString& title, const QString& introduction);

    // Between the sentence and the form.
    void addAboveForm(QWidget* widget);
    // The first field takes the spare width, which numbers share.
    void addRow(const QString& label, const QList<QWidget*>& fields);
    // Call it last, so that the keyboard comes to the fields first. `action` accepts the dialog. `refusal` is
    // the text of the button that closes it without.
    void addButtons(const QString& action, const QString& refusal = {});
    QPushButton* addOtherButton(const QString& text);
    // In red, and only the button that closes stays enabled. Empty text takes it away.
    void showProblem(const QString& text);

private:
    QBoxLayout* m_column;
    QFormLayout* m_form;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

} // namespace windfall

#pragma once

#include <QLabel>
#include <QPushButton>
#include <QToolButton>

// Small pieces that every part of the interface uses. None of them takes text for markup.

namespace windfall {

// What the style sheet should make of a widget. Set it before the widget is shown.
enum class Role {
    Plain,
    Primary, // A push or tool button: the main thing to do.
    Danger,  // A push button that destroys something.
    Quiet,   // A push button without an outline.
    Round,   // A large, filled tool button.
    Title,   // Labels, from large to small.
    Heading,
    Strong,
    Muted,
    Card, // A QFrame: white, with a rounded border.
    Well, // A QFrame or item view: sunken, with a rounded border.
    Bare, // A scroll area or item view without border or background.
};
void setRole(QWidget* widget, Role role);

// `label` becomes the tool tip and the name for screen readers. For `icon`, see themeIcon().
QToolButton* iconButton(const QString& icon, const QString& label, QWidget* parent = nullptr,
                        Role role = Role::Plain);
QPushButton* textButton(const QString& text, QWidget* parent = nullptr, Role role = Role::Plain);
QLabel* plainLabel(const QString& text, QWidget* parent = nullptr, Role role = Role::Plain);
// The same, broken into lines.
QLabel* wrappedLabel(const QString& text, QWidget* parent = nullptr, Role role = Role::Plain);

// Leaves as many of these with only their icons, from the first on, as it takes for `row` to fit in `room`.
void shedWords(QLayout& row, int room, const QList<QToolButton*>& buttons);

// Over the entries that follow. The style does not draw the text of QMenu's own sections.
void addMenuHeading(QMenu& menu, const QString& text);

// For setToolTip(), which would guess at markup. Long text is wrapped, and very long text is cut.
QString plainToolTip(const QString& text);
// For menus, buttons and tabs, which would take `&` for a shortcut.
QString plainMenuText(const QString& text);

// One line of plain text that ends in "…" when there is no room for it.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

// Where a part of `whole` goes, given where it would be in a window that reads from left to right.
QRect inReadingOrder(const QRect& whole, const QRect& part);

} // namespace windfall

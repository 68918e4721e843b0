#include "app/features/editor/fields/text_field.h"

#include "app/features/editor/layout/block_painter.h"

#include <QFocusEvent>
#include <QInputMethodEvent>
#include <QKeyEvent>
#include <QValidator>

namespace windfall {
namespace {

// Takes what can be part of a number. A Chinese input method's full-width digits become plain ones.
class NumberTextValidator final : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& text, int&) const override
    {
        text = text.normalized(QString::NormalizationForm_KC).replace(u'。', u'.').replace(u'−', u'-');
        const bool isNumeric = std::ranges::all_of(
            text, [](QChar letter) { return QStringView(u"0123456789.eE+-").contains(letter); });
        return isNumeric ? Acceptable : Invalid;
    }
};

} // namespace

TextField::TextField(BlockView& view, Spot spot, Argument argument)
    : QLineEdit(view.viewport()), m_view(view), m_spot(std::move(spot)), m_argument(std::move(argument)),
      m_original(blockValue().value_or(QString()))
{
    setAccessibleName(view.spokenName(m_spot));
    setAlignment(Qt::AlignCenter);
    setMaxLength(std::numeric_limits<int>::max());
    setText(m_original);
    // A project may hold a word such as "last" in a number slot, and that must stay editable.
    auto* numbers = new NumberTextValidator(this);
    QString present = m_original;
    int position = 0;
    if (m_argument.kind != Argument::Kind::Text
        && numbers->validate(present, position) == QValidator::Acceptable)
        setValidator(numbers);

    connect(this, &QLineEdit::textEdited, this, &TextField::apply);
    connect(&view, &BlockView::blocksMoved, this, &TextField::follow);
    connect(&view, &BlockView::interrupted, this, &TextField::finish);
    follow();
    selectAll();
    show();
    setFocus();
}

void TextField::enter(const QString& value)
{
    selectAll();
    insert(value);
}

std::optional<QString> TextField::blockValue() const
{
    const PlacedBlock placed = m_view.scriptScene().find(m_spot.block);
    const BlockPart* part = placed ? placed.layout->part(m_spot.argument) : nullptr;
    if (!part || part->kind != BlockPart::Kind::Typed)
        return std::nullopt;
    const Field* field = valueField(placed.block(), m_argument);
    return field ? field->value : QString();
}

void TextField::apply()
{
    const UndoStack& undoStack = m_view.document().undoStack();
    const int before = undoStack.index();
    m_view.setValue(m_spot, {text()}, m_mergeKey);
    m_ownSteps += undoStack.index() - before;
    m_undoIndex = undoStack.index();
}

void TextField::follow()
{
    const std::optional<QString> value = blockValue();
    if (!value)
        return finish();
    if (*value != text())
        setText(*value);
    const QRect place = m_view.viewRectOf(m_spot).adjusted(-3, -3, 3 + m_preeditWidth, 3);
    const QString look =
        QStringLiteral("QLineEdit { background: white; color: %1; border: 3px solid %2; border-radius: %3px; "
                       "padding: 0; }")
            .arg(QColor(fieldTextColour).name(),
                 m_view.scriptScene().find(m_spot.block).layout->colours.edge.name())
            .arg(place.height() / 2);
    if (look != styleSheet())
        setStyleSheet(look);
    QFont font = m_view.blockStyle().font();
    font.setPixelSize(std::max(6, int(font.pixelSize() * m_view.zoom())));
    setFont(font);
    setGeometry(place.x(), place.y(),
                std::min(place.width(), std::max(80, parentWidget()->width() - place.x())), place.height());
}

bool TextField::event(QEvent* event)
{
    if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
            moveOn(key == Qt::Key_Tab ? 1 : -1);
            return true;
        }
    }
    const bool isHandled = QLineEdit::event(event);
    // What an input method is still composing is not on the block yet, but needs room.
    if (event->type() == QEvent::InputMethod && !m_isFinished) {
        m_preeditWidth =
            fontMetrics().horizontalAdvance(static_cast<QInputMethodEvent*>(event)->preeditString());
        follow();
    }
    return isHandled;
}

void TextField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        revert();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        finish();
    else
        QLineEdit::keyPressEvent(event);
    event->accept();
}

void TextField::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        finish();
}

void TextField::moveOn(int direction)
{
    finish();
    if (const Spot next = neighbourStop(m_view.cursorStops(), m_spot, direction, CursorStop::Kind::Typed))
        Q_EMIT m_view.fieldChosen(next, {});
}

void TextField::revert()
{
    finish();
    UndoStack& undoStack = m_view.document().undoStack();
    if (m_ownSteps == 1 && undoStack.index() == m_undoIndex)
        undoStack.undo();
    if (blockValue() != m_original)
        m_view.setValue(m_spot, {m_original});
}

void TextField::finish()
{
    if (std::exchange(m_isFinished, true))
        return;
    m_view.disconnect(this);
    if (hasFocus())
        m_view.setFocus();
    hide();
    Q_EMIT finished();
    deleteLater();
}

} // namespace windfall

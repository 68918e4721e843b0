#include "app/features/editor/dialogs/signature_editor.h"

#include "app/features/editor/layout/block_outline.h"
#include "app/features/editor/layout/block_painter.h"
#include "app/ui/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPainter>
#include <QStyle>
#include <QToolButton>

namespace windfall {
namespace {

int paddingOfPiece(SignaturePart::Kind kind)
{
    return kind == SignaturePart::Kind::Words ? 2 : kind == SignaturePart::Kind::Boolean ? 16 : 10;
}

} // namespace

SignatureEditor::SignatureEditor(const QList<SignaturePart>& signature, const BlockStyle& style,
                                 QWidget* parent)
    : QWidget(parent), m_colours(style.coloursOf(makeDefinition({}))), m_font(style.font()),
      m_tools(new QWidget(this))
{
    setLayoutDirection(style.language().isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    m_tools->setLayoutDirection(Qt::LeftToRight);
    auto* row = new QHBoxLayout(m_tools);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    const auto addTool = [&](const QString& icon, const QString& label, auto action) {
        QToolButton* button = iconButton(icon, label);
        button->setObjectName(icon);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
    };
    addTool("left", tr("Move this part left"), [this] { moveCurrent(isRightToLeft() ? 1 : -1); });
    addTool("delete", tr("Remove this part"), [this] { removeCurrent(); });
    addTool("right", tr("Move this part right"), [this] { moveCurrent(isRightToLeft() ? -1 : 1); });
    for (const SignaturePart& part : signature)
        addPart(part);
}

QList<SignaturePart> SignatureEditor::signature() const
{
    QList<SignaturePart> parts;
    for (const Piece& piece : m_pieces)
        parts.append({piece.part.kind, piece.box->text(), piece.part.parameterId});
    return parts;
}

void SignatureEditor::addPart(const SignaturePart& part)
{
    const bool isWords = part.kind == SignaturePart::Kind::Words;
    auto* box = new QLineEdit(part.text, this);
    box->setAccessibleName(isWords ? tr("Words on the block") : tr("Name of the input"));
    box->setAlignment(Qt::AlignCenter);
    box->setStyleSheet(
        QStringLiteral("QLineEdit { background: transparent; border: none; padding: 0; color: %1; }")
            .arg((isWords ? m_colours.text : QColor(fieldTextColour)).name()));
    box->setFont(m_font);
    box->installEventFilter(this);
    box->show();
    connect(box, &QLineEdit::textChanged, this, [this] {
        arrange();
        Q_EMIT changed();
    });
    m_pieces.append({part, box});
    focusPart(m_pieces.size() - 1);
    Q_EMIT changed();
}

void SignatureEditor::focusPart(qsizetype index)
{
    m_current = index;
    arrange();
    m_pieces[index].box->setFocus();
    m_pieces[index].box->selectAll();
}

void SignatureEditor::moveCurrent(int direction)
{
    const qsizetype to = std::clamp<qsizetype>(m_current + direction, 0, m_pieces.size() - 1);
    m_pieces.move(m_current, to);
    focusPart(to);
    Q_EMIT changed();
}

void SignatureEditor::removeCurrent()
{
    const qsizetype index = m_current;
    delete m_pieces.takeAt(index).box;
    focusPart(std::max<qsizetype>(index - 1, 0));
    Q_EMIT changed();
}

bool SignatureEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::FocusIn)
        return false;
    if (const auto piece = std::ranges::find(m_pieces, watched, &Piece::box); piece != m_pieces.end()) {
        m_current = piece - m_pieces.begin();
        arrange();
    }
    return false;
}

void SignatureEditor::arrange()
{
    if (m_pieces.isEmpty())
        return;
    int x = 10;
    for (Piece& piece : m_pieces) {
        const int textWidth = std::max(QFontMetrics(m_font).horizontalAdvance(piece.box->text()), 16) + 10;
        piece.rect = QRect(x, 12, textWidth + 2 * paddingOfPiece(piece.part.kind), 32);
        x = piece.rect.right() + 9;
    }
    m_body = QRect(0, 0, std::max(x, 64), 56);
    setMinimumSize(m_body.width() + 80, 124);
    m_body.moveCenter(rect().center() + QPoint(0, 14));
    QWidget* previous = nullptr;
    for (Piece& piece : m_pieces) {
        const int padding = paddingOfPiece(piece.part.kind);
        piece.rect = QStyle::visualRect(layoutDirection(), {{}, m_body.size()}, piece.rect)
                         .translated(m_body.topLeft());
        piece.box->setGeometry(piece.rect.adjusted(padding, 0, -padding, 0));
        if (previous)
            setTabOrder(previous, piece.box);
        previous = piece.box;
    }
    m_current = std::min(m_current, m_pieces.size() - 1);
    m_tools->setVisible(m_pieces.size() > 1);
    m_tools->adjustSize();
    m_tools->move(m_pieces[m_current].rect.center().x() - m_tools->width() / 2,
                  m_body.top() - m_tools->height() - 2);
    update();
}

void SignatureEditor::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_colours.edge);
    painter.setBrush(m_colours.fill);
    painter.drawPath(plainOutline(Shape::Stack, m_body));
    for (const Piece& piece : std::as_const(m_pieces)) {
        const SignaturePart::Kind kind = piece.part.kind;
        painter.setBrush(kind == SignaturePart::Kind::Words ? m_colours.menu : QColor(Qt::white));
        if (kind == SignaturePart::Kind::Words)
            painter.drawRoundedRect(piece.rect, 4, 4);
        else
            painter.drawPath(plainOutline(
                kind == SignaturePart::Kind::Boolean ? Shape::Boolean : Shape::Reporter, piece.rect));
    }
}

} // namespace windfall

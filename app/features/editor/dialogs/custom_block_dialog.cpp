#include "app/features/editor/dialogs/custom_block_dialog.h"

#include "app/features/editor/dialogs/signature_editor.h"
#include "app/features/editor/layout/block_outline.h"
#include "app/ui/dialogs.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "sprites/model/name_pool.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QPainter>
#include <QScrollArea>
#include <QSet>
#include <QToolButton>

namespace windfall {
namespace {

constexpr QSize partPictureSize(72, 52);

QIcon pictureOfPart(SignaturePart::Kind kind, const BlockColours& colours)
{
    QPixmap picture(partPictureSize * 3);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(2.6, 2.6);
    painter.setPen(colours.edge);
    painter.setBrush(colours.fill);
    painter.drawPath(plainOutline(Shape::Stack, QRectF(2, 1, 78, 48)));
    const QRectF slot(18, 14, 46, 27);
    painter.setBrush(kind == SignaturePart::Kind::Boolean ? colours.edge : QColor(Qt::white));
    if (kind != SignaturePart::Kind::Words) {
        painter.drawPath(
            plainOutline(kind == SignaturePart::Kind::Boolean ? Shape::Boolean : Shape::Reporter, slot));
        return picture;
    }
    painter.setPen(colours.text);
    painter.setFont(interfaceFont(17, QFont::Bold));
    painter.drawText(slot, Qt::AlignCenter, CustomBlockDialog::tr("text"));
    return picture;
}

QList<SignaturePart> startingSignature(const std::optional<Procedure>& existing)
{
    const QList<SignaturePart> parts = existing ? signatureOf(*existing) : QList<SignaturePart>();
    return parts.isEmpty() ? QList<SignaturePart>{{.text = CustomBlockDialog::tr("block name")}} : parts;
}

} // namespace

CustomBlockDialog::CustomBlockDialog(const std::optional<Procedure>& existing, QStringList takenCodes,
                                     const BlockStyle& style, QWidget* parent)
    : QDialog(parent), m_takenCodes(std::move(takenCodes)),
      m_editor(new SignatureEditor(startingSignature(existing), style)),
      m_warp(new QCheckBox(tr("Run without screen refresh"))), m_problem(wrappedLabel({}))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(existing ? tr("Edit Block") : tr("Make a Block"));
    auto* sheet = new QScrollArea;
    setRole(sheet, Role::Card);
    sheet->setWidget(m_editor);
    sheet->setWidgetResizable(true);
    sheet->setMinimumSize(580, 160);
    sheet->setFocusPolicy(Qt::NoFocus);
    sheet->viewport()->setAutoFillBackground(false);
    m_editor->setAutoFillBackground(false);
    m_warp->setChecked(existing && existing->warp);
    m_warp->setToolTip(
        plainToolTip(tr("The block does all its work at once, without drawing the stage in between.")));
    m_problem->setObjectName("problem");
    m_problem->setStyleSheet(QStringLiteral("color: %1;").arg(themeColours().danger.name()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    setRole(m_ok, Role::Primary);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 18);
    column->setSpacing(10);
    column->addWidget(sheet, 1);
    column->addLayout(makeAddButtons(style.coloursOf(makeDefinition({}))));
    column->addWidget(m_warp);
    column->addWidget(m_problem);
    column->addWidget(buttons);

    connect(m_editor, &SignatureEditor::changed, this, &CustomBlockDialog::review);
    connect(
        m_editor, &SignatureEditor::changed, sheet,
        [sheet] {
            if (QWidget* typing = sheet->widget()->focusWidget())
                sheet->ensureWidgetVisible(typing);
        },
        Qt::QueuedConnection);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QWidget::close);
    askBeforeDiscarding(this, [this, before = procedure()] { return procedure() != before; });
    m_editor->focusPart(0);
    review();
}

QLayout* CustomBlockDialog::makeAddButtons(const BlockColours& colours)
{
    auto* row = new QHBoxLayout;
    const auto offer = [&](SignaturePart::Kind kind, const QString& label, const QString& initial) {
        auto* button = new QToolButton;
        button->setText(label);
        button->setIcon(pictureOfPart(kind, colours));
        button->setIconSize(partPictureSize);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        button->setStyleSheet(QStringLiteral("QToolButton { background: %1; border-color: %2; padding: 8px; }"
                                             "QToolButton:hover, QToolButton:focus { border-color: %3; }")
                                  .arg(themeColours().surface.name(), themeColours().strongBorder.name(),
                                       themeColours().accent.name()));
        row->addWidget(button, 1);
        connect(button, &QToolButton::clicked, this, [this, kind, initial] {
            NamePool names;
            for (const SignaturePart& part : m_editor->signature())
                names.add(part.text);
            m_editor->addPart({kind, names.take(initial), newId()});
        });
    };
    offer(SignaturePart::Kind::Value, tr("Add an input\nnumber or text"), tr("number or text"));
    offer(SignaturePart::Kind::Boolean, tr("Add an input\ntrue or false"), tr("boolean"));
    offer(SignaturePart::Kind::Words, tr("Add a label\nmore words"), tr("label text"));
    return row;
}

Procedure CustomBlockDialog::procedure() const
{
    return procedureFrom(m_editor->signature(), m_warp->isChecked());
}

QString CustomBlockDialog::problem() const
{
    const Procedure made = procedure();
    if (made.code.isEmpty())
        return tr("Give your block a name.");
    if (m_takenCodes.contains(made.code))
        return tr("This sprite already has a block like that. Choose another name.");
    QSet<QString> names;
    for (const Parameter& parameter : made.parameters) {
        if (parameter.name.isEmpty())
            return tr("Give every input a name.");
        if (names.contains(parameter.name))
            return tr("Two inputs are called “%1”. Give each its own name.").arg(parameter.name);
        names.insert(parameter.name);
    }
    return {};
}

void CustomBlockDialog::review()
{
    m_problem->setText(problem());
    m_ok->setEnabled(m_problem->text().isEmpty());
}

} // namespace windfall

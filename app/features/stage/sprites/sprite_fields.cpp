#include "app/features/stage/sprites/sprite_fields.h"

#include "app/document/renaming.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace windfall {
namespace {

// Enter and Escape give the keyboard back to the project.
class BriefLineEdit final : public QLineEdit {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Escape)
            setModified(false);
        if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            clearFocus();
        else
            QLineEdit::keyPressEvent(event);
    }
};

void showUnlessTyping(QLineEdit& edit, const QString& text)
{
    if (edit.isModified() || edit.text() == text)
        return;
    edit.setText(text);
    edit.setCursorPosition(0);
    if (edit.hasFocus())
        edit.selectAll();
}

void setIconIfOther(QToolButton& button, const QIcon& icon)
{
    if (button.icon().cacheKey() != icon.cacheKey())
        button.setIcon(icon);
}

} // namespace

SpriteFields::SpriteFields(Document& document, QAction* deleteAction, QWidget* parent)
    : QWidget(parent), m_document(document), m_shownIcon(themeIcon("shown")),
      m_hiddenIcon(themeIcon("hidden"))
{
    m_name = makeField("spriteName", tr("Sprite name"), [this](const QString& name) {
        m_document.edit(tr("Rename Sprite"), [&](Project& project) {
            renameSprite(project, m_document.catalogue(), m_shownSprite, name);
        });
    });
    m_name->setFont(interfaceFont(13, QFont::Bold));
    m_visibility = iconButton("shown", tr("Show or hide the sprite"));
    m_visibility->setObjectName("visibility");
    connect(m_visibility, &QToolButton::clicked, this, [this] {
        editPose(tr("Show or Hide Sprite"),
                 [](World& world, Target& target) { world.setVisible(target, !target.pose.visible); });
    });
    makeRotationButton();
    QToolButton* remove = iconButton("delete", deleteAction->text());
    remove->setObjectName("deleteSprite");
    remove->setDefaultAction(deleteAction);

    auto* top = new QHBoxLayout;
    top->addWidget(m_name, 1);
    addNumber(*top, "x", tr("x"), &Pose::x, [](World& world, Target& target, double x) {
        world.moveTo(target, x, target.pose.y, World::MovedBy::Hand);
    });
    addNumber(*top, "y", tr("y"), &Pose::y, [](World& world, Target& target, double y) {
        world.moveTo(target, target.pose.x, y, World::MovedBy::Hand);
    });
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_visibility);
    addNumber(*bottom, "size", tr("Size"), &Pose::size, &World::setSize);
    addNumber(*bottom, "direction", tr("Direction"), &Pose::direction, &World::setDirection);
    bottom->addWidget(m_rotation);
    bottom->addStretch();
    bottom->addWidget(remove);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addLayout(bottom);

    connect(&document.player(), &Player::readingsChanged, this, &SpriteFields::refresh);
    connect(&document, &Document::currentSpriteChanged, this, &SpriteFields::refresh);
    refresh();
}

QLineEdit* SpriteFields::makeField(const char* name, const QString& label,
                                   const std::function<void(const QString&)>& commit)
{
    auto* edit = new BriefLineEdit;
    edit->setObjectName(name);
    edit->setAccessibleName(label);
    connect(edit, &QLineEdit::editingFinished, this, [this, edit, commit] {
        const bool wasTyped = edit->isModified();
        edit->setModified(false);
        if (wasTyped && m_document.project().sprite(m_shownSprite))
            commit(edit->text());
        refresh();
    });
    return edit;
}

void SpriteFields::addNumber(QBoxLayout& row, const char* name, const QString& label, double Pose::*part,
                             const Change& change)
{
    QLineEdit* edit = makeField(name, label, [this, change](const QString& text) {
        // A Chinese keyboard types full-width digits.
        const Value typed(text.normalized(QString::NormalizationForm_KC));
        if (!typed.isBlank() && std::isfinite(typed.toNumberOrNaN()))
            editPose(tr("Change Sprite"),
                     [&](World& world, Target& target) { change(world, target, typed.toNumber()); });
    });
    edit->setAlignment(Qt::AlignCenter);
    edit->setFixedWidth(52);
    edit->setToolTip(label);
    m_numbers.append({edit, part});

    auto* icon = new QLabel;
    icon->setPixmap(themeIcon(QStringLiteral("stage/") + name, themeColours().mutedText)
                        .pixmap({16, 16}, devicePixelRatioF()));
    QLabel* caption = plainLabel(label, this, Role::Muted);
    if (label.size() > 1)
        m_longCaptions.append(caption);
    row.addSpacing(4);
    row.addWidget(icon);
    row.addWidget(caption);
    row.addWidget(edit);
}

void SpriteFields::makeRotationButton()
{
    m_rotation = iconButton("stage/all-around", tr("How the sprite turns"));
    m_rotation->setObjectName("rotationStyle");
    auto* menu = new QMenu(m_rotation);
    auto* group = new QActionGroup(menu);
    const auto add = [&](RotationStyle style, const QString& icon, const QString& text) {
        QAction* action = menu->addAction(themeIcon(icon), text, this, [this, style] {
            editPose(tr("Change Rotation Style"),
                     [style](World& world, Target& target) { world.setRotationStyle(target, style); });
        });
        action->setCheckable(true);
        action->setActionGroup(group);
        m_rotationStyles.append(action);
    };
    add(RotationStyle::AllAround, "stage/all-around", tr("All Around"));
    add(RotationStyle::LeftRight, "stage/left-right", tr("Left and Right Only"));
    add(RotationStyle::None, "stage/no-turning", tr("Do Not Turn"));
    connect(m_rotation, &QToolButton::clicked, this,
            [this, menu] { menu->popup(m_rotation->mapToGlobal(m_rotation->rect().bottomLeft())); });
}

// The change is tried on a copy of the world, so that it meets the same fences and limits as a script's.
void SpriteFields::editPose(const QString& title, const std::function<void(World&, Target&)>& change)
{
    World world = m_document.world();
    const int index = world.project().indexOf(m_shownSprite);
    change(world, world.original(index));
    m_document.edit(title,
                    [&](Project& project) { project.sprites[index].pose = world.original(index).pose; });
}

void SpriteFields::refresh()
{
    if (m_shownSprite != m_document.currentSpriteId()) {
        // What was being typed belongs to the sprite that was shown.
        if (QWidget* field = focusWidget(); field && field->hasFocus())
            field->clearFocus();
        m_shownSprite = m_document.currentSpriteId();
    }
    const Sprite& sprite = m_document.currentSprite();
    const Pose& pose = m_document.world().original(m_document.project().indexOf(sprite.id)).pose;
    setEnabled(!sprite.isStage);
    showUnlessTyping(*m_name, sprite.isStage ? tr("Stage") : sprite.name);
    for (const NumberField& field : std::as_const(m_numbers))
        showUnlessTyping(*field.edit,
                         sprite.isStage ? QString() : Value(roundHalfUp(pose.*field.part)).toText());
    setIconIfOther(*m_visibility, pose.visible ? m_shownIcon : m_hiddenIcon);
    QAction* style = m_rotationStyles[int(pose.rotationStyle)];
    style->setChecked(true);
    setIconIfOther(*m_rotation, style->icon());
}

void SpriteFields::startRenaming()
{
    m_name->setFocus();
    m_name->selectAll();
}

void SpriteFields::resizeEvent(QResizeEvent*)
{
    constexpr int roomyWidth = 400;
    for (QLabel* caption : std::as_const(m_longCaptions))
        caption->setVisible(width() >= roomyWidth);
}

} // namespace windfall

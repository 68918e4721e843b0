#include "tests/support/editor_driver.h"

#include "app/ui/theme.h"
#include "blocks/edits/surgery.h"
#include "blocks/notation/writer.h"
#include "projects/files/text/project_text.h"

#include <QAbstractButton>
#include <QAction>
#include <QInputMethodEvent>
#include <QMenu>
#include <QTest>
#include <QWindow>

namespace windfall {
namespace {

Project projectOrAbort(const QString& text)
{
    const Result<Project> project = projectFromText(text);
    if (!project)
        qFatal("%s", qPrintable(project.error().message));
    return *project;
}

CodeEditor* showEditorIn(QWidget& window, Document& document)
{
    if (qApp->styleSheet().isEmpty())
        applyTheme();
    document.player().useManualClock();
    auto* editor = new CodeEditor(document, &window);
    editor->setGeometry(0, 0, 1000, 700);
    window.resize(1200, 700);
    window.show();
    return editor;
}

void clickInOwnWindow(QWidget& widget, QPoint pos)
{
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(widget.window(), pos));
}

} // namespace

EditorDriver::EditorDriver(CodeEditor& editor) : m_editor(editor)
{
    settle();
}

// Does what the event loop and a window manager would do between a user's actions.
void EditorDriver::settle() const
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QWidget* front =
        QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_editor.window();
    QCoreApplication::processEvents();
    if (QGuiApplication::focusWindow() != front->windowHandle())
        front->windowHandle()->requestActivate();
    QCoreApplication::processEvents();
}

BlockId EditorDriver::block(const QString& opcode, int nth) const
{
    BlockId found;
    forEachBlock(workspace().scripts(), [&](const Block& block) {
        if (block.opcode == opcode && nth-- == 0)
            found = block.id;
    });
    return found;
}

QString EditorDriver::text() const
{
    QStringList scripts;
    for (const Script& script : workspace().scripts()) {
        QStringList lines = writeStack(script.blocks, BlockLanguage::english(), document().catalogue())
                                .split(u'\n', Qt::SkipEmptyParts);
        for (QString& line : lines)
            line = line.trimmed();
        scripts.append(lines.join(" / "));
    }
    return scripts.join(" // ");
}

QPoint EditorDriver::pointIn(const QWidget& widget, std::optional<QPoint> pos) const
{
    return widget.mapTo(m_editor.window(), pos.value_or(widget.rect().center()));
}

QPoint EditorDriver::pointAt(QPointF workspacePos) const
{
    return pointIn(*workspace().viewport(), workspace().mapFromScene(workspacePos));
}

QPoint EditorDriver::pointOn(BlockView& view, const Spot& spot) const
{
    view.scrollTo(spot);
    const PlacedBlock placed = view.scriptScene().find(spot.block);
    if (!placed)
        qFatal("There is no block '%s' to point at", qPrintable(spot.block));
    const QRectF rect = placed.rectOf(spot.argument);
    QPointF point = rect.center();
    if (spot.argument.isEmpty()) {
        const auto words = std::ranges::find(placed.layout->parts, BlockPart::Kind::Words, &BlockPart::kind);
        const bool hasWords = words != placed.layout->parts.end();
        point = placed.origin
                + (hasWords ? QPointF(words->rect.left() + 3, words->rect.center().y()) : QPointF(4, 20));
    }
    return pointIn(*view.viewport(), view.mapFromScene(point));
}

QPoint EditorDriver::pointOn(const Spot& spot) const
{
    return pointOn(workspace(), spot);
}

QPoint EditorDriver::pointOnPalette(const QString& opcode, const QString& argument) const
{
    return pointOn(palette(), {palette().blockFor(opcode), argument});
}

QPointF EditorDriver::originOf(const BlockId& block) const
{
    return workspace().scriptScene().find(block).origin;
}

QPointF EditorDriver::below(const BlockId& block) const
{
    return originOf(block) + QPointF(0, workspace().scriptScene().find(block).layout->size.height());
}

QPointF EditorDriver::inside(const Spot& slotOrMouth) const
{
    const QRectF rect = workspace().scriptScene().find(slotOrMouth.block).rectOf(slotOrMouth.argument);
    return isMouthName(slotOrMouth.argument) ? rect.topLeft() : QPointF(rect.left(), rect.center().y() - 20);
}

void EditorDriver::press(QPoint point)
{
    moveTo(point);
    QTest::mousePress(m_editor.window()->windowHandle(), Qt::LeftButton, {}, point);
}

void EditorDriver::moveTo(QPoint point)
{
    m_pointer = point;
    QTest::mouseMove(m_editor.window()->windowHandle(), point);
}

void EditorDriver::release()
{
    QTest::mouseRelease(m_editor.window()->windowHandle(), Qt::LeftButton, {}, m_pointer);
    settle();
}

void EditorDriver::click(QPoint point)
{
    press(point);
    release();
}

void EditorDriver::drag(QPoint from, QPoint to)
{
    press(from);
    moveTo(from + QPoint(6, 0));
    moveTo(to);
    release();
}

void EditorDriver::takeHold(BlockView& view, const BlockId& block)
{
    const QPoint point = pointOn(view, {block});
    m_grip = view.scenePosAt(view.viewport()->mapFrom(m_editor.window(), point))
             - view.scriptScene().find(block).origin;
    press(point);
    moveTo(point + QPoint(6, 0));
}

void EditorDriver::pickUp(const BlockId& block)
{
    takeHold(workspace(), block);
    // Out over the palette's edge and back, so that the block lets go of the place that it came from.
    moveTo(pointIn(palette()));
}

void EditorDriver::pickUpFromPalette(const QString& opcode)
{
    takeHold(palette(), palette().blockFor(opcode));
}

void EditorDriver::carryTo(QPointF workspacePos)
{
    moveTo(pointAt(workspacePos + m_grip));
}

void EditorDriver::move(const BlockId& block, QPointF workspacePos)
{
    pickUp(block);
    carryTo(workspacePos);
    release();
}

BlockId EditorDriver::add(const QString& opcode, QPointF workspacePos)
{
    pickUpFromPalette(opcode);
    carryTo(workspacePos);
    release();
    return workspace().cursorSpot().block;
}

void EditorDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(QGuiApplication::focusWindow(), key, modifiers);
    settle();
}

void EditorDriver::type(const QString& text)
{
    for (const QChar letter : text) {
        if (letter.unicode() < 128) {
            QTest::keyClick(QGuiApplication::focusWindow(), letter.toLatin1());
            continue;
        }
        QInputMethodEvent commit;
        commit.setCommitString(letter);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &commit);
    }
    settle();
}

void EditorDriver::enter(const Spot& field, const QString& text)
{
    click(pointOn(field));
    type(text);
    key(Qt::Key_Return);
}

bool EditorDriver::chooseFromMenu(QPoint point, const QStringList& path)
{
    moveTo(point);
    QTest::mouseClick(m_editor.window()->windowHandle(), Qt::RightButton, {}, point);
    for (const QString& text : path) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu ? menu->actions() : QList<QAction*>();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        if (action == actions.end() || !(*action)->isEnabled()) {
            while (QWidget* popup = QApplication::activePopupWidget())
                popup->close();
            return false;
        }
        menu->setActiveAction(*action);
        if (!(*action)->menu())
            QTest::keyClick(menu, Qt::Key_Return);
    }
    settle();
    return true;
}

bool EditorDriver::clickButton(const QString& textOrName)
{
    QWidget* window =
        QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_editor.window();
    for (QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
        if (!button->isVisible()
            || (button->text().remove(u'&') != textOrName && button->objectName() != textOrName))
            continue;
        if (button->parentWidget() == palette().viewport())
            palette().scrollBy({0, button->y() - 100});
        clickInOwnWindow(*button, {10, button->height() / 2});
        settle();
        return true;
    }
    return false;
}

EditorRig::EditorRig(const QString& projectText) : EditorRig(projectOrAbort(projectText)) {}

EditorRig::EditorRig(const Project& project)
    : document(project), editor(showEditorIn(window, document)), user(*editor)
{
}

} // namespace windfall

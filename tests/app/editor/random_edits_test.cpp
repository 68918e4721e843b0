// Thousands of random edits, undos and redos, with the model and the scene checked after each.

#include "app/features/editor/commands/block_clipboard.h"
#include "app/features/editor/commands/block_edits.h"
#include "app/features/editor/drag/block_drag.h"
#include "app/features/editor/names/names.h"
#include "app/features/editor/scene/script_item.h"
#include "app/features/editor/workspace/comment_layer.h"
#include "blocks/edits/relatives.h"
#include "blocks/edits/signatures.h"
#include "projects/files/project_file.h"
#include "tests/support/editor_driver.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QRandomGenerator>
#include <QSet>
#include <QTest>

using namespace windfall;

namespace {

QString faultOfInput(const Catalogue& catalogue, const Block& block, const Input& input)
{
    if (isMouthName(input.name)) {
        const bool holdsStatements = std::ranges::all_of(input.blocks, [&](const Block& inner) {
            return shapeIn(catalogue, inner) == Shape::Stack || shapeIn(catalogue, inner) == Shape::Cap;
        });
        return mouthsOf(catalogue, block).contains(input.name) && holdsStatements ? "" : "a bad mouth";
    }
    const auto argument = argumentOf(catalogue, block, input.name);
    if (!argument || argument->isField() || input.blocks.size() > 1)
        return "a bad slot";
    const bool isHexagonal = argument->kind == Argument::Kind::Boolean;
    if (isHexagonal == input.shadow.has_value())
        return "a wrong shadow";
    const Shape shape = input.blocks.isEmpty() ? Shape::Boolean : shapeIn(catalogue, input.blocks.first());
    return shape == Shape::Boolean || (shape == Shape::Reporter && !isHexagonal) ? "" : "a misfit in a slot";
}

void collectFaults(const Catalogue& catalogue, const Stack& stack, QStringList& faults)
{
    for (qsizetype index = 0; index < stack.size(); ++index) {
        const Block& block = stack[index];
        const Shape shape = shapeIn(catalogue, block);
        if ((shape == Shape::Hat && index > 0) || (shape == Shape::Cap && index + 1 < stack.size())
            || (isValueShape(shape) && stack.size() > 1))
            faults.append("out of place: " + block.opcode);
        for (const Input& input : block.inputs) {
            if (const QString fault = faultOfInput(catalogue, block, input); !fault.isEmpty())
                faults.append(fault + " in " + block.opcode);
            collectFaults(catalogue, input.blocks, faults);
        }
    }
}

QStringList faultsOfModel(const Document& document)
{
    QStringList faults;
    const Sprite& sprite = document.currentSprite();
    QSet<BlockId> ids;
    for (const Script& script : sprite.scripts) {
        if (script.blocks.isEmpty())
            faults.append("an empty script");
        collectFaults(document.catalogue(), script.blocks, faults);
    }
    forEachBlock(sprite.scripts, [&](const Block& block) {
        if (ids.contains(block.id))
            faults.append("an id twice");
        ids.insert(block.id);
        if (block.opcode.startsWith("data_") && !nameIn(document.project(), sprite, block))
            faults.append("a variable that is gone");
        if (isCall(block) && !findDefinition(sprite.scripts, block.procedure->code))
            faults.append("a call without a definition");
    });
    return faults;
}

QList<std::tuple<BlockId, QPointF, QSizeF, QString>> geometryOf(const ScriptLayout& script)
{
    QList<std::tuple<BlockId, QPointF, QSizeF, QString>> blocks;
    visitBlocks(script, script.bounds(), [&](const BlockLayoutPtr& block, QPointF origin) {
        blocks.append({block->block.id, origin, block->size, describe(*block)});
    });
    return blocks;
}

// The scene, which is only ever patched, must equal one that is laid out from nothing.
QStringList faultsOfScene(const WorkspaceView& workspace)
{
    QStringList faults;
    const Sprite& sprite = workspace.document().currentSprite();
    qsizetype items = sprite.scripts.size() + sprite.comments.size();
    Layouter fresh(workspace.blockStyle());
    for (const Script& script : sprite.scripts) {
        const ScriptItem* item = workspace.scriptScene().itemOf(script.id());
        if (!item || geometryOf(item->layout()) != geometryOf(fresh.layOut(script)))
            faults.append("a script shown wrongly");
    }
    forEachBlock(sprite.scripts, [&](const Block& block) {
        items += block.comment.has_value();
        const CommentItem* item = block.comment ? workspace.comments().itemOf(block.comment->id) : nullptr;
        if (block.comment && (!item || item->comment() != *block.comment))
            faults.append("a comment shown wrongly");
    });
    if (workspace.scene()->items().size() != items)
        faults.append("stray items");
    return faults;
}

// Drags are the real gesture, fed with events directly so that nothing is painted in between.
class RandomEditor {
public:
    RandomEditor(EditorDriver& user, quint32 seed)
        : m_user(user), m_workspace(user.workspace()), m_random(seed)
    {
    }

    void act()
    {
        m_blocks.clear();
        forEachBlock(m_workspace.scripts(), [&](const Block& block) { m_blocks.append(block); });
        UndoStack& undoStack = m_user.document().undoStack();
        const int roll = m_random.bounded(100);
        if (roll < 12)
            undoStack.undo();
        else if (roll < 20)
            undoStack.redo();
        else if (roll < 22)
            m_user.document().setCurrentSprite(pick(m_user.document().project().sprites).id);
        else if (m_blocks.size() > 45)
            deleteBlocks(m_workspace, pick(m_blocks).id, WithTail::Yes);
        else if (roll < 45 || m_blocks.isEmpty())
            drag({.copy = fromPalette()});
        else if (roll < 65)
            drag({.taken = pick(m_blocks).id});
        else
            changeOne(pick(m_blocks));
    }

private:
    template <typename Item>
    Item pick(const QList<Item>& items)
    {
        return items[m_random.bounded(int(items.size()))];
    }

    Stack fromPalette()
    {
        const QStringList favourites = {"control_if_else", "control_forever", "operator_and", "operator_add",
                                        "control_stop"};
        const ScriptScene& palette = m_user.palette().scriptScene();
        if (m_random.bounded(3) == 0)
            return withNewIds({palette.find(m_user.palette().blockFor(pick(favourites))).block()});
        return withNewIds(pick(palette.scripts()).blocks);
    }

    void drag(Pickup pickup)
    {
        QPointF target(m_random.bounded(600), m_random.bounded(600));
        if (!m_blocks.isEmpty() && m_random.bounded(8) > 0) {
            const QRectF row = m_workspace.scriptScene().find(pick(m_blocks).id).firstRow();
            target =
                row.topLeft()
                + QPointF(m_random.bounded(2) * m_random.bounded(row.width()), m_random.bounded(-60, 60));
        }
        m_workspace.scrollFurther(m_workspace.mapFromScene(target) - QPoint(200, 200));
        pickup.globalPos = m_workspace.viewport()->mapToGlobal(QPoint(200, 200));
        new BlockDrag(m_workspace, pickup, {});
        QMouseEvent release(QEvent::MouseButtonRelease, {}, pickup.globalPos, Qt::LeftButton, {}, {});
        QCoreApplication::sendEvent(m_workspace.viewport(), &release);
    }

    void changeValue(const Block& block)
    {
        const Document& document = m_user.document();
        const QList<Argument> arguments = argumentsOf(document.catalogue(), block);
        if (arguments.isEmpty())
            return;
        const Argument argument = pick(arguments);
        const QList<Choice> choices = choicesFor(document.project(), document.currentSprite(),
                                                 BlockLanguage::english(), block, argument);
        if (!choices.isEmpty())
            m_workspace.setValue({block.id, argument.name}, pick(choices));
        else if (argument.kind == Argument::Kind::Number || argument.kind == Argument::Kind::Text)
            m_workspace.setValue({block.id, argument.name}, {QString::number(m_random.bounded(9999))},
                                 block.id);
    }

    void changeOne(const Block& block)
    {
        Document& document = m_user.document();
        const QList<const BlockSpec*> relatives = relativesOf(document.catalogue(), block);
        const auto name = nameIn(document.project(), document.currentSprite(), block);
        const int roll = m_random.bounded(20);
        m_workspace.setCursorSpot(pick(m_workspace.cursorStops()).spot);
        if (roll < 3) {
            deleteBlocks(m_workspace, block.id, WithTail::No);
        } else if (roll < 6) {
            insertAtCursor(m_workspace, "Insert", fromPalette());
        } else if (roll < 9) {
            m_workspace.editScripts("Shift", [&](Project&, Scripts& scripts) {
                shiftBlock(document.catalogue(), scripts, block.id, m_random.bounded(2) * 2 - 1);
            });
        } else if (roll < 13 && !relatives.isEmpty()) {
            switchToRelative(m_workspace, block.id, *pick(relatives));
        } else if (roll == 13 && !block.comment) {
            addComment(m_workspace, block.id);
        } else if (roll == 14 && !isDefinition(block)) {
            copyBlocks(m_workspace, block.id);
            pasteBlocks(m_workspace);
        } else if (roll == 15) {
            cleanUpScripts(m_workspace);
        } else if (roll == 16 && name && name->kind != NameKind::Message) {
            document.edit("Delete", [&](Project& project) { deleteName(project, *name); });
        } else {
            changeValue(block);
        }
    }

    EditorDriver& m_user;
    WorkspaceView& m_workspace;
    QRandomGenerator m_random;
    Stack m_blocks;
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void modelAndSceneStaySoundAndUndoRestoresAll_data()
    {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 1; seed <= 4; ++seed)
            QTest::addRow("seed %u", seed) << seed;
    }

    void modelAndSceneStaySoundAndUndoRestoresAll()
    {
        QFETCH(quint32, seed);
        EditorRig rig(
            "//@ list xs: 1, 2\n//@ sprite Ball\n//@ variable speed: 0\nwhen flag clicked\nforever\n"
            "hop (g) <mouse down?>\nend\n\ndefine hop (n) <ok>\nif <ok> then\nchange [speed v] by (n)\n"
            "//@ sprite Moon\nwhen I receive [go v]\nsay (g)");
        const QByteArray firstSave = *writeProject(rig.document.snapshot());
        RandomEditor editor(rig.user, seed);
        for (int step = 0; step < 550; ++step) {
            editor.act();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            const QStringList faults = faultsOfModel(rig.document) + faultsOfScene(rig.user.workspace());
            QVERIFY2(faults.isEmpty(),
                     qPrintable(QString("step %1, after %2: %3")
                                    .arg(step)
                                    .arg(rig.document.undoStack().undoText(), faults.join(", "))));
        }
        UndoStack& undoStack = rig.document.undoStack();
        const int edits = undoStack.index();
        QVERIFY(edits > 150);
        const QByteArray lastSave = *writeProject(rig.document.snapshot());
        undoStack.setIndex(0);
        QVERIFY(*writeProject(rig.document.snapshot()) == firstSave);
        QCOMPARE(faultsOfScene(rig.user.workspace()), QStringList());
        undoStack.setIndex(edits);
        QVERIFY(*writeProject(rig.document.snapshot()) == lastSave);
    }
};

QTEST_MAIN(RandomEditsTest)
#include "random_edits_test.moc"

#include "app/document/document.h"
#include "projects/files/project_file.h"
#include "tests/app/document/random_edits.h"
#include "tests/support/projects_in_text.h"
#include "tests/support/random_project.h"

#include <QTest>

using namespace windfall;

namespace {

// No script can write to these two sprites. One takes edits, and the other a slider and typed items.
Project withQuietSprites(Project project)
{
    project.sprites +=
        projectOf({"//@ sprite Edited", "//@ costume a: circle 9 #ff0000", "//@ costume b: circle 9 #00ff00",
                   "//@ variable mass: 1", "//@ list notes: a, b", "//@ sprite Set", "//@ variable slid: 0",
                   "//@ list typed"})
            .sprites.sliced(1);
    return project;
}

void editQuietSprite(Sprite& sprite, QRandomGenerator& random)
{
    const int number = random.bounded(1, 5) * 10; // Few, so that values come back.
    const QString name = QString("name %1").arg(random.generate());
    const int kind = random.bounded(8);
    if (kind == 0)
        sprite.pose.x = number;
    else if (kind == 1)
        sprite.pose.size = number;
    else if (kind == 2)
        sprite.pose.visible = !sprite.pose.visible;
    else if (kind == 3)
        sprite.variables.prepend({name, name, number});
    else if (kind == 4)
        sprite.lists.prepend({name, name, {number}});
    else if (kind == 5 && !sprite.variables.isEmpty())
        sprite.variables[random.bounded(sprite.variables.size())].value = number;
    else if (kind == 6 && !sprite.lists.isEmpty())
        sprite.lists[random.bounded(sprite.lists.size())].items.append(number);
    else
        sprite.pose.direction = number;
}

void editAnything(Project& project, QRandomGenerator random)
{
    const Sprite* edited = project.spriteNamed("Edited");
    if (edited && random.bounded(3) > 0)
        editQuietSprite(*project.sprite(SpriteId(edited->id)), random);
    else
        editAtRandom(project, random);
}

// The sprites, and all the values that only the user can change.
QStringList valuesIn(const Project& project)
{
    QStringList lines;
    for (const Sprite& sprite : project.sprites) {
        lines.append("sprite " + sprite.name);
        if (sprite.name != u"Edited" && sprite.name != u"Set")
            continue;
        const Pose& pose = sprite.pose;
        for (const double part : {pose.x, pose.size, pose.direction, double(pose.visible)})
            lines.append(QString::number(part));
        for (const Variable& variable : sprite.variables)
            lines.append(variable.name + " is " + variable.value.toText());
        for (const List& list : sprite.lists) {
            lines.append(list.name + " holds");
            for (const Value& item : list.items)
                lines.last() += " " + item.toText();
        }
    }
    return lines;
}

QStringList opcodesIn(const Project& project)
{
    QStringList opcodes;
    for (const Sprite& sprite : project.sprites)
        forEachBlock(sprite.scripts, [&](const Block& block) { opcodes.append(block.opcode); });
    return opcodes;
}

Project savedAndReopened(const Project& project)
{
    return readProject(*writeProject(project), "saved.sb3")->project;
}

bool haveSameScripts(const Project& a, const Project& b)
{
    return std::ranges::equal(a.sprites, b.sprites, {}, &Sprite::scripts, &Sprite::scripts);
}

// Works on a running Document at random, and makes the same edits to a project that never runs.
class RandomUser {
public:
    explicit RandomUser(quint32 seed) : m_random(seed), m_document(withQuietSprites(randomProject(seed)))
    {
        m_player.useManualClock();
        open(m_document.project());
    }

    Document& document() { return m_document; }
    const Project& expected() const { return m_versions[m_index]; }
    const Project& first() const { return m_versions.front(); }

    void open(Project project)
    {
        m_document.reset(project);
        m_player.post(GreenFlag{});
        m_versions = {std::move(project)};
        m_index = 0;
    }

    void act()
    {
        const int roll = m_random.bounded(100);
        if (roll < 25) {
            edit();
        } else if (roll < 33) {
            m_document.undoStack().undo();
            m_index -= int(m_index > 0);
        } else if (roll < 39) {
            m_document.undoStack().redo();
            m_index += int(m_index + 1 < m_versions.size());
        } else if (roll < 44) {
            useMonitors();
        } else if (roll < 62) {
            m_player.setPaused(false);
            m_player.runFrames(m_random.bounded(1, 15));
        } else if (roll < 66) {
            m_player.setPaused(true);
        } else if (roll < 73) {
            m_player.stepFrame();
        } else if (roll < 82) {
            m_player.stepBlock();
        } else if (roll < 95) {
            m_player.seek(m_player.runtime().frame() + m_random.bounded(-25, 10));
        } else if (roll < 98) {
            m_player.post(KeyChange{"space", m_random.bounded(2) == 0});
        } else {
            m_player.post(GreenFlag{});
        }
    }

private:
    void edit()
    {
        const QRandomGenerator choices(m_random.generate());
        Project next = expected();
        editAnything(next, choices);
        if (next == expected())
            return;
        m_document.edit("Edit", [&](Project& project) { editAnything(project, choices); });
        m_versions.resize(++m_index);
        m_versions.append(next);
    }

    // This is no step to undo, so it holds in every version.
    void useMonitors()
    {
        const Sprite* set = expected().spriteNamed("Set");
        if (!set || set->variables.isEmpty() || set->lists.isEmpty())
            return;
        const SpriteId id = set->id;
        const Value value = m_random.bounded(4);
        m_player.setPaused(true);
        m_player.post(VariableChange{id, set->variables[0].id, value});
        m_player.post(ListChange{id, set->lists[0].id, {value}});
        for (Project& version : m_versions) {
            Sprite* sprite = version.sprite(id);
            if (sprite && !sprite->variables.isEmpty())
                sprite->variables[0].value = value;
            if (sprite && !sprite->lists.isEmpty())
                sprite->lists[0].items = {value};
        }
    }

    QRandomGenerator m_random;
    Document m_document;
    Player& m_player = m_document.player();
    QList<Project> m_versions;
    qsizetype m_index = 0;
};

} // namespace

class NoLostEditTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsOutlastUndoRewindAndSaving_data()
    {
        QTest::addColumn<int>("seed");
        const int seeds = std::max(24, qEnvironmentVariableIntValue("WINDFALL_SEEDS"));
        for (int seed = 1; seed <= seeds; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void editsOutlastUndoRewindAndSaving()
    {
        QFETCH(int, seed);
        RandomUser user(seed);
        Document& document = user.document();
        Player& player = document.player();
        for (int sitting = 0; sitting < 2; ++sitting) {
            for (int action = 1; action <= 80; ++action) {
                user.act();
                QCOMPARE(valuesIn(document.snapshot()), valuesIn(user.expected()));
                QVERIFY(haveSameScripts(document.project(), user.expected()));
                // Coming back to the end also gives back the edits of values that scripts change.
                const qint64 end = player.timeline().lastFrame();
                if (action % 10 == 0 && player.runtime().frame() == end && !player.runtime().isInFrame()) {
                    const QByteArray saved = *writeProject(document.snapshot());
                    player.seek(end - 3);
                    player.seek(end);
                    QVERIFY(*writeProject(document.snapshot()) == saved);
                }
            }
            const Project reopened = savedAndReopened(document.snapshot());
            QCOMPARE(valuesIn(reopened), valuesIn(user.expected()));
            // A save rewrites what Scratch's editor could not show, and random scripts have some of that.
            QCOMPARE(opcodesIn(reopened), opcodesIn(savedAndReopened(user.expected())));

            const int edits = document.undoStack().index();
            document.undoStack().setIndex(0);
            QVERIFY(haveSameScripts(document.project(), user.first()));
            QCOMPARE(valuesIn(document.snapshot()), valuesIn(user.first()));
            document.undoStack().setIndex(edits);
            QCOMPARE(valuesIn(document.snapshot()), valuesIn(user.expected()));
            user.open(reopened);
        }
    }
};

QTEST_MAIN(NoLostEditTest)
#include "no_lost_edit_test.moc"

#include "projects/files/text/project_text.h"

#include "blocks/notation/lines.h"
#include "blocks/notation/symbols.h"
#include "blocks/notation/tidy.h"
#include "blocks/notation/unread.h"
#include "projects/files/limits.h"
#include "projects/files/text/binding.h"
#include "projects/files/text/data_monitor.h"
#include "projects/files/text/declaration.h"
#include "projects/files/text/plain_art.h"
#include "projects/files/text/text_size.h"
#include "sprites/audio/sound_recipe.h"
#include "sprites/model/reserved_names.h"

#include <QCoreApplication>

namespace windfall {
namespace {

constexpr qsizetype mostMonitors = 1000;
constexpr double mostSoundSeconds = 3600;

// The numbers after an item's first word, if it is `word` and there are just so many.
std::optional<QList<double>> numbersAfter(const QStringList& words, QStringView word, int count)
{
    if (words.size() != count + 1 || words.first().compare(word, Qt::CaseInsensitive) != 0)
        return std::nullopt;
    QList<double> numbers;
    for (const QString& spelling : words.mid(1)) {
        const std::optional<double> number = declaredNumber(spelling);
        if (!number)
            return std::nullopt;
        numbers.append(*number);
    }
    return numbers;
}

std::optional<PlainShape> declaredShape(const Declaration::Item& item, PlainShape shape)
{
    constexpr double largest = 10'000;
    QStringList words = item.words();
    if (notation::spellsColour(words.last()))
        shape.colour = words.takeLast();
    if (const auto circle = numbersAfter(words, u"circle", 1))
        shape = {{circle->at(0), circle->at(0)}, true, shape.colour};
    else if (const auto box = numbersAfter(words, u"box", 2))
        shape = {{box->at(0), box->at(1)}, false, shape.colour};
    else if (!words.isEmpty())
        return std::nullopt;
    const bool isSensible =
        !shape.size.isEmpty() && std::max(shape.size.width(), shape.size.height()) <= largest;
    return isSensible ? std::optional(shape) : std::nullopt;
}

// Declarations are applied first, so that every script can name every sprite and variable.
class ProjectTextReader {
public:
    explicit ProjectTextReader(const Catalogue& catalogue) : m_catalogue(catalogue)
    {
        m_project.sprites.append({.name = QStringLiteral("Stage"), .isStage = true});
    }

    Result<ProjectReading> read(QStringView text)
    {
        if (const Result<> fits = checkTextSize(text); !fits)
            return fits.error();
        if (const Result<> declared = readDeclarations(text); !declared)
            return declared.error();
        placeBareScripts();
        for (Sprite& sprite : m_project.sprites) {
            if (sprite.costumes.isEmpty())
                sprite.costumes.append(defaultCostume(sprite.isStage));
            sprite.pose.costume = std::min(sprite.pose.costume, int(sprite.costumes.size()) - 1);
        }
        for (const Section& section : std::as_const(m_sections))
            readSection(section);
        for (Sprite& sprite : m_project.sprites)
            tidyPositions(sprite.scripts, sprite.comments, m_catalogue);
        for (const auto& [sprite, declaration] : std::as_const(m_monitors)) {
            if (const Result<> added = addMonitor(m_project.sprites[sprite], declaration); !added)
                return added.error();
        }
        if (const Result<> checked = checkBlocks(); !checked)
            return checked.error();
        return ProjectReading{std::move(m_project), std::move(m_notices)};
    }

private:
    // The lines under one header, with the declarations among them left blank.
    struct Section {
        qsizetype sprite = 0;
        int firstLine = 1;
        QString text;
        bool isBare = false;
    };

    Sprite& current() { return m_project.sprites[m_sections.last().sprite]; }

    Result<> readDeclarations(QStringView text)
    {
        int number = 0;
        for (const QStringView line : splitLines(text)) {
            ++number;
            if (Declaration::isDeclaration(line)) {
                const Result<Declaration> declaration = Declaration::parse(line, number);
                if (++m_declarations > limits::things || m_sections.size() > limits::sprites
                    || m_monitors.size() > mostMonitors || m_soundSeconds > mostSoundSeconds)
                    return Error{
                        QCoreApplication::translate("ProjectText", "This text is too long for one project.")};
                if (Result<> applied = declaration ? apply(*declaration) : declaration.error(); !applied)
                    return applied;

            } else {
                m_sections.last().text += line;
            }
            m_sections.last().text += u'\n';
        }
        return {};
    }

    Result<> apply(const Declaration& declaration)
    {
        const QString& keyword = declaration.keyword;
        if (keyword == u"stage" && !declaration.name)
            return startSection(0, declaration);
        if (!QStringList{"sprite", "variable", "list", "costume", "backdrop", "sound", "monitor"}.contains(
                keyword)
            || !declaration.name) {
            return declaration.error(QCoreApplication::translate(
                "ProjectText", "After //@ write stage, or one of these and a name: sprite, variable, list, "
                               "costume, sound, monitor."));
        }
        if (keyword == u"sprite")
            return startSprite(declaration);
        if (keyword == u"variable")
            return addVariable(declaration);
        if (keyword == u"costume" || keyword == u"backdrop")
            return addCostume(declaration);
        if (keyword == u"sound")
            return addSound(declaration);
        if (keyword == u"monitor") {
            m_monitors.append({m_sections.last().sprite, declaration});
            return {};
        }
        List& list = current().lists.emplace_back(List{newId(), *declaration.name});
        for (const Declaration::Item& item : declaration.items)
            list.items.append(item.value());
        return {};
    }

    qsizetype spriteIndex(const QString& name)
    {
        if (const Sprite* known = m_project.spriteNamed(name))
            return m_project.indexOf(known->id);
        m_project.sprites.append({.name = name, .layer = int(m_project.sprites.size())});
        return m_project.sprites.size() - 1;
    }

    Result<> startSprite(const Declaration& declaration)
    {
        if (*declaration.name == stageMenuValue)
            return declaration.error(QCoreApplication::translate(
                "ProjectText", "Scratch keeps this name for the stage. Pick another."));

        return startSection(spriteIndex(*declaration.name), declaration);
    }

    Result<> startSection(qsizetype sprite, const Declaration& declaration)
    {
        m_sections.append({.sprite = sprite, .firstLine = declaration.line});
        for (const Declaration::Item& item : declaration.items) {
            if (!setProperty(current(), item))
                return declaration.unknownItem(item);
        }
        return {};
    }

    bool setProperty(Sprite& sprite, const Declaration::Item& item)
    {
        Pose& pose = sprite.pose;
        const QStringList words = item.words();
        const std::pair<QStringView, double*> numbers[] = {
            {u"x", &pose.x},       {u"y", &pose.y},           {u"direction", &pose.direction},
            {u"size", &pose.size}, {u"volume", &pose.volume}, {u"tempo", &m_project.tempo}};
        for (const auto& [word, property] : numbers) {
            if (const auto number = numbersAfter(words, word, 1)) {
                *property = number->first();
                return true;
            }
        }
        const auto counted = [](const QList<double>& number) {
            return int(std::clamp(number.first(), 1.0, 1e6));
        };
        if (const auto layer = numbersAfter(words, u"layer", 1); layer && !sprite.isStage)
            sprite.layer = counted(*layer);
        else if (const auto costume = numbersAfter(words, u"costume", 1))
            pose.costume = counted(*costume) - 1;
        else if (const auto style = rotationStyleNamed(QString(item.text).replace(u'’', u'\'')))
            pose.rotationStyle = *style;
        else if (item.text == u"hidden")
            pose.visible = false;
        else if (item.text == u"draggable")
            pose.draggable = true;
        else
            return false;
        return true;
    }

    Result<> addVariable(const Declaration& declaration)
    {
        const QList<Declaration::Item>& items = declaration.items;
        const bool isCloud = items.size() == 2 && items.last().text == u"cloud";
        if (items.size() > 1 && !isCloud)
            return declaration.error(QCoreApplication::translate(
                "ProjectText", "A variable holds one value. Put quotes around text that has a comma, and "
                               "write decimals with a point."));
        current().variables.append(
            {newId(), *declaration.name, items.isEmpty() ? Value() : items.first().value(), isCloud});
        return {};
    }

    Result<> addCostume(const Declaration& declaration)
    {
        std::optional<PlainShape> shape = defaultShape(current().isStage);
        for (const Declaration::Item& item : declaration.items) {
            shape = declaredShape(item, *shape);
            if (!shape)
                return declaration.unknownItem(item);
        }
        current().costumes.append(plainCostume(*declaration.name, *shape));
        return {};
    }

    Result<> addSound(const Declaration& declaration)
    {
        std::optional<double> seconds = 0.1;
        for (const Declaration::Item& item : declaration.items) {
            seconds = declaredNumber(item.text);
            if (!seconds || declaration.items.size() > 1)
                return declaration.unknownItem(item);
        }
        const Result<Sound> sound = soundFromRecipe(*declaration.name, {{"length", *seconds}});
        if (!sound)
            return declaration.error(sound.error().message);
        m_soundSeconds += *seconds;
        current().sounds.append(*sound);
        return {};
    }

    Result<> addMonitor(const Sprite& sprite, const Declaration& declaration)
    {
        const auto isListItem = [](const Declaration::Item& item) { return item.text == u"list"; };
        std::optional<Monitor> monitor = dataMonitor(m_project, sprite, *declaration.name,
                                                     std::ranges::any_of(declaration.items, isListItem));
        if (!monitor)
            monitor = dataMonitor(m_project, sprite, *declaration.name, true);
        if (!monitor)
            return declaration.error(QCoreApplication::translate(
                                         "ProjectText", "There is no variable or list called “%1” to show.")
                                         .arg(*declaration.name));
        for (const Declaration::Item& item : declaration.items) {
            if (!isListItem(item) && !setProperty(*monitor, item))
                return declaration.unknownItem(item);
        }
        m_project.monitors.append(*monitor);
        return {};
    }

    static bool setProperty(Monitor& monitor, const Declaration::Item& item)
    {
        const QPointF position = monitor.position.value_or(QPointF());
        const bool isList = monitor.mode == Monitor::Mode::List;
        if (const auto x = numbersAfter(item.words(), u"x", 1)) {
            monitor.position = QPointF(x->first(), position.y());
        } else if (const auto y = numbersAfter(item.words(), u"y", 1)) {
            monitor.position = QPointF(position.x(), y->first());
        } else if (const auto range = numbersAfter(item.words(), u"slider", 2); range && !isList) {
            monitor.mode = Monitor::Mode::Slider;
            monitor.sliderMin = range->at(0);
            monitor.sliderMax = range->at(1);
            // As in Scratch, "slider 0 1.0" moves in fractions.
            monitor.isDiscrete = !item.text.contains(u'.');
        } else if (item.text == u"large" && !isList) {
            monitor.mode = Monitor::Mode::Large;
        } else if (item.text == u"hidden") {
            monitor.visible = false;
        } else {
            return false;
        }
        return true;
    }

    // Scripts above the first header get a sprite. Comments alone stay with the stage.
    void placeBareScripts()
    {
        Section& bare = m_sections.first();
        const auto isScript = [](QStringView line) {
            return !notation::readName(line).isEmpty() && !notation::readName(line).startsWith(u"//");
        };
        if (std::ranges::any_of(splitLines(bare.text), isScript))
            bare.sprite = spriteIndex(QStringLiteral("Sprite1"));
    }

    void readSection(const Section& section)
    {
        const Sprite& sprite = m_project.sprites.at(section.sprite);
        const SpriteId id = sprite.id;
        // A declared sprite is taken as it stands, so that a project comes back from text unchanged.
        KnownNames known = knownNames(m_project, sprite);
        known.mendsCase = section.isBare;
        Paste paste =
            boundPaste(readScripts(section.text, m_catalogue, known, section.firstLine), m_project, sprite);
        if (section.isBare)
            addMissingDefinitions(paste, sprite);
        paste.addTo(m_project, id);
        m_notices.append(paste.notices);
    }

    Result<> checkBlocks() const
    {
        qsizetype blocks = 0;
        bool isAnyRead = m_declarations > 0;
        for (const Sprite& sprite : m_project.sprites) {
            forEachBlock(sprite.scripts, [&](const Block& block) {
                ++blocks;
                isAnyRead |= !isUnread(block);
            });
        }
        if (blocks > limits::blocks)
            return Error{
                QCoreApplication::translate("ProjectText", "There are too many blocks for one project.")};
        if (!isAnyRead)
            return Error{QCoreApplication::translate(
                "ProjectText",
                "There are no scripts in this text. Write one block on each line, like: move (10) steps")};
        return {};
    }

    const Catalogue& m_catalogue;
    Project m_project;
    TextNotices m_notices;
    QList<Section> m_sections = {{.isBare = true}};
    QList<std::pair<qsizetype, Declaration>> m_monitors;
    qsizetype m_declarations = 0;
    double m_soundSeconds = 0;
};

} // namespace

Result<ProjectReading> readProjectText(QStringView text, const Catalogue& catalogue)
{
    return ProjectTextReader(catalogue).read(text);
}

Result<Project> projectFromText(QStringView text, const Catalogue& catalogue)
{
    Result<ProjectReading> reading = readProjectText(text, catalogue);
    if (!reading)
        return reading.error();
    if (const TextNotice* unread = firstUnread(reading->notices))
        return Error{unread->toString()};
    return std::move(reading->project);
}

} // namespace windfall

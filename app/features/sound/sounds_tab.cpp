#include "app/features/sound/sounds_tab.h"

#include "app/document/document.h"
#include "app/document/renaming.h"
#include "app/features/assets/asset_files.h"
#include "app/features/assets/asset_list.h"
#include "app/features/assets/library_dialog.h"
#include "app/features/sound/record_dialog.h"
#include "app/features/sound/sound_editor.h"
#include "app/features/sound/sound_tile.h"
#include "app/features/sound/speaker.h"
#include "app/ui/dialogs.h"
#include "app/ui/file_dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "blocks/language/interface_language.h"
#include "sprites/audio/sound_file.h"
#include "sprites/model/reserved_names.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenu>
#include <QStackedWidget>

namespace windfall {
namespace {

constexpr quint64 previewVoice = 3;

Result<Sound> importSoundFile(const UserFile& file)
{
    const QString name = QFileInfo(file.name).completeBaseName().trimmed();
    Result<Sound> sound = importSound(name.isEmpty() ? SoundsTab::tr("sound") : name, file.bytes);
    if (!sound)
        return Error{SoundsTab::tr("“%1” cannot be added: %2.").arg(file.name, sound.error().message)};
    return sound;
}

} // namespace

SoundsTab::SoundsTab(Document& document, std::optional<SoundDevices> devices, QWidget* parent)
    : QWidget(parent), m_document(document),
      m_devices(devices ? std::move(*devices) : SoundDevices{speakerFor(this), systemMicrophone()}),
      m_list(new AssetList(tr("Sounds"))), m_editor(new SoundEditor(*m_devices.output)),
      m_pages(new QStackedWidget)
{
    setAcceptDrops(true);
    fillAddMenu();
    m_pages->addWidget(makeEmptyPage());
    m_pages->addWidget(m_editor);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 8, 12, 8);
    layout->setSpacing(12);
    layout->addWidget(m_list);
    layout->addWidget(m_pages, 1);

    connectEdits();
    connect(m_list, &AssetList::chosen, this, [this](int index) {
        m_current = index;
        m_editor->setSound(sounds().value(index));
    });
    connect(&document, &Document::changed, this, &SoundsTab::followChange);
    connect(&document, &Document::replaced, this, [this] { choose(0); });
    connect(&document, &Document::currentSpriteChanged, this, [this] { choose(0); });
}

// The editor and the dialogs use the devices, so they must go first.
SoundsTab::~SoundsTab()
{
    m_editor->disconnect(this);
    while (QWidget* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void SoundsTab::sendWith(Courier& courier)
{
    m_list->sendWith(courier, Parcel::Kind::Sound,
                     [this](int index) { return soundParcel(sounds()[index]); });
}

const QList<Sound>& SoundsTab::sounds() const
{
    return m_document.currentSprite().sounds;
}

void SoundsTab::fillAddMenu()
{
    QMenu& menu = m_list->addMenu();
    menu.addAction(themeIcon("search"), tr("Choose a sound…"), this, &SoundsTab::chooseFromLibrary)
        ->setObjectName("library");
    menu.addAction(themeIcon("sound/microphone"), tr("Record…"), this, &SoundsTab::record)
        ->setObjectName("record");
    menu.addAction(themeIcon("surprise"), tr("Surprise me"), this,
                   [this] { addFromLibrary(anyLibraryItem(LibraryKind::Sound)); })
        ->setObjectName("surprise");
    menu.addAction(themeIcon("import"), tr("Import a file…"), this, &SoundsTab::chooseFiles)
        ->setObjectName("import");
}

QWidget* SoundsTab::makeEmptyPage()
{
    auto* picture = new QLabel;
    picture->setPixmap(themeIcon("sound", themeColours().accent).pixmap(QSize(72, 72), devicePixelRatio()));
    auto* buttons = new QGridLayout;
    buttons->setAlignment(Qt::AlignHCenter);
    for (QAction* action : m_list->addMenu().actions()) {
        QPushButton* button = textButton(action->text());
        button->setObjectName(action->objectName());
        button->setIcon(action->icon());

        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        const int place = buttons->count();
        buttons->addWidget(button, place / 2, place % 2);
    }
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setSpacing(8);
    layout->addStretch();
    layout->addWidget(picture, 0, Qt::AlignHCenter);
    layout->addWidget(plainLabel(tr("No sounds yet"), nullptr, Role::Title), 0, Qt::AlignHCenter);
    layout->addSpacing(4);
    layout->addLayout(buttons);
    layout->addWidget(plainLabel(tr("You can also drop a WAV or MP3 file here."), nullptr, Role::Muted), 0,
                      Qt::AlignHCenter);
    layout->addStretch();
    return page;
}

void SoundsTab::connectEdits()
{
    connect(m_list, &AssetList::duplicateRequested, this,
            [this](int index) { insertSounds(index + 1, {sounds()[index]}, tr("Duplicate sound")); });
    connect(m_list, &AssetList::exportRequested, this,
            [this](int index) { exportAsset(this, sounds()[index].name, sounds()[index].asset); });
    connect(m_list, &AssetList::deleteRequested, this, [this](int index) {
        m_document.editSprite(tr("Delete sound"), [&](Sprite& sprite) { sprite.sounds.removeAt(index); });
    });
    connect(m_list, &AssetList::moveRequested, this, [this](int from, int to) {
        m_document.editSprite(tr("Move sound"), [&](Sprite& sprite) { sprite.sounds.move(from, to); });
        choose(to);
    });
    connect(m_editor, &SoundEditor::edited, this, [this](const Sound& sound, const QString& title) {
        m_document.editSprite(title, [&](Sprite& sprite) { sprite.sounds[m_current] = sound; });
    });
    connect(m_editor, &SoundEditor::copiedToNew, this, [this](const Samples& part) {
        addSamples(part, sounds()[m_current].name, tr("Copy to a new sound"));
    });
    connect(m_editor, &SoundEditor::renamed, this, [this](const QString& name) {
        if (m_current >= sounds().size())
            return;
        m_document.edit(tr("Rename sound"), [&](Project& project) {
            renameSound(project, m_document.catalogue(), m_document.currentSpriteId(), m_current, name);
        });
    });
}

// Goes to the first sound that differs, so that an undo is seen.
void SoundsTab::followChange(const Project& before)
{
    const Sprite* sprite = before.sprite(m_document.currentSpriteId());
    if (!sprite)
        choose(0);
    else if (sprite->sounds != sounds())
        choose(int(std::ranges::mismatch(sounds(), sprite->sounds).in1 - sounds().begin()));
}

void SoundsTab::choose(int index)
{
    m_current = std::max(std::min(index, int(sounds().size()) - 1), 0);
    if (isVisible())
        refresh();
}

void SoundsTab::refresh()
{
    QList<AssetTile> tiles;
    for (const Sound& sound : sounds())
        tiles.append(soundTile(sound));
    m_list->setTiles(tiles, tiles.isEmpty() ? -1 : m_current);
    m_editor->setSound(sounds().value(m_current));
    m_pages->setCurrentIndex(tiles.isEmpty() ? 0 : 1);
}

void SoundsTab::showEvent(QShowEvent*)
{
    refresh();
}

void SoundsTab::hideEvent(QHideEvent*)
{
    m_editor->stopPlaying();
}

void SoundsTab::dragEnterEvent(QDragEnterEvent* event)
{
    // The window opens projects and sprites, wherever they are dropped.
    const auto isForWindow = [](const QString& name) {
        return QStringList{"sb3", "sb2", "sb", "sprite3"}.contains(QFileInfo(name).suffix(),
                                                                   Qt::CaseInsensitive);
    };
    const QStringList names = fileNamesIn(*event->mimeData());
    if (!names.isEmpty() && std::ranges::none_of(names, isForWindow))
        event->acceptProposedAction();
}

void SoundsTab::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    takeFiles(this, *event->mimeData(), [this](const QList<UserFile>& files) { importFiles(files); });
}

void SoundsTab::insertSounds(int index, const QList<Sound>& added, const QString& title)
{
    m_document.editSprite(title, [&](Sprite& sprite) {
        for (Sound sound : added) {
            sound.name = unusedSoundName(sprite, sound.name);
            sprite.sounds.insert(index++, sound);
        }
    });
}

void SoundsTab::importFiles(const QList<UserFile>& files)
{
    const auto isLong = [](const UserFile& file) {
        const Result<SoundFacts> facts = inspectSound(file.bytes);
        return facts && !fitsInWav(facts->frameCount * facts->channels);
    };
    const auto importAll = [files] {
        QList<Result<Sound>> results;
        for (const UserFile& file : files)
            results.append(importSoundFile(file));
        return results;
    };
    addSounds(std::ranges::any_of(files, isLong), importAll, tr("Import sound"));
}

void SoundsTab::addSounds(bool isSlow, const std::function<QList<Result<Sound>>()>& make,
                          const QString& title)
{
    const auto results = std::make_shared<QList<Result<Sound>>>();
    const auto add = [this, results, title] {
        QList<Sound> added;
        QStringList problems;
        for (const Result<Sound>& sound : std::as_const(*results)) {
            if (sound)
                added.append(*sound);
            else
                problems.append(sound.error().message);
        }
        insertSounds(int(sounds().size()), added, title);
        showProblems(problems);
    };
    m_worker.run(
        isSlow, [results, make] { *results = make(); }, add);
}

void SoundsTab::showProblems(const QStringList& problems)
{
    constexpr int mostProblemsListed = 6;
    if (problems.isEmpty())
        return;
    showError(this,
              problems.size() == 1 ? tr("A sound was not added")
                                   : tr("%1 sounds were not added").arg(problems.size()),
              problems.mid(0, mostProblemsListed).join(u'\n') + "\n\n"
                  + tr("Try a WAV or MP3 file that is shorter than 20 minutes."));
}

void SoundsTab::chooseFiles()
{
    windfall::chooseFiles(this, tr("Import sounds"),
                          {tr("Sounds"), {"wav", "mp3", "ogg", "flac", "aiff", "aif"}},
                          [this](const QList<UserFile>& files) { importFiles(files); });
}

void SoundsTab::chooseFromLibrary()
{
    m_editor->stopPlaying();
    auto* dialog = new LibraryDialog(LibraryKind::Sound, interfaceLanguage(), this);
    dialog->setPictures([](const QString& id, QSize box) {
        const Result<Sound> sound = librarySound(id);
        return sound ? soundPicture(sound->asset.bytes, box) : QImage();
    });
    connect(dialog, &LibraryDialog::previewRequested, this, [this](const QString& id) {
        if (const Result<Sound> sound = librarySound(id))
            m_devices.output->play(previewVoice, *sound, {});
    });
    connect(dialog, &QDialog::finished, this, [this] { m_devices.output->stop(previewVoice); });
    connect(dialog, &LibraryDialog::chosen, this, &SoundsTab::addFromLibrary);
    dialog->open();
}

void SoundsTab::addSamples(const Samples& samples, const QString& name, const QString& title)
{
    addSounds(
        !fitsInWav(samples.values.size()), [samples, name] { return QList{soundForScratch(name, samples)}; },
        title);
}

void SoundsTab::addFromLibrary(const QString& id)
{
    if (const Result<Sound> sound = librarySound(id, interfaceLanguage()))
        insertSounds(int(sounds().size()), {*sound}, tr("Add sound"));
}

void SoundsTab::record()
{
    m_editor->stopPlaying();
    auto* dialog = new RecordDialog(*m_devices.microphone, *m_devices.output, this);
    connect(dialog, &RecordDialog::recorded, this,
            [this](const Samples& samples) { addSamples(samples, tr("recording"), tr("Record sound")); });
    dialog->open();
}

} // namespace windfall

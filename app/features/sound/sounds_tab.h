#pragma once

#include "app/document/courier.h"
#include "app/features/sound/sound_worker.h"
#include "app/platform/sound_devices.h"
#include "blocks/result.h"
#include "projects/files/user_file.h"
#include "sprites/model/project.h"

#include <QWidget>

class QStackedWidget;

namespace windfall {

class AssetList;
class Document;
class SoundEditor;

// What the Sounds tab plays through and records from.
struct SoundDevices {
    std::unique_ptr<AudioOutput> output;
    std::unique_ptr<Microphone> microphone;
};

// The sounds of the document's current sprite: a list, and an editor for the chosen one. Every change
// is one step on the document's undo stack. Nothing is decoded while the tab is hidden.
class SoundsTab : public QWidget {
    Q_OBJECT

public:
    // Without `devices`, it uses the computer's own.
    explicit SoundsTab(Document& document, std::optional<SoundDevices> devices = {},
                       QWidget* parent = nullptr);
    ~SoundsTab() override;

    // Lets sounds go to other sprites and the backpack. The courier must outlive us.
    void sendWith(Courier& courier);

    // Adds those that can be read, and says why the others cannot.
    void importFiles(const QList<UserFile>& files);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    const QList<Sound>& sounds() const;
    QWidget* makeEmptyPage();
    void fillAddMenu();
    void connectEdits();
    void followChange(const Project& before);
    // After the sounds or the sprite have changed.
    void choose(int index);
    void refresh();

    void insertSounds(int index, const QList<Sound>& added, const QString& title);
    // Adds the sounds that `make` gives, and says why the others could not be made.
    void addSounds(bool isSlow, const std::function<QList<Result<Sound>>()>& make, const QString& title);
    void showProblems(const QStringList& problems);
    void chooseFromLibrary();
    void chooseFiles();
    void record();
    void addSamples(const Samples& samples, const QString& name, const QString& title);
    void addFromLibrary(const QString& id);

    Document& m_document;
    SoundDevices m_devices;
    int m_current = 0;
    AssetList* m_list;
    SoundEditor* m_editor;
    QStackedWidget* m_pages;
    SoundWorker m_worker{this};
};

} // namespace windfall

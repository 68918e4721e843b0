#include "app/features/sound/sound_worker.h"

#include "app/ui/dialogs.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPointer>

namespace windfall {
namespace {

struct SoundWorkerText {
    Q_DECLARE_TR_FUNCTIONS(SoundWorker)
};

} // namespace

void SoundWorker::run(bool isSlow, const std::function<void()>& work, const std::function<void()>& then)
{
    if (!isSlow) {
        work();
        then();
        return;
    }
    QMessageBox* box = makeMessageBox(
        m_owner, "sound", SoundWorkerText::tr("A long sound takes a moment…"),
        SoundWorkerText::tr(
            "Scratch takes sounds of up to 10 MB, so a bigger one is made into a smaller MP3."));
    box->setStandardButtons(QMessageBox::NoButton); // Without one it cannot be closed.
    box->open();
    m_background.runInBackground(work, [box = QPointer(box), then] {
        if (box)
            box->accept();
        then();
    });
}

} // namespace windfall

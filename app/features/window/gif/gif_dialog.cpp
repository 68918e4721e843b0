#include "app/features/window/gif/gif_dialog.h"

#include "app/ui/file_dialogs.h"
#include "app/ui/notice.h"
#include "app/ui/widgets.h"
#include "sprites/drawing/stage_painter.h"

#include <QBoxLayout>
#include <QDeadlineTimer>
#include <QSpinBox>

namespace windfall {

GifDialog::GifDialog(Player& player, qint64 frames, QString name, QWidget* parent)
    : QDialog(parent), m_player(player), m_name(std::move(name)),
      m_lastFrame(std::min(player.runtime().frame(), player.timeline().lastFrame())), m_picture(new QLabel),
      m_status(plainLabel({}, nullptr, Role::Muted)), m_seconds(new QSpinBox),
      m_save(textButton(tr("Save…"), nullptr, Role::Primary))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("A GIF of the Stage"));
    connect(this, &QDialog::finished, &player,
            [&player, wasPaused = player.isPaused()] { player.setPaused(wasPaused); });
    player.setPaused(true);

    const auto secondsOf = [](qint64 count) { return int((count + framesPerSecond - 1) / framesPerSecond); };
    m_seconds->setRange(
        1, std::clamp(secondsOf(m_lastFrame - player.timeline().firstFrame()), 1, longestSeconds));
    m_seconds->setValue(secondsOf(frames));
    m_seconds->setKeyboardTracking(false);
    m_seconds->setAccessibleName(tr("Seconds"));
    m_picture->setFixedSize(QSize(stageWidth, stageHeight) * 0.75);
    m_picture->setScaledContents(true);
    m_status->setObjectName("gifStatus");
    m_save->setObjectName("saveGif");
    m_save->setDefault(true);
    QPushButton* cancel = textButton(tr("Cancel"));
    cancel->setAutoDefault(false);

    auto* length = new QHBoxLayout;
    length->addWidget(plainLabel(m_seconds->accessibleName(), nullptr, Role::Strong));
    length->addWidget(m_seconds);
    length->addWidget(m_status, 1, Qt::AlignRight);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_save);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 12, 18, 14);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(plainLabel(windowTitle(), nullptr, Role::Heading));
    layout->addWidget(m_picture);
    layout->addLayout(length);
    layout->addLayout(buttons);

    connect(m_seconds, &QSpinBox::valueChanged, this,
            [this](int seconds) { begin(qint64(seconds) * framesPerSecond); });
    connect(&m_turns, &QTimer::timeout, this, &GifDialog::encodeSome);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, &GifDialog::save);
    begin(frames);
}

void GifDialog::begin(qint64 frames)
{
    const Timeline& timeline = m_player.timeline();
    m_firstFrame = std::max(m_lastFrame - frames, timeline.firstFrame()) + 1;
    m_replay = timeline.keyframeFor(m_firstFrame - 1);
    m_encoder.emplace(QSize(stageWidth, stageHeight), framesPerSecond);
    m_movie.reset();
    m_save->setEnabled(false);
    m_turns.start();
}

// A little in each turn of the event loop, since a browser has no threads.
void GifDialog::encodeSome()
{
    if (!m_replay || !m_encoder)
        return;
    constexpr int turnMs = 40;
    const QDeadlineTimer deadline(turnMs);
    while (m_replay->frame() < m_lastFrame && m_player.timeline().replayNext(*m_replay)) {
        if (m_replay->frame() < m_firstFrame)
            continue;
        const QImage frame = stagePicture(m_replay->world());
        m_encoder->addFrame(frame);
        if (deadline.hasExpired()) {
            m_picture->setPixmap(QPixmap::fromImage(frame));
            m_status->setText(
                tr("Making it… %1%")
                    .arg(100 * (m_replay->frame() - m_firstFrame) / (m_lastFrame + 1 - m_firstFrame)));
            return;
        }
    }
    m_turns.stop();
    m_encoder->finish();
    m_gif.close();
    m_gif.setData(m_encoder->take());
    m_replay.reset();
    showResult();
}

void GifDialog::showResult()
{
    m_gif.open(QIODevice::ReadOnly);
    m_movie = std::make_unique<QMovie>(&m_gif, "gif");
    m_picture->setMovie(m_movie.get());
    m_movie->start();
    m_status->setText(locale().formattedDataSize(m_gif.size(), 1, QLocale::DataSizeSIFormat));
    m_save->setEnabled(true);
}

void GifDialog::save()
{
    saveFileAs(this,
               {.title = tr("Save the GIF"),
                .type = {tr("Moving pictures"), {"gif"}},
                .name = m_name,
                .bytes = m_gif.data()},
               [this](const UserFile& file) {
                   showToast(parentWidget(), tr("Saved \"%1\". It plays in any browser.").arg(file.name));
                   accept();
               });
}

} // namespace windfall

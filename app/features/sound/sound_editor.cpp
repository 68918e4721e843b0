#include "app/features/sound/sound_editor.h"

#include "app/features/sound/waveform_view.h"
#include "app/platform/clipboard.h"
#include "app/ui/dialogs.h"
#include "app/ui/icons.h"
#include "app/ui/notice.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "sprites/audio/sound_file.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QMimeData>

#include <cmath>
#include <numeric>

namespace windfall {
namespace {

constexpr quint64 editorVoice = 1;
constexpr QLatin1String wavMimeType("audio/wav");

} // namespace

SoundEditor::SoundEditor(AudioOutput& output, QWidget* parent)
    : QWidget(parent), m_output(output), m_name(new QLineEdit), m_facts(plainLabel({}, nullptr, Role::Muted)),
      m_hint(wrappedLabel({}, nullptr, Role::Muted)),
      m_play(iconButton("play", tr("Play"), nullptr, Role::Round)), m_waveform(new WaveformView),
      m_toolGrid(new QGridLayout)
{
    m_hint->setObjectName("hint");
    m_hint->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    layout->addLayout(makeHeader());
    layout->addWidget(m_waveform, 1);
    layout->addWidget(m_hint);
    layout->addLayout(m_toolGrid);
    makeTools();

    connect(m_waveform, &WaveformView::selectionChanged, this, &SoundEditor::updateControls);
    connect(m_waveform, &WaveformView::playRequested, m_play, &QToolButton::click);
    connect(m_waveform, &WaveformView::cutRequested, this, [this] { use(SoundEdit::Cut); });
    connect(&m_playCursor, &QVariantAnimation::finished, this, [this] { showPlaying(false); });
    connect(&m_playCursor, &QVariantAnimation::valueChanged, this, [this](const QVariant& frame) {
        if (m_playCursor.state() == QAbstractAnimation::Running)
            m_waveform->setPlayPosition(qsizetype(frame.toDouble()));
    });
    showPlaying(false);
    updateControls();
}

QList<SoundEditor::Tool> SoundEditor::allTools()
{
    return {{SoundEdit::Trim, "trim", tr("Trim"), tr("Keep only the selected part")},
            {SoundEdit::Cut, "cut", tr("Cut out"), tr("Remove the selected part")},
            {SoundEdit::Louder, "louder", tr("Louder"), tr("Make it louder")},
            {SoundEdit::Softer, "softer", tr("Softer"), tr("Make it softer")},
            {SoundEdit::Mute, "mute", tr("Mute"), tr("Make it silent")},
            {SoundEdit::Faster, "faster", tr("Faster"), tr("Make it faster and higher")},
            {SoundEdit::Slower, "slower", tr("Slower"), tr("Make it slower and lower")},
            {SoundEdit::FadeIn, "fade-in", tr("Fade in"), tr("Make it start in silence and grow")},
            {SoundEdit::FadeOut, "fade-out", tr("Fade out"), tr("Make it die away")},
            {SoundEdit::Reverse, "reverse", tr("Reverse"), tr("Make it go backwards")},
            {SoundEdit::Echo, "echo", tr("Echo"), tr("Add an echo")},
            {SoundEdit::Robot, "robot", tr("Robot"), tr("Make it sound like a robot")}};
}

QLayout* SoundEditor::makeHeader()
{
    m_play->setObjectName("play");
    m_play->setIconSize({24, 24});
    m_name->setObjectName("name");
    m_name->setAccessibleName(tr("Sound name"));
    m_name->setMaximumWidth(240);
    m_facts->setObjectName("facts");
    connect(m_play, &QToolButton::clicked, this, &SoundEditor::togglePlaying);
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (m_name->isModified())
            Q_EMIT renamed(m_name->text());
        m_name->setText(m_sound.name); // The name may have been refused, or given a number.
    });

    auto* header = new QHBoxLayout;
    header->setSpacing(6);
    header->addWidget(m_play);
    header->addWidget(plainLabel(tr("Name"), nullptr, Role::Strong));
    header->addWidget(m_name, 3);
    header->addStretch(1);
    header->addWidget(m_facts);
    addClipboardButtons(*header);
    return header;
}

void SoundEditor::makeTools()
{
    m_toolGrid->setSpacing(0);
    for (Tool& tool : m_tools) {
        tool.button = iconButton("sound/" + tool.name, tool.label);
        tool.button->setObjectName(tool.name);
        tool.button->setText(tool.label);
        tool.button->setToolTip(plainToolTip(tool.tip));
        tool.button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        tool.button->setIconSize({26, 26});
        tool.button->setFont(interfaceFont(12));
        tool.button->setMinimumWidth(1);
        tool.button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(tool.button, &QToolButton::clicked, this, [this, edit = tool.edit] { use(edit); });
    }
    arrangeTools();
}

void SoundEditor::resizeEvent(QResizeEvent*)
{
    arrangeTools();
}

// In two rows if one would cut their words, and then in smaller letters.
void SoundEditor::arrangeTools()
{
    const auto widthIn = [this](int rows, int pixelSize) {
        const qsizetype columns = m_tools.size() / rows;
        QList<int> widths(columns);
        for (qsizetype index = 0; index < m_tools.size(); ++index) {
            m_tools[index].button->setFont(interfaceFont(pixelSize));
            widths[index % columns] =
                std::max(widths[index % columns], m_tools[index].button->sizeHint().width());
        }
        return std::reduce(widths.begin(), widths.end()) + int(columns - 1) * m_toolGrid->horizontalSpacing();
    };
    constexpr int leastPixelSize = 10;
    const int room = contentsRect().marginsRemoved(layout()->contentsMargins()).width();
    int pixelSize = font().pixelSize();
    const int rows = widthIn(1, pixelSize) > room ? 2 : 1;
    while (widthIn(rows, pixelSize) > room && pixelSize > leastPixelSize)
        --pixelSize;
    if (std::exchange(m_toolRows, rows) == rows)
        return;
    const int columns = int(m_tools.size()) / rows;
    for (int index = 0; index < m_tools.size(); ++index) {
        m_toolGrid->removeWidget(m_tools[index].button);
        m_toolGrid->addWidget(m_tools[index].button, index / columns, index % columns);
    }
}

void SoundEditor::addClipboardButtons(QBoxLayout& row)
{
    const auto add = [&](const QString& icon, const QString& label, const QKeySequence& keys,
                         const auto& act) {
        auto* action = new QAction(themeIcon(icon), label, this);
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        addAction(action);
        connect(action, &QAction::triggered, this, act);
        QToolButton* button = iconButton(icon, label);
        button->setObjectName(icon);
        button->setDefaultAction(action);
        row.addWidget(button);
    };
    add("copy", tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    add("paste", tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    add("sound/copy-to-new", tr("Copy to a new sound"), {},
        [this] { Q_EMIT copiedToNew(partOf(samples(), chosenRange())); });
}

void SoundEditor::copy()
{
    auto data = std::make_unique<QMimeData>();
    data->setData(wavMimeType, encodeWav(samples(), chosenRange()));
    putOnClipboard(std::move(data));
    showToast(this, tr("Copied. Paste puts it in place of the selected part, or at the end."));
}

void SoundEditor::paste()
{
    readClipboard(this, [this](const QMimeData& data) {
        const Result<Samples> pasted = decodeSound(data.data(wavMimeType));
        if (!pasted)
            return showToast(this, tr("There is no sound to paste. Copy one here first."));
        const FrameRange selection = m_waveform->selection();
        const qsizetype end = samples().frameCount();
        apply(tr("Paste"), SoundEdit::Paste, selection.size() > 0 ? selection : FrameRange{end, end},
              *pasted);
    });
}

void SoundEditor::setSound(const Sound& sound)
{
    const bool isSameFile =
        sound.asset == m_sound.asset && sound.asset.bytes.isSharedWith(m_sound.asset.bytes);
    if (!isSameFile || sound.name != m_sound.name)
        m_name->setText(sound.name);
    m_sound = sound;
    if (isSameFile)
        return;
    stopPlaying();
    const Result<> opened = m_draft.open(sound.asset);
    m_problem = opened ? QString() : opened.error().message;
    m_waveform->setSamples(samples());
    updateControls();
}

FrameRange SoundEditor::chosenRange() const
{
    const FrameRange selection = m_waveform->selection();
    return selection.size() > 0 ? selection : FrameRange{0, samples().frameCount()};
}

void SoundEditor::use(SoundEdit edit)
{
    const Tool& tool = *std::ranges::find(m_tools, edit, &Tool::edit);
    if (tool.button->isEnabled())
        apply(tool.label, edit, chosenRange());
}

void SoundEditor::apply(const QString& title, SoundEdit edit, FrameRange range, const Samples& pasted)
{
    stopPlaying();
    const bool isSlow = m_draft.isSlow(edit, range, pasted);
    struct Job {
        SoundDraft draft;
        std::optional<Result<SoundDraft::Outcome>> outcome;
    };
    const auto job = std::make_shared<Job>(Job{std::exchange(m_draft, {})});
    const auto finish = [this, job, title] {
        m_draft = std::move(job->draft);
        finishEdit(job->outcome.value(), title);
    };
    m_worker.run(
        isSlow, [job, edit, range, pasted] { job->outcome = job->draft.apply(edit, range, pasted); }, finish);
}

void SoundEditor::finishEdit(const Result<SoundDraft::Outcome>& outcome, const QString& title)
{
    const bool hadSelection = m_waveform->selection().size() > 0;
    m_waveform->setSamples(samples());
    if (!outcome) {
        updateControls();
        showError(this, tr("The sound would be too long"), tr("Trim it first, and then try again."));
        return;
    }
    const QString name = m_sound.name;
    m_sound = outcome->sound;
    m_sound.name = name;
    m_waveform->setSelection(hadSelection ? outcome->range : FrameRange());
    updateControls();
    Q_EMIT edited(Sound(m_sound), title);
    togglePlaying(); // So that the change is heard at once.
}

void SoundEditor::togglePlaying()
{
    if (m_playCursor.state() == QAbstractAnimation::Running) {
        stopPlaying();
        return;
    }
    const FrameRange range = chosenRange();
    const bool isWhole = range.size() == samples().frameCount();
    m_output.play(editorVoice, isWhole ? m_sound : Sound{.asset = {.bytes = encodeWav(samples(), range)}},
                  {});
    showPlaying(true);
    m_playCursor.setStartValue(double(range.first));
    m_playCursor.setEndValue(double(range.end));
    m_playCursor.setDuration(int(std::ceil(1000.0 * double(range.size()) / samples().rate)));
    m_playCursor.start();
}

void SoundEditor::stopPlaying()
{
    m_output.stop(editorVoice);
    m_playCursor.stop();
    showPlaying(false);
}

void SoundEditor::showPlaying(bool isPlaying)
{
    const QString label = isPlaying ? tr("Stop") : tr("Play");
    m_play->setIcon(themeIcon(isPlaying ? "stop" : "play", themeColours().onAccent));
    m_play->setAccessibleName(label);
    m_play->setToolTip(label);
    if (!isPlaying)
        m_waveform->setPlayPosition(std::nullopt);
}

void SoundEditor::updateControls()
{
    const qsizetype frames = samples().frameCount();
    const qsizetype selected = m_waveform->selection().size();
    for (const Tool& tool : std::as_const(m_tools)) {
        const bool needsPart = tool.edit == SoundEdit::Trim || tool.edit == SoundEdit::Cut;
        tool.button->setEnabled(needsPart ? selected > 0 && selected < frames : frames > 0);
    }
    m_play->setEnabled(frames > 0);
    for (QAction* action : actions())
        action->setEnabled(frames > 0);
    const QString whole = lengthText(samples().seconds());
    m_facts->setText(selected > 0 ? tr("%1 of %2").arg(lengthText(double(selected) / samples().rate), whole)
                                  : whole);
    m_facts->setVisible(m_problem.isEmpty());
    if (!m_problem.isEmpty())
        m_hint->setText(
            tr("This sound cannot be played: %1. You can delete it and add it again.").arg(m_problem));
    else if (selected > 0)
        m_hint->setText(tr("The tools change only the selected part."));
    else if (!suitsScratch(m_sound.asset.bytes))
        m_hint->setText(tr("Scratch may refuse this sound's file. Use any tool once to mend that."));
    else
        m_hint->setText(tr("Drag across the wave to select a part."));
}

} // namespace windfall

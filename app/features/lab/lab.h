#pragma once

#include "app/document/document.h"
#include "interpreter/measuring/csv.h"
#include "interpreter/measuring/recording.h"

namespace windfall {

class Recorder;

struct PlottedWatch {
    // A suggested watch gives way to the next example's, and a clicked one to the next sprite clicked.
    enum class Source { Chosen, Suggested, Clicked };

    Watch watch;
    Source source = Source::Chosen;
    int colour = 0; // See lineColour().
};

// A stretch of the plot whose slope is shown, and the line that it was drawn on.
struct PlotSelection {
    Stretch frames;
    Watch watch;
};

// What the lab's views share: the watches, their measurements, the earlier run and the settings. It has no
// widgets, so it outlives them when they are made anew. While it is closed it measures nothing.
// Its frames count from the green flag.
class Lab : public QObject {
    Q_OBJECT

public:
    static constexpr int mostWatches = 6;

    explicit Lab(Document& document, QObject* parent = nullptr);
    ~Lab() override;

    Document& document() const { return m_document; }
    bool isOpen() const { return m_recorder != nullptr; }
    // Closing also ends a pause and slow motion, whose buttons go with the lab.
    void setOpen(bool open);

    // Opens the lab with just these watches, named as for findWatch().
    // Names that the project lacks are left out, and the first of them is reported.
    Result<> show(const QStringList& watchNames);
    // Opens it at this frame, with these watches beside those that the user has chosen.
    void pointOut(const QList<Watch>& watches, qint64 frame);
    // For an example that has just been opened. It does not open the lab.
    void suggest(const QStringList& watchNames);

    const QList<PlottedWatch>& plotted() const { return m_plotted; }
    QList<Watch> watches() const;
    // The oldest watch makes room if need be.
    void addWatch(const Watch& watch);
    void removeWatch(const Watch& watch);
    // What a click on a sprite's tile, on the stage or on a monitor does. Nothing, while the lab is closed.
    void plotSprite(const SpriteId& id);
    void plotTarget(TargetId id);
    void plotMonitor(const Monitor& monitor);

    const Recording& recording() const;
    // Whether frames from before the lab was opened are still being measured.
    bool isCatchingUp() const;

    bool hasEarlierRun() const { return m_earlier.has_value(); }
    // Of the same watch or, after another project was opened, of the one most like it.
    Series earlierSeries(const Watch& watch, Stretch frames) const;
    // A kept run is not replaced by the next one that ends.
    bool keepsEarlierRun() const { return m_keepsEarlierRun; }
    void setKeepsEarlierRun(bool keeps);
    void forgetEarlierRun();

    // The frames that can be gone back to, and the last finished one that the stage shows.
    Stretch history() const;
    qint64 frame() const;
    void seek(qint64 frame);

    const std::optional<PlotSelection>& selection() const { return m_selection; }
    void select(const std::optional<PlotSelection>& selection);
    std::optional<LineFit> selectedLine(const Watch& watch) const;

    struct Settings {
        Units units;
        bool showsTrail = true;
        bool showsArrows = true;

        bool operator==(const Settings&) const = default;
    };
    const Settings& settings() const { return m_settings; }
    const Units& units() const { return m_settings.units; }
    void setSettings(const Settings& settings);
    // Of the tables that it exports.
    CsvStyle csvStyle() const { return m_csvStyle; }
    void setCsvStyle(CsvStyle style) { m_csvStyle = style; }

Q_SIGNALS:
    void openChanged(bool isOpen);
    // After show(), also if it was open already.
    void shown();
    // The watches, the settings or the earlier run. changed() follows.
    void setupChanged();
    // Anything that a view shows.
    void changed();

private:
    struct EarlierRun {
        Recording recording;
        QList<Watch> watches;
    };

    void add(const Watch& watch, PlottedWatch::Source source);
    void plotMotion(const Watch& y);
    void finishSetup();
    void followProject();
    void followRun();

    Document& m_document;
    std::unique_ptr<Recorder> m_recorder;
    Recording m_nothingRecorded;
    QList<PlottedWatch> m_plotted;
    std::optional<EarlierRun> m_earlier;
    bool m_keepsEarlierRun = false;
    std::optional<PlotSelection> m_selection;
    Settings m_settings;
    CsvStyle m_csvStyle = CsvStyle::DecimalPoint;
};

} // namespace windfall

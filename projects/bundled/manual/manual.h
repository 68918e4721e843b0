#pragma once

#include "projects/bundled/library/localised_text.h"

namespace windfall {

// A page of the learner's manual.
struct ManualTopic {
    QString icon;
    LocalisedText title;
    LocalisedText points; // One on each line.
    QString script;       // In English notation, to be shown as blocks. May be empty.
};

// Those that have every word of `search` in their text in that language.
QList<ManualTopic> manualTopics(const QString& language = {}, const QString& search = {});

} // namespace windfall

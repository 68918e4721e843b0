#pragma once

#include <QList>
#include <QString>

namespace windfall {

// A piece of a block's label, in reading order.
struct LabelPart {
    enum class Kind { Words, Icon, Argument };

    Kind kind = Kind::Words;
    // The words, without spaces around them; an icon's name ("greenFlag", "turnRight", "turnLeft");
    // or for a custom block's argument its type: "s", "n" or "b".
    QString text;
    int argument = -1; // Index into BlockSpec::arguments, or into Procedure::parameters.

    bool operator==(const LabelPart&) const = default;
};

// "turn @turnRight %1 degrees" gives "turn", an icon, argument 0 and "degrees".
QList<LabelPart> splitLabel(QStringView label);

// The same for a custom block's code: "jump %s times if %b".
QList<LabelPart> splitProcedureCode(QStringView code);

} // namespace windfall

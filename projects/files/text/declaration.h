#pragma once

#include "blocks/result.h"
#include "blocks/value.h"

namespace windfall {

// A line "//@ keyword name: item, item" of a project's text.
struct Declaration {
    struct Item {
        QString text;
        bool isQuoted = false;

        // A number or boolean if it spells one and has no quotes. Else text.
        Value value() const;
        QStringList words() const { return text.split(u' '); }
    };

    int line = 0;
    QString keyword;
    std::optional<QString> name;
    QList<Item> items;

    static bool isDeclaration(QStringView line);
    static Result<Declaration> parse(QStringView line, int lineNumber);
    // The line, with its line feed. `items` are already spelt.
    static QString write(const char* keyword, const std::optional<QString>& name,
                         const QStringList& items = {});
    static QString spell(const Value& value);

    // The message, with this line's number.
    Error error(const QString& message) const;
    Error unknownItem(const Item& item) const;
};

// None unless the word is a finite number.
std::optional<double> declaredNumber(const QString& word);

} // namespace windfall

#include "sprites/model/old_versions.h"

#include "sprites/drawing/painted_picture.h"

#include <QHash>

namespace windfall {

// The size of some projects together. It knows each shared piece by its address, and counts its owners as
// the piece itself does: so it looks inside a piece only when the first owner comes or the last one goes.
// Pieces too small to be worth following are counted with each owner.
class OldVersions::Tally {
public:
    void add(const Project& project)
    {
        m_sign = 1;
        count(project);
    }
    void remove(const Project& project)
    {
        m_sign = -1;
        count(project);
    }
    qint64 bytes() const { return m_bytes; }

private:
    struct Piece {
        int owners = 0;
        qint64 bytes = 0;
    };

    // Returns whether it has come or gone.
    bool countPiece(const void* address, qint64 bytes)
    {
        Piece& piece = m_pieces[address];
        const bool isNew = piece.owners == 0;
        if (isNew)
            piece.bytes = bytes;
        piece.owners += m_sign;
        if (!isNew && piece.owners > 0)
            return false;
        m_bytes += m_sign * piece.bytes;
        if (!isNew)
            m_pieces.remove(address);
        return true;
    }

    template <typename Item>
    static qint64 bufferBytes(const QList<Item>& items)
    {
        return items.capacity() * qint64(sizeof(Item));
    }

    template <typename Item>
    void count(const QList<Item>& items)
    {
        if (items.isEmpty() || !countPiece(items.constData(), bufferBytes(items)))
            return;
        for (const Item& item : items)
            count(item);
    }

    void countText(const QString& text, qint64 bytes)
    {
        constexpr qsizetype fewestLettersFollowed = 256;
        if (text.size() < fewestLettersFollowed)
            m_bytes += m_sign * bytes;
        else
            countPiece(text.constData(), bytes);
    }

    void count(const QString& text) { countText(text, text.size() * qint64(sizeof(QChar))); }
    void count(const Value& value)
    {
        if (!value.isPlain())
            countText(value.spelling(), value.textBytes());
    }
    void count(const ValueList& items)
    {
        if (items.isEmpty() || !countPiece(items.storageAddress(), items.storageBytes())
            || !items.mayHoldCountedText())
            return;
        for (const Value& item : items)
            count(item);
    }
    void count(const QByteArray& file)
    {
        countPiece(file.constData(), std::max(file.size(), file.capacity()));
    }
    void count(const Comment& comment) { count(comment.text); }
    void count(const Script& script) { count(script.blocks); }
    void count(const Sound& sound) { count(sound.asset.bytes); }
    void count(const Variable& variable) { count(variable.value); }
    void count(const List& list) { count(list.items); }
    void count(const Message& message) { count(message.name); }
    void count(const Monitor& monitor) { count(monitor.id); }

    void count(const Costume& costume)
    {
        if (const PaintedPicture* painted = costume.painted())
            count(painted->pieces());
        else
            count(costume.asset().bytes);
    }

    void count(const Block& block)
    {
        m_bytes += m_sign * (bufferBytes(block.fields) + bufferBytes(block.inputs));
        for (const Field& field : block.fields)
            count(field.value);
        for (const Input& input : block.inputs) {
            if (input.shadow)
                count(input.shadow->field.value);
            count(input.blocks);
        }
        if (block.comment)
            count(*block.comment);
    }

    void count(const Sprite& sprite)
    {
        count(sprite.scripts);
        count(sprite.comments);
        count(sprite.costumes);
        count(sprite.sounds);
        count(sprite.variables);
        count(sprite.lists);
    }

    void count(const Project& project)
    {
        m_bytes += m_sign * qint64(sizeof(Project));
        count(project.sprites);
        count(project.messages);
        count(project.monitors);
        for (const QByteArray& file : project.extraFiles)
            count(file);
    }

    QHash<const void*, Piece> m_pieces;
    qint64 m_bytes = 0;
    int m_sign = 1;
};

OldVersions::OldVersions(const Project& present)
    : m_ofAll(std::make_unique<Tally>()), m_ofPresent(std::make_unique<Tally>()), m_present(keep(present))
{
    m_ofPresent->add(present);
}

OldVersions::~OldVersions() = default;

void OldVersions::setPresent(const Project& present)
{
    const Version past = std::exchange(m_present, keep(present));
    m_ofPresent->add(present);
    m_ofPresent->remove(*past);
}

OldVersions::Version OldVersions::keep(const Project& project)
{
    m_ofAll->add(project);
    return {new Project(project), [this](const Project* kept) {
                m_ofAll->remove(*kept);
                delete kept;
            }};
}

qint64 OldVersions::bytes() const
{
    return m_ofAll->bytes() - m_ofPresent->bytes();
}

} // namespace windfall

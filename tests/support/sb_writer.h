#pragma once

#include <QByteArray>
#include <QByteArrayList>
#include <QRgb>
#include <QtEndian>

namespace windfall::fixtures {

template <typename Number>
QByteArray bigEndian(Number number)
{
    QByteArray bytes(sizeof(Number), 0);
    qToBigEndian(number, bytes.data());
    return bytes;
}

// Writes projects of Scratch 1.4. Each function gives the bytes of a field that holds or points at its
// object.
class SbWriter {
public:
    using Field = QByteArray;
    using Fields = QByteArrayList;

    struct Owner {
        QByteArray name = "Cat";
        Fields variables = {}; // A name, its value, and so on.
        Fields lists = {};     // Likewise.
        Fields scripts = {};
        Fields media = {};
        int worn = 0; // Among the media.
        int left = 240;
        int top = 180;
        double turn = 0;
        double scale = 1;
        bool isHidden = false;
    };

    static Field nil() { return "\1"; }
    static Field boolean(bool truth) { return truth ? "\2" : "\3"; }
    static Field integer(int number) { return '\4' + bigEndian(qint32(number)); }
    static Field real(double number) { return '\10' + bigEndian(number); }
    static Field stage() { return reference(1); }
    // For an object that holds itself.
    Field next() const { return reference(m_objects.size() + 1); }

    Field text(const QByteArray& latin1) { return counted(9, latin1.size(), latin1); }
    Field utf8(const QByteArray& encoded) { return counted(14, encoded.size(), encoded); }
    Field bytes(const QByteArray& content) { return counted(11, content.size(), content); }
    Field words(const QByteArray& content) { return counted(13, content.size() / 4, content); }
    Field array(const Fields& items) { return counted(20, items.size(), items.join()); }
    Field point(const Field& x, const Field& y) { return add('\40' + x + y); }
    Field colour(QRgb rgb)
    {
        return add('\36' + bigEndian(quint32(qRed(rgb) << 22 | qGreen(rgb) << 12 | qBlue(rgb) << 2)));
    }

    Field block(const QByteArray& selector, const Fields& arguments = {})
    {
        return array(Fields{counted(10, selector.size(), selector)} + arguments);
    }
    Field script(const Fields& blocks) { return array({point(integer(10), integer(20)), array(blocks)}); }
    Field list(const QByteArray& name, const Fields& items)
    {
        return object(175, Fields(8, nil()) << text(name) << array(items));
    }

    Field form(int width, int height, int depth, const Field& bits, const Fields& palette = {})
    {
        const QByteArray fields = integer(width) + integer(height) + integer(depth) + nil() + bits;
        return add(palette.isEmpty() ? '\42' + fields : '\43' + fields + array(palette));
    }
    Field costume(const QByteArray& name, const Field& form, const Field& jpeg = nil(),
                  const Field& lettered = nil())
    {
        return object(162, {text(name), form, point(integer(1), integer(2)), nil(), jpeg, lettered});
    }
    Field dot(const QByteArray& name, QRgb rgb = 0xFF0000)
    {
        return costume(name, form(1, 1, 32, words(bigEndian(rgb))));
    }

    Field plainSound(const QByteArray& name, const QByteArray& values, int rate)
    {
        return object(164, {text(name), sampled(values, rate), nil(), nil(), nil(), nil(), nil()});
    }
    Field packedSound(const QByteArray& name, const QByteArray& codes, int bitsInCode, int rate)
    {
        return object(164, {text(name), sampled({}, 22050), nil(), nil(), integer(rate), integer(bitsInCode),
                            bytes(codes)});
    }

    Field sprite(const Owner& owner)
    {
        Fields fields = sharedFields(owner);
        fields[13] = point(real(owner.scale), real(owner.scale));
        fields[14] = real(owner.turn);
        fields[15] = text("leftRight");
        fields[18] = boolean(true);
        return object(124, fields);
    }

    QByteArray file(Owner stage, const Fields& frontToBack, const Fields& spriteList = {})
    {
        stage.name = "Stage";
        Fields fields = sharedFields(stage);
        fields[2] = array(frontToBack);
        fields[16] = array(spriteList.isEmpty() ? frontToBack : spriteList);
        fields[18] = integer(90);
        m_objects.first() = spelling(125, fields);
        const QByteArray mark = "ObjS\1Stch\1";
        const QByteArray notes = mark + bigEndian(quint32(1)) + '\30' + bigEndian(quint32(0));
        return "ScratchV02" + bigEndian(quint32(notes.size())) + notes + mark
               + bigEndian(quint32(m_objects.size())) + m_objects.join();
    }

private:
    static Field reference(qsizetype number) { return bigEndian(quint32(99 << 24 | number)); }
    static QByteArray spelling(int objectClass, const Fields& fields)
    {
        return QByteArray(1, char(objectClass)) + '\1' + char(fields.size()) + fields.join();
    }

    Field add(const QByteArray& spelt)
    {
        m_objects.append(spelt);
        return reference(m_objects.size());
    }
    Field object(int objectClass, const Fields& fields) { return add(spelling(objectClass, fields)); }
    Field counted(char objectClass, qsizetype count, const QByteArray& content)
    {
        return add(objectClass + bigEndian(quint32(count)) + content);
    }
    Field dictionary(const Fields& pairs) { return counted(24, pairs.size() / 2, pairs.join()); }
    Field sampled(const QByteArray& values, int rate)
    {
        return object(109, {nil(), nil(), nil(), counted(12, values.size() / 2, values), integer(rate)});
    }

    Fields sharedFields(const Owner& owner)
    {
        const Fields media = owner.media.isEmpty() ? Fields{dot("dot")} : owner.media;
        Fields fields(21, nil());
        fields[0] = add('\41' + integer(owner.left) + integer(owner.top) + integer(480) + integer(360));
        fields[4] = integer(owner.isHidden ? 1 : 0);
        fields[6] = text(owner.name);
        fields[7] = dictionary(owner.variables);
        fields[8] = array(owner.scripts);
        fields[10] = array(media);
        fields[11] = media[owner.worn];
        fields[20] = dictionary(owner.lists);
        return fields;
    }

    QByteArrayList m_objects = {{}}; // The stage comes first.
};

} // namespace windfall::fixtures

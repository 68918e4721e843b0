#include "tests/support/opcode_pool.h"

#include "blocks/catalogue.h"

namespace windfall {
namespace {

// "opcode*3" counts three times.
constexpr QStringView opcodesOfEveryProject =
    u"event_whenflagclicked*5 data_setvariableto*6 data_changevariableby*3 data_addtolist*4 control_if*2 "
    "control_if_else control_repeat*2 control_forever data_variable*10 operator_add*2 operator_subtract "
    "operator_multiply operator_join operator_lt*2 operator_gt*2 operator_equals*2 operator_and operator_or "
    "operator_not";

constexpr std::array<QStringView, 9> opcodesByTopic = {
    u"data_setvariableto*6 looks_say*2 operator_divide*3 operator_mod*3 operator_round*2 operator_mathop*5 "
    "operator_random*3 operator_join*2 operator_letter_of*2 operator_length*2 operator_contains*2",

    u"data_deleteoflist*3 data_deletealloflist data_insertatlist*3 data_replaceitemoflist*3 "
    u"data_itemoflist*6 "
    "data_itemnumoflist*3 data_lengthoflist*2 data_listcontents*2 data_listcontainsitem*3 data_showlist",

    u"procedures_call*14 control_stop",

    u"event_whenbroadcastreceived*6 event_broadcast*4 event_broadcastandwait*4 control_stop*2 control_wait*2 "
    "event_whenbackdropswitchesto*2 looks_switchbackdropto looks_switchbackdroptoandwait looks_nextbackdrop "
    "looks_backdropnumbername",

    u"control_wait*4 control_wait_until control_repeat_until*2 control_while control_for_each*2 "
    "control_all_at_once control_incr_counter control_clear_counter control_get_counter*2 looks_sayforsecs*2 "
    "looks_thinkforsecs looks_say looks_think sound_setvolumeto sound_changevolumeby sound_seteffectto "
    "sound_volume sensing_timer*4 sensing_resettimer event_whengreaterthan*2 control_stop",

    u"control_start_as_clone*5 control_create_clone_of*7 control_delete_this_clone*2 looks_gotofrontback*2 "
    "looks_goforwardbackwardlayers*3 looks_say sensing_of*3 control_stop",

    u"motion_movesteps*3 motion_turnright*2 motion_turnleft motion_goto motion_gotoxy*2 motion_glideto "
    "motion_glidesecstoxy*2 motion_pointindirection motion_pointtowards motion_changexby motion_setx "
    "motion_changeyby motion_sety motion_ifonedgebounce*2 motion_setrotationstyle motion_xposition*2 "
    "motion_yposition*2 motion_direction*2 sensing_distanceto event_whentouchingobject "
    "sensing_touchingobject*5 sensing_of",

    u"looks_switchcostumeto*3 looks_nextcostume looks_changesizeby*2 looks_setsizeto*2 looks_show*2 "
    u"looks_hide*2 "
    "looks_costumenumbername*2 looks_size*2 looks_seteffectto*2 looks_changeeffectby "
    "looks_cleargraphiceffects sensing_of*2 sensing_touchingobject",

    u"event_whenkeypressed*4 event_whenthisspriteclicked*2 event_whenstageclicked*2 sensing_askandwait*2 "
    "sensing_answer*2 sensing_keypressed*3 sensing_mousedown*2 sensing_mousex sensing_mousey "
    "control_wait_until",
};

QStringList& listFor(OpcodePool& pool, Shape shape)
{
    switch (shape) {
    case Shape::Hat:
        return pool.hats;
    case Shape::Reporter:
        return pool.reporters;
    case Shape::Boolean:
        return pool.booleans;
    default:
        return pool.commands;
    }
}

void addOpcodes(OpcodePool& pool, QStringView words)
{
    for (const QStringView word : words.split(u' ')) {
        const QList<QStringView> parts = word.split(u'*');
        const QString opcode = parts.first().toString();
        const BlockSpec* spec = Catalogue::standard().find(opcode);
        if (!spec)
            qFatal("The catalogue has no block %s", qPrintable(opcode));
        listFor(pool, spec->shape) += QStringList(parts.value(1, u"1").toInt(), opcode);
    }
}

} // namespace

OpcodePool OpcodePool::random(Dice& dice)
{
    OpcodePool pool;
    addOpcodes(pool, opcodesOfEveryProject);
    for (const QStringView topic : opcodesByTopic) {
        if (dice.percent(50))
            addOpcodes(pool, topic);
    }
    return pool;
}

} // namespace windfall

#include "projects/files/sb2/block_table.h"

#include <QHash>
#include <QRegularExpression>

namespace windfall::sb2 {
namespace {

// A line is: selector, opcode, parts.
//   NAME  a number slot        NAME$  a text slot     NAME?  a boolean slot    NAME:shadow  another slot
//   {NAME}  a mouth            [NAME]  a field        NAME=value  a field that takes no argument
//   -  an argument that is not used
constexpr QStringView blockTable = uR"(
forward: motion_movesteps STEPS
turnRight: motion_turnright DEGREES
turnLeft: motion_turnleft DEGREES
heading: motion_pointindirection DIRECTION:math_angle
pointTowards: motion_pointtowards TOWARDS:motion_pointtowards_menu
gotoX:y: motion_gotoxy X Y
gotoSpriteOrMouse: motion_goto TO:motion_goto_menu
glideSecs:toX:y:elapsed:from: motion_glidesecstoxy SECS X Y
changeXposBy: motion_changexby DX
changeYposBy: motion_changeyby DY
xpos: motion_setx X
ypos: motion_sety Y
bounceOffEdge motion_ifonedgebounce
setRotationStyle motion_setrotationstyle [STYLE]
xpos motion_xposition
ypos motion_yposition
heading motion_direction
scrollRight motion_scroll_right DISTANCE
scrollUp motion_scroll_up DISTANCE
scrollAlign motion_align_scene [ALIGNMENT]
xScroll motion_xscroll
yScroll motion_yscroll

say: looks_say MESSAGE$
think: looks_think MESSAGE$
say:duration:elapsed:from: looks_sayforsecs MESSAGE$ SECS
think:duration:elapsed:from: looks_thinkforsecs MESSAGE$ SECS
show looks_show
hide looks_hide
hideAll looks_hideallsprites
lookLike: looks_switchcostumeto COSTUME:looks_costume
nextCostume looks_nextcostume
startScene looks_switchbackdropto BACKDROP:looks_backdrops
startSceneAndWait looks_switchbackdroptoandwait BACKDROP:looks_backdrops
nextScene looks_nextbackdrop
changeGraphicEffect:by: looks_changeeffectby [EFFECT] CHANGE
setGraphicEffect:to: looks_seteffectto [EFFECT] VALUE
filterReset looks_cleargraphiceffects
changeSizeBy: looks_changesizeby CHANGE
setSizeTo: looks_setsizeto SIZE
changeStretchBy: looks_changestretchby CHANGE
setStretchTo: looks_setstretchto STRETCH
comeToFront looks_gotofrontback FRONT_BACK=front
goBackByLayers: looks_goforwardbackwardlayers NUM:math_integer FORWARD_BACKWARD=backward
costumeIndex looks_costumenumbername NUMBER_NAME=number
costumeName looks_costumenumbername NUMBER_NAME=name
backgroundIndex looks_backdropnumbername NUMBER_NAME=number
sceneName looks_backdropnumbername NUMBER_NAME=name
scale looks_size

playSound: sound_play SOUND_MENU:sound_sounds_menu
doPlaySoundAndWait sound_playuntildone SOUND_MENU:sound_sounds_menu
stopAllSounds sound_stopallsounds
changeVolumeBy: sound_changevolumeby VOLUME
setVolumeTo: sound_setvolumeto VOLUME
volume sound_volume

whenGreenFlag event_whenflagclicked
whenKeyPressed event_whenkeypressed [KEY_OPTION]
whenClicked event_whenthisspriteclicked
whenSceneStarts event_whenbackdropswitchesto [BACKDROP]
whenSensorGreaterThan event_whengreaterthan [WHENGREATERTHANMENU] VALUE
whenIReceive event_whenbroadcastreceived [BROADCAST_OPTION]
broadcast: event_broadcast BROADCAST_INPUT:event_broadcast_menu
doBroadcastAndWait event_broadcastandwait BROADCAST_INPUT:event_broadcast_menu

wait:elapsed:from: control_wait DURATION:math_positive_number
doWaitUntil control_wait_until CONDITION?
doRepeat control_repeat TIMES:math_whole_number {SUBSTACK}
doForever control_forever {SUBSTACK}
doIf control_if CONDITION? {SUBSTACK}
doIfElse control_if_else CONDITION? {SUBSTACK} {SUBSTACK2}
doUntil control_repeat_until CONDITION? {SUBSTACK}
doWhile control_while CONDITION? {SUBSTACK}
doForLoop control_for_each [VARIABLE] VALUE$ {SUBSTACK}
warpSpeed control_all_at_once {SUBSTACK}
stopScripts control_stop [STOP_OPTION]
whenCloned control_start_as_clone
createCloneOf control_create_clone_of CLONE_OPTION:control_create_clone_of_menu
deleteClone control_delete_this_clone
COUNT control_get_counter
INCR_COUNT control_incr_counter
CLR_COUNT control_clear_counter

touching: sensing_touchingobject TOUCHINGOBJECTMENU:sensing_touchingobjectmenu
touchingColor: sensing_touchingcolor COLOR:colour_picker
color:sees: sensing_coloristouchingcolor COLOR:colour_picker COLOR2:colour_picker
distanceTo: sensing_distanceto DISTANCETOMENU:sensing_distancetomenu
doAsk sensing_askandwait QUESTION$
answer sensing_answer
keyPressed: sensing_keypressed KEY_OPTION:sensing_keyoptions
mousePressed sensing_mousedown
mouseX sensing_mousex
mouseY sensing_mousey
soundLevel sensing_loudness
isLoud sensing_loud
timer sensing_timer
timerReset sensing_resettimer
getAttribute:of: sensing_of [PROPERTY] OBJECT:sensing_of_object_menu
timeAndDate sensing_current [CURRENTMENU]
timestamp sensing_dayssince2000
getUserName sensing_username
getUserId sensing_userid

+ operator_add NUM1 NUM2
- operator_subtract NUM1 NUM2
* operator_multiply NUM1 NUM2
/ operator_divide NUM1 NUM2
% operator_mod NUM1 NUM2
< operator_lt OPERAND1$ OPERAND2$
= operator_equals OPERAND1$ OPERAND2$
> operator_gt OPERAND1$ OPERAND2$
& operator_and OPERAND1? OPERAND2?
| operator_or OPERAND1? OPERAND2?
not operator_not OPERAND?
randomFrom:to: operator_random FROM TO
concatenate:with: operator_join STRING1$ STRING2$
letter:of: operator_letter_of LETTER:math_whole_number STRING$
stringLength: operator_length STRING$
rounded operator_round NUM
computeFunction:of: operator_mathop [OPERATOR] NUM

readVariable data_variable [VARIABLE]
getVar: data_variable [VARIABLE]
setVar:to: data_setvariableto [VARIABLE] VALUE$
changeVar:by: data_changevariableby [VARIABLE] VALUE
showVariable: data_showvariable [VARIABLE]
hideVariable: data_hidevariable [VARIABLE]
contentsOfList: data_listcontents [LIST]
append:toList: data_addtolist ITEM$ [LIST]
deleteLine:ofList: data_deleteoflist INDEX:math_integer [LIST]
insert:at:ofList: data_insertatlist ITEM$ INDEX:math_integer [LIST]
setLine:ofList:to: data_replaceitemoflist INDEX:math_integer [LIST] ITEM$
getLine:ofList: data_itemoflist INDEX:math_integer [LIST]
lineCountOfList: data_lengthoflist [LIST]
list:contains: data_listcontainsitem [LIST] ITEM$
showList: data_showlist [LIST]
hideList: data_hidelist [LIST]

procDef procedures_definition
call procedures_call -
getParam argument_reporter_string_number [VALUE]

clearPenTrails pen_clear
stampCostume pen_stamp
putPenDown pen_penDown
putPenUp pen_penUp
penColor: pen_setPenColorToColor COLOR:colour_picker
changePenHueBy: pen_changePenHueBy HUE
setPenHueTo: pen_setPenHueToNumber HUE
changePenShadeBy: pen_changePenShadeBy SHADE
setPenShadeTo: pen_setPenShadeToNumber SHADE
changePenSizeBy: pen_changePenSizeBy SIZE
penSize: pen_setPenSizeTo SIZE

playDrum music_playDrumForBeats DRUM:music_menu_DRUM BEATS
drum:duration:elapsed:from: music_midiPlayDrumForBeats DRUM BEATS
rest:elapsed:from: music_restForBeats BEATS
noteOn:duration:elapsed:from: music_playNoteForBeats NOTE:note BEATS
instrument: music_setInstrument INSTRUMENT:music_menu_INSTRUMENT
midiInstrument: music_midiSetInstrument INSTRUMENT
changeTempoBy: music_changeTempo TEMPO
setTempoTo: music_setTempo TEMPO
tempo music_getTempo

senseVideoMotion videoSensing_videoOn ATTRIBUTE:videoSensing_menu_ATTRIBUTE SUBJECT:videoSensing_menu_SUBJECT
setVideoState videoSensing_videoToggle VIDEO_STATE:videoSensing_menu_VIDEO_STATE
setVideoTransparency videoSensing_setVideoTransparency TRANSPARENCY
video.whenMotion videoSensing_whenMotionGreaterThan - REFERENCE

wedo.motorOnFor wedo2_motorOnFor MOTOR_ID:wedo2_menu_MOTOR_ID DURATION
wedo.motorOn wedo2_motorOn MOTOR_ID:wedo2_menu_MOTOR_ID
wedo.motorOff wedo2_motorOff MOTOR_ID:wedo2_menu_MOTOR_ID
wedo.startMotorPower wedo2_startMotorPower MOTOR_ID:wedo2_menu_MOTOR_ID POWER
wedo.setMotorDirection wedo2_setMotorDirection MOTOR_ID:wedo2_menu_MOTOR_ID MOTOR_DIRECTION:wedo2_menu_MOTOR_DIRECTION
wedo.setLED wedo2_setLightHue HUE
wedo.playNote wedo2_playNoteFor NOTE DURATION
wedo.whenDistance wedo2_whenDistance OP:wedo2_menu_OP REFERENCE
wedo.whenTilted wedo2_whenTilted TILT_DIRECTION_ANY:wedo2_menu_TILT_DIRECTION_ANY
wedo.isTilted wedo2_isTilted TILT_DIRECTION_ANY:wedo2_menu_TILT_DIRECTION_ANY
wedo.getTilt wedo2_getTiltAngle TILT_DIRECTION:wedo2_menu_TILT_DIRECTION
wedo.getDistance wedo2_getDistance
)";

Part parsePart(const QString& word)
{
    using Kind = Part::Kind;
    if (word == u"-")
        return {};
    if (word.startsWith(u'[') || word.startsWith(u'{'))
        return {.kind = word.startsWith(u'[') ? Kind::Field : Kind::Mouth, .name = word.sliced(1).chopped(1)};
    if (word.endsWith(u'?'))
        return {.kind = Kind::BooleanSlot, .name = word.chopped(1)};
    if (word.endsWith(u'$'))
        return {.kind = Kind::Slot, .name = word.chopped(1), .shadowOpcode = "text"};
    if (word.contains(u'='))
        return {
            .kind = Kind::FixedField, .name = word.section(u'=', 0, 0), .fixedValue = word.section(u'=', 1)};
    if (word.contains(u':'))
        return {.kind = Kind::Slot, .name = word.section(u':', 0, 0), .shadowOpcode = word.section(u':', 1)};
    return {.kind = Kind::Slot, .name = word, .shadowOpcode = "math_number"};
}

QHash<QString, BlockRule> parseBlockTable()
{
    QHash<QString, BlockRule> rules;
    for (const QStringView line : blockTable.split(u'\n', Qt::SkipEmptyParts)) {
        const QStringList words = line.toString().split(u' ');
        BlockRule& rule = rules[words[0]];
        rule.opcode = words[1];
        for (const QString& word : words.sliced(2))
            rule.parts.append(parsePart(word));
    }
    return rules;
}

} // namespace

const BlockRule* ruleFor(const QString& selector)
{
    static const QHash<QString, BlockRule> rules = parseBlockTable();
    // An extension's name is followed by a full stop or, in later files, a unit separator.
    constexpr QStringView weDo = u"LEGO WeDo 2.0";
    const bool isWeDo = selector.startsWith(weDo) && selector.size() > weDo.size();
    const auto found = rules.constFind(isWeDo ? "wedo." + selector.sliced(weDo.size() + 1) : selector);
    return found == rules.cend() ? nullptr : &*found;
}

QList<Part> procedureParts(const QString& code)
{
    // A percent sign of any kind counts at the very start; elsewhere it must begin a word.
    static const QRegularExpression input(R"(^\s*%(.?)|(?:\s%([nbs]))|%(?=%[nbs]))");
    QList<Part> parts;
    for (const QRegularExpressionMatch& match : input.globalMatch(code)) {
        const QString type = match.captured(1) + match.captured(2);
        const QString name = "input" + QString::number(parts.size());
        if (type == u"n" || type == u"s")
            parts.append({.kind = Part::Kind::Slot,
                          .name = name,
                          .shadowOpcode = type == u"n" ? "math_number" : "text"});
        else
            parts.append({.kind = type == u"b" ? Part::Kind::BooleanSlot : Part::Kind::Mouth, .name = name});
    }
    return parts;
}

} // namespace windfall::sb2

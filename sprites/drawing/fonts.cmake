# Chooses the font files, and writes fontFiles() of fonts.h. No font is kept in the repository.
#
# On Linux the program loads the files where Debian's packages put them. For another system they are copied
# to fonts/, beside the program.
set(WINDFALL_FONT_SOURCE /usr/share/fonts CACHE PATH "Folder that holds the fonts of Debian's packages")

set(font_source ${WINDFALL_FONT_SOURCE})
file(GLOB_RECURSE fonts_at_hand ${font_source}/*.ttf ${font_source}/*.otf ${font_source}/*.ttc)
set(font_rows "")

# windfall_font(PACKAGE FAMILY SCRIPT FILE...): each FILE is a regular expression, without the ending.
function(windfall_font package family script)
    foreach(name IN LISTS ARGN)
        set(found ${fonts_at_hand})
        list(FILTER found INCLUDE REGEX "/${name}\\.[a-z]+$")
        if(NOT found)
            message(FATAL_ERROR "The font ${name} is not under ${font_source}. Debian has it in ${package}.")
        endif()
        list(GET found 0 path)
        if(CMAKE_CROSSCOMPILING)
            cmake_path(GET path FILENAME file_name)
            configure_file(${path} ${PROJECT_BINARY_DIR}/fonts/${file_name} COPYONLY)
            set(path fonts/${file_name})
        endif()
        string(APPEND font_rows "        {u\"${family}\", u\"${path}\", QChar::Script_${script}${font_row_end}},\n")
    endforeach()
    set(font_rows "${font_rows}" PARENT_SCOPE)
endfunction()

# The interface, and the stand-ins for Scratch's fonts.
windfall_font(fonts-noto-core "Noto Sans" Unknown NotoSans-Regular NotoSans-Bold NotoSans-Italic NotoSans-BoldItalic)
windfall_font(fonts-noto-core "Noto Serif" Unknown NotoSerif-Regular NotoSerif-Bold NotoSerif-Italic NotoSerif-BoldItalic)
windfall_font(fonts-noto-mono "Noto Sans Mono" Unknown NotoSansMono-Regular NotoSansMono-Bold)
windfall_font(fonts-comic-neue "Comic Neue" Unknown ComicNeue-Regular)
windfall_font(fonts-kaushanscript "Kaushan Script" Unknown KaushanScript-Regular)
windfall_font(fonts-lobstertwo "Lobster Two" Unknown LobsterTwo-Regular)
windfall_font(fonts-terminus "Terminus (TTF)" Unknown "TerminusTTF(-[0-9.]+)?")

# For the characters that those lack.
foreach(region SC TC)
    if(EMSCRIPTEN)
        # A page fetches no more of it than it needs: see packaging/web/fonts.py.
        foreach(weight Regular Bold)
            set(row_start "        {u\"Noto Sans CJK ${region}\", u\"fonts")
            string(APPEND font_rows "${row_start}/Own${region}-${weight}.otf\", QChar::Script_Han, 0},\n"
                "${row_start}/Common${region}-${weight}.otf\", QChar::Script_Han, 1},\n")
        endforeach()
        set(font_row_end ", 2")
    endif()
    windfall_font(fonts-noto-cjk "Noto Sans CJK ${region}" Han NotoSansCJK-Regular NotoSansCJK-Bold)
    unset(font_row_end)
endforeach()
foreach(script Arabic Armenian Bengali Devanagari Ethiopic Georgian Gujarati Gurmukhi Hebrew Kannada Khmer Lao
        Malayalam Myanmar Oriya Sinhala Tamil Telugu Thaana Thai)
    windfall_font(fonts-noto-core "Noto Sans ${script}" ${script} NotoSans${script}-Regular)
endforeach()
windfall_font(fonts-noto-core "Noto Serif Tibetan" Tibetan NotoSerifTibetan-Regular)
windfall_font(fonts-noto-core "Noto Sans Symbols" Unknown NotoSansSymbols-Regular)
windfall_font(fonts-noto-core "Noto Sans Symbols2" Unknown NotoSansSymbols2-Regular)
windfall_font(fonts-dejavu-core "DejaVu Sans" Unknown DejaVuSans)

file(CONFIGURE OUTPUT font_files.cpp @ONLY CONTENT [[
#include "sprites/drawing/fonts.h"

std::span<const windfall::FontFile> windfall::fontFiles()
{
    static constexpr FontFile files[] = {
@font_rows@    };
    return files;
}
]])
target_sources(windfall_sprites PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/font_files.cpp)

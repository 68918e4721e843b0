# Compiler settings, and the functions that declare Windfall's libraries, tests and benchmarks.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Most of a compile goes into Qt's templates, which each batch of files instantiates anew. So a first build
# is quickest with a whole library as one batch, and a build after a small change with smaller ones.
if(WINDFALL_CHECKED OR WINDFALL_SANITIZE)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
else()
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_KEYWORDS)
# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# A fused multiply-add would round once where Scratch rounds twice. The other two flags change
# no result: they let sqrt and floor be inlined.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes the batched sources for headers, and warns of their file-local types.
    add_compile_options(-Wno-subobject-linkage)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
    add_link_options(LINKER:--stack,8388608) # As on Linux. The limits on nesting were chosen for it.
endif()

if(WINDFALL_CHECKED OR WINDFALL_SANITIZE)
    add_compile_definitions(QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
endif()

if(WINDFALL_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -gline-tables-only -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
    add_compile_definitions(WINDFALL_SANITIZED)
endif()

set(gui_headers <algorithm> <cmath> <functional> <memory> <optional> <variant> <vector>
    <QCoreApplication> <QFile> <QHash> <QImage> <QJsonArray> <QJsonObject> <QPainter> <QPainterPath> <QRectF>
    <QRegularExpression> <QSet>)
set(widget_headers ${gui_headers} <QAction> <QApplication> <QBoxLayout> <QDialog> <QGraphicsItem>
    <QGraphicsScene> <QGraphicsView> <QLabel> <QLineEdit> <QListWidget> <QMenu> <QMouseEvent>
    <QPushButton> <QTimer> <QToolButton>)

# A kind of code shares one precompiled header, and so one level of optimisation: GCC cannot mix them.
function(windfall_code_kind kind)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "OPTIMISE;CHECKED" "QT;HEADERS")
    add_library(windfall_${kind}_code INTERFACE)
    target_link_libraries(windfall_${kind}_code INTERFACE ${arg_QT})
    target_compile_options(windfall_${kind}_code INTERFACE
        $<$<CONFIG:Release>:$<IF:$<BOOL:${WINDFALL_CHECKED}>,${arg_CHECKED},${arg_OPTIMISE}>>)

    if(WINDFALL_SANITIZE AND NOT kind STREQUAL "test")
        target_compile_options(windfall_${kind}_code INTERFACE -O1 -fsanitize=fuzzer-no-link)
    endif()

    set(source ${PROJECT_BINARY_DIR}/${kind}_headers.cpp)
    file(CONFIGURE OUTPUT ${source} CONTENT "")
    add_library(windfall_${kind}_headers OBJECT ${source})
    target_link_libraries(windfall_${kind}_headers PRIVATE windfall_${kind}_code)
    target_precompile_headers(windfall_${kind}_headers PRIVATE ${arg_HEADERS})
endfunction()

# The engine holds the inner loops of a run. Widgets and tests spend their time inside Qt, so they are built
# for a short compile.
set(gui_level -O1)
set(widgets_level -Og)
if(CMAKE_CROSSCOMPILING) # These builds are for handing out.
    set(gui_level -Os)
    set(widgets_level -Os)
endif()
windfall_code_kind(engine OPTIMISE -O2 CHECKED -O1 QT Qt6::Gui HEADERS ${gui_headers})
windfall_code_kind(gui OPTIMISE ${gui_level} CHECKED -O0 QT Qt6::Gui HEADERS ${gui_headers})
windfall_code_kind(widgets OPTIMISE ${widgets_level} CHECKED -O0 QT Qt6::Widgets HEADERS ${widget_headers})
if(BUILD_TESTING AND NOT EMSCRIPTEN)
    find_package(Qt6 REQUIRED COMPONENTS Test)
    windfall_code_kind(test OPTIMISE -O0 CHECKED -O0 QT Qt6::Widgets Qt6::Test HEADERS ${widget_headers} <QSignalSpy> <QTest>)
    # Qt Test defines these for each target, which would rule out a shared precompiled header.
    target_compile_options(windfall_test_code INTERFACE -UQT_TESTCASE_BUILDDIR -UQT_TESTCASE_SOURCEDIR)
endif()

function(windfall_set_code_kind target kind)
    target_link_libraries(${target} PRIVATE windfall_${kind}_code)
    target_precompile_headers(${target} REUSE_FROM windfall_${kind}_headers)
endfunction()

# Runs moc on the headers under the calling folder. AUTOMOC would have it read Qt's headers for each of them,
# which it does not need, and would compile the result apart from the batch that has read the same already.
function(windfall_add_moc target)
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
    qt_wrap_cpp(outputs ${headers} OPTIONS --no-notes)
    set_source_files_properties(${outputs} PROPERTIES HEADER_FILE_ONLY ON)
    list(TRANSFORM outputs REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
    list(JOIN includes "" includes)
    file(CONFIGURE OUTPUT ${target}_moc.cpp CONTENT ${includes})
    target_sources(${target} PRIVATE ${outputs} ${CMAKE_CURRENT_BINARY_DIR}/${target}_moc.cpp)
endfunction()

# windfall_library(NAME KIND engine|gui|widgets|test SOURCES ... [PUBLIC ...] [PRIVATE ...])
function(windfall_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "KIND" "SOURCES;PUBLIC;PRIVATE")
    add_library(windfall_${name} STATIC ${arg_SOURCES})
    target_link_libraries(windfall_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    windfall_set_code_kind(windfall_${name} ${arg_KIND})
    if(arg_KIND STREQUAL "widgets")
        windfall_add_moc(windfall_${name})
    endif()
endfunction()

# windfall_benchmark(NAME LIBRARY...) builds NAME.cpp into build/tests/NAME.
function(windfall_benchmark name)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE ${ARGN})
    windfall_set_code_kind(${name} test)
    set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endfunction()

# windfall_test(NAME LIBRARY...) does the same, and has CTest run it without a display.
function(windfall_test name)
    windfall_benchmark(${name} ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    set(home ${PROJECT_BINARY_DIR}/tests/home/${name})
    set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8)
    if(WIN32)
        # Wine passes on Qt's variables only under these names. Without a console, Qt Test would print nothing.
        list(APPEND environment WINDFALL_DATA=${home} WINEPATH=${QT6_INSTALL_PREFIX}/bin
            WINEQT_QPA_PLATFORM=offscreen WINEQT_FORCE_STDERR_LOGGING=1)
    else()
        list(APPEND environment XDG_CONFIG_HOME=${home}/config XDG_DATA_HOME=${home}/data)
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}")
    if(WINDFALL_SANITIZE)
        set_tests_properties(${name} PROPERTIES TIMEOUT 3000)
    endif()
endfunction()

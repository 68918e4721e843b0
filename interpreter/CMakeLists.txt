windfall_library(interpreter KIND gui
    SOURCES
        compiler/compiler.cpp
        compiler/expression_compiler.cpp
        compiler/program_builder.cpp
        editing.cpp
        input_handling.cpp
        machine.cpp
        operations.cpp
        positions.cpp
        primitives.cpp
        primitives/control.cpp
        primitives/data.cpp
        primitives/events.cpp
        primitives/looks.cpp
        primitives/makey_makey.cpp
        primitives/motion.cpp
        primitives/music.cpp
        primitives/unavailable.cpp
        primitives/operators.cpp
        primitives/pen.cpp
        primitives/sensing.cpp
        primitives/sound.cpp
        run_limits.cpp
        runtime.cpp
        runtime_inspection.cpp
        scheduler.cpp
        scheduler_hats.cpp
        state/devices.cpp
        state/questions.cpp
        state/sound_players.cpp
        timeline.cpp
    PUBLIC windfall_sprites)

# In a batch, the hot loop would share the compiler's allowance for inlining with a dozen other files.
set_source_files_properties(machine.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

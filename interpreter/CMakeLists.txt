windfall_library(interpreter KIND engine
    SOURCES
        compiler/bytecode_writer.cpp
        compiler/compiler.cpp
        compiler/expression_compiler.cpp
        compiler/flattener.cpp
        compiler/inference.cpp
        compiler/program_builder.cpp
        edited_values.cpp
        editing.cpp
        engine.cpp
        input_handling.cpp
        machine/bytecode_loop.cpp
        machine/evaluator.cpp
        machine/machine.cpp
        machine/operations.cpp
        machine/positions.cpp
        machine/run_limits.cpp
        machine/scheduler.cpp
        machine/scheduler_hats.cpp
        measuring/csv.cpp
        measuring/curve.cpp
        measuring/energy.cpp
        measuring/fit.cpp
        measuring/measurement_table.cpp
        measuring/recording.cpp
        measuring/units.cpp
        measuring/watch.cpp
        primitives/control.cpp
        primitives/data.cpp
        primitives/events.cpp
        primitives/looks.cpp
        primitives/makey_makey.cpp
        primitives/motion.cpp
        primitives/music.cpp
        primitives/operators.cpp
        primitives/pen.cpp
        primitives/primitives.cpp
        primitives/sensing.cpp
        primitives/sound.cpp
        primitives/unavailable.cpp
        runtime.cpp
        runtime_inspection.cpp
        state/devices.cpp
        state/questions.cpp
        state/sound_players.cpp
        timeline.cpp
        timeline_replay.cpp
        used_keys.cpp
    PUBLIC windfall_sprites)

add_subdirectory(native)

# In a batch, the hot loop would share the compiler's allowance for inlining with a dozen other files.
set_source_files_properties(machine/bytecode_loop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

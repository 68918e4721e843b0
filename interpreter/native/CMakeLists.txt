if(NOT WINDFALL_MACHINE_CODE)
    target_sources(windfall_interpreter PRIVATE no_native_code.cpp)
    return()
endif()

target_sources(windfall_interpreter PRIVATE
    chains.cpp
    compile_budget.cpp
    counting_variables.cpp
    executable_memory.cpp
    native_code.cpp
    register_plan.cpp
    x86_bench.cpp
    x86_expressions.cpp
    x86_gates.cpp
    x86_integers.cpp
    x86_routine.cpp
    x86_statements.cpp
    x86_tests.cpp
    x86_writes.cpp)
target_link_libraries(windfall_interpreter PRIVATE asmjit::asmjit)

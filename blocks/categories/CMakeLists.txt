target_sources(windfall_blocks PRIVATE
    arguments.cpp
    categories.cpp
    control.cpp
    events.cpp
    lists.cpp
    looks.cpp
    makey_makey.cpp
    motion.cpp
    music.cpp
    my_blocks.cpp
    operators.cpp
    pen.cpp
    sensing.cpp
    sound.cpp
    variables.cpp)

target_sources(windfall_blocks PRIVATE
    anatomy.cpp
    difference.cpp
    relatives.cpp
    signatures.cpp
    surgery.cpp)

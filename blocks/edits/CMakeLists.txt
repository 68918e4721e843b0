target_sources(windfall_blocks PRIVATE
    anatomy.cpp
    relatives.cpp
    signatures.cpp
    surgery.cpp)

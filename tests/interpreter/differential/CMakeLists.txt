windfall_test(differences_test windfall_projects)

# Not part of the default test run, since it needs Node and the network: see the script `run`.
windfall_benchmark(compare_with_scratch windfall_platform windfall_random_project)
target_sources(compare_with_scratch PRIVATE scratch_process.cpp shrink.cpp)

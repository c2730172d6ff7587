if(WIN32)
    add_subdirectory(windows)
else()
    # The probe has to lie beside the programs that start it.
    install(TARGETS gpuready gpuready-gui gpuready-probe)
endif()

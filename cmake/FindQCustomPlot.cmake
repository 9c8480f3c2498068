# Defines QCustomPlot::QCustomPlot, built for Qt 6: from QCUSTOMPLOT_SOURCE_DIR if that is set, or else the installed one.
set(QCUSTOMPLOT_SOURCE_DIR "" CACHE PATH "A folder with qcustomplot.cpp and qcustomplot.h, where no package has them")
include(FindPackageHandleStandardArgs)

if(QCUSTOMPLOT_SOURCE_DIR)
    set(QCustomPlot_FOUND TRUE)
    add_library(qcustomplot STATIC ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.cpp ${QCUSTOMPLOT_SOURCE_DIR}/qcustomplot.h)
    set_target_properties(qcustomplot PROPERTIES AUTOMOC ON CXX_STANDARD 17 COMPILE_OPTIONS -w)
    target_include_directories(qcustomplot SYSTEM PUBLIC ${QCUSTOMPLOT_SOURCE_DIR})
    target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
    add_library(QCustomPlot::QCustomPlot ALIAS qcustomplot)
    return()
endif()

# Debian and Ubuntu use the first name, Fedora and openSUSE the second. A name without "qt6" is never tried: it is the
# Qt 5 build, which links and then aborts at the start.
find_library(QCustomPlot_LIBRARY NAMES QCustomPlotQt6 qcustomplot-qt6)
find_path(QCustomPlot_INCLUDE_DIR qcustomplot.h PATH_SUFFIXES qcustomplot-qt6 qt6 qcustomplot)
find_package_handle_standard_args(QCustomPlot
    REQUIRED_VARS QCustomPlot_LIBRARY QCustomPlot_INCLUDE_DIR
    REASON_FAILURE_MESSAGE "Install its Qt 6 build, set QCustomPlot_LIBRARY to that, or set QCUSTOMPLOT_SOURCE_DIR.")
if(QCustomPlot_FOUND)
    add_library(QCustomPlot::QCustomPlot UNKNOWN IMPORTED)
    set_target_properties(QCustomPlot::QCustomPlot PROPERTIES
        IMPORTED_LOCATION ${QCustomPlot_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${QCustomPlot_INCLUDE_DIR}
        INTERFACE_COMPILE_DEFINITIONS QCUSTOMPLOT_USE_LIBRARY)
endif()

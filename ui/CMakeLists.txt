file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(ridgepoint_ui STATIC ${sources})
compile_by_folder(ridgepoint_ui ${sources})
set_target_properties(ridgepoint_ui PROPERTIES AUTOMOC ON)
target_link_libraries(ridgepoint_ui
    PUBLIC ridgepoint_core Qt6::Widgets
    PRIVATE Qt6::Svg Qt6::PrintSupport Qt6::Concurrent Qt6::DBus QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(ridgepoint_ui PRIVATE <QtWidgets> <span> <fmt/format.h>)
qt_add_resources(ridgepoint_ui icons PREFIX / BASE ../resources FILES ../resources/icons/ridgepoint.svg)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
if(RIDGEPOINT_DBUS)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    list(FILTER sources EXCLUDE REGEX "/scheme_hint\\.cpp$")
else()
    list(FILTER sources EXCLUDE REGEX "/scheme_portal\\.cpp$")
endif()
add_library(ridgepoint_ui STATIC ${sources})
compile_by_folder(ridgepoint_ui ${sources})
set_target_properties(ridgepoint_ui PROPERTIES AUTOMOC ON)
target_link_libraries(ridgepoint_ui
    PUBLIC ridgepoint_core Qt6::Widgets
    PRIVATE Qt6::Svg Qt6::PrintSupport Qt6::Concurrent Qt6::Network QCustomPlot::QCustomPlot
            $<$<BOOL:${RIDGEPOINT_DBUS}>:Qt6::DBus>)
target_precompile_headers(ridgepoint_ui PRIVATE <QtWidgets> <span> <fmt/format.h>)
qt_add_resources(ridgepoint_ui icons PREFIX / BASE ../resources FILES ../resources/icons/ridgepoint.svg)

set(korean ${CMAKE_CURRENT_BINARY_DIR}/ridgepoint_ko.qm)
set(korean_source ${PROJECT_SOURCE_DIR}/resources/translations/ridgepoint_ko.ts)
add_custom_command(
    OUTPUT ${korean}
    COMMAND Qt6::lrelease -silent -nounfinished ${korean_source} -qm ${korean}
    DEPENDS ${korean_source}
    VERBATIM)
set_source_files_properties(${korean} PROPERTIES QT_RESOURCE_ALIAS ridgepoint_ko.qm)
qt_add_resources(ridgepoint_ui translations PREFIX /translations FILES ${korean})

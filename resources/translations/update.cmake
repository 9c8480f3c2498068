# Usage: cmake [-DTS=FILE] [-DLUPDATE=PROGRAM] -P resources/translations/update.cmake
# Brings the translation file up to date with the sources, the lessons, the presets' notes and Qt's own texts.
cmake_minimum_required(VERSION 3.22)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)
if(NOT TS)
    set(TS ${CMAKE_CURRENT_LIST_DIR}/ridgepoint_ko.ts)
endif()
find_program(LUPDATE NAMES lupdate-qt6 lupdate HINTS /usr/lib/qt6/bin /usr/lib64/qt6/bin REQUIRED)

# lupdate reads no JSON, so those texts pass through a C++ file.
set(listing ${TS}.cpp)
file(WRITE ${listing} "")

# Lists the text, or the list of texts, that `json` has under `key`, if any.
function(list_texts context json key)
    string(JSON type ERROR_VARIABLE absent TYPE "${json}" ${key})
    string(JSON value ERROR_VARIABLE absent GET "${json}" ${key})
    if(type STREQUAL ARRAY)
        string(JSON count LENGTH "${value}")
        foreach(index RANGE ${count})
            list_texts(${context} "${value}" ${index})
        endforeach()
    elseif(type STREQUAL STRING)
        string(REGEX REPLACE "([\\\\\"])" "\\\\\\1" value "${value}")
        string(REPLACE "\n" "\\n" value "${value}")
        file(APPEND ${listing} "QT_TRANSLATE_NOOP(\"${context}\", \"${value}\");\n")
    endif()
endfunction()

file(GLOB lessons ${root}/resources/lessons/*.json)
foreach(path IN LISTS lessons)
    file(READ ${path} lesson)
    list_texts(LessonText "${lesson}" title)
    list_texts(LessonText "${lesson}" summary)
    string(JSON count LENGTH "${lesson}" steps)
    math(EXPR last "${count} - 1")
    foreach(index RANGE ${last})
        string(JSON step GET "${lesson}" steps ${index})
        foreach(key title text question choices task watch explanation)
            list_texts(LessonText "${step}" ${key})
        endforeach()
    endforeach()
endforeach()

file(READ ${root}/resources/data/hardware.json presets)
string(JSON count LENGTH "${presets}")
math(EXPR last "${count} - 1")
foreach(index RANGE ${last})
    string(JSON preset GET "${presets}" ${index})
    list_texts(PresetNotes "${preset}" notes)
endforeach()

file(STRINGS ${root}/resources/data/trainers.json cautions REGEX "\"caution\":")
foreach(line IN LISTS cautions)
    list_texts(PresetNotes "{${line}}" caution)
endforeach()

file(READ ${CMAKE_CURRENT_LIST_DIR}/qt_texts.json qt_texts)
string(JSON count LENGTH "${qt_texts}")
math(EXPR last "${count} - 1")
foreach(index RANGE ${last})
    string(JSON context MEMBER "${qt_texts}" ${index})
    list_texts(${context} "${qt_texts}" ${context})
endforeach()

execute_process(
    COMMAND ${LUPDATE} -tr-function-alias QT_TRANSLATE_NOOP+=Phrase -locations none -no-obsolete
            -disable-heuristic similartext -source-language en -target-language ko
            -I ${root} ${root}/core ${root}/ui ${root}/app ${listing} -ts ${TS}
    RESULT_VARIABLE status)
file(REMOVE ${listing})
if(status)
    message(FATAL_ERROR "lupdate failed: ${status}")
endif()

# Writes OUTPUT, a C++ table of the text FILES named relative to ROOT.
set(rows "")
foreach(path IN LISTS FILES)
    file(RELATIVE_PATH name ${ROOT} ${path})
    file(READ ${path} text)
    string(APPEND rows "        {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/base/embedded_files.h\"
#pragma GCC diagnostic ignored \"-Woverlength-strings\"
const std::vector<ridgepoint::EmbeddedFile>& ridgepoint::embeddedFiles() {
    static const std::vector<EmbeddedFile> files{
${rows}    };
    return files;
}
")

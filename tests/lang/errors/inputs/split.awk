# Writes each paragraph of NAME.cases to NAME-LINE.td, after the line on which it starts.
FNR == 1 || /^$/ {
    close(target)
    target = ""
}

/./ {
    if (target == "") {
        target = FILENAME
        sub(/.*\//, "", target)
        sub(/\.cases$/, "-" FNR ".td", target)
    }
    print > target
}

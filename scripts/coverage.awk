# Sums gcov's listings, whose lines are `COUNT:NUMBER:TEXT`, for each layer of src.
# A header is listed once for each file that includes it, and a line counts if any of them ran it.
BEGIN {
    FS = ":"
    top = ENVIRON["top"]
    least["src/core"] = 100
    least["src"] = 90
}

function text_after_number() {
    return substr($0, length($1) + length($2) + 3)
}

$2 + 0 == 0 && $3 == "Source" {
    path = substr(text_after_number(), length("Source:") + 1)
    file = index(path, top "src/") == 1 ? substr(path, length(top) + 1) : ""
}

file != "" && $1 ~ /^ *([0-9]+\*?|#####)$/ {
    place = file ":" ($2 + 0)
    ran[place] += $1 !~ /#/
    text[place] = text_after_number()
}

function count(folder, place) {
    lines[folder]++
    covered[folder] += ran[place] > 0
}

END {
    by_place = "sort -t: -k1,1 -k2,2n"
    for (place in ran) {
        split(place, parts, "/")
        count("src/" parts[2], place)
        count("src", place)
        if (list_uncovered && !ran[place])
            print place ":" text[place] | by_place
    }
    close(by_place)

    for (folder in lines)
        printf "%-10s %5.1f%%  %d of %d lines\n", folder, 100 * covered[folder] / lines[folder],
            covered[folder], lines[folder] | "sort"
    close("sort")

    for (folder in least) {
        if (!lines[folder] || 100 * covered[folder] < least[folder] * lines[folder]) {
            print "The coverage of " folder " is under " least[folder] "%."
            failed = 1
        }
    }
    exit failed
}

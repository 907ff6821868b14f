#!/bin/sh
# Writes the C table of render/assets.h on standard output.
# Usage: embed.sh SOURCE-FOLDER FILE ...    where each FILE is relative to that folder.
# A page brings with it what it links under assets/: a script or a style sheet becomes one file with
# all that it imports, and each link gets that file's version.
# A NAME.md is also embedded as a page, NAME.html, to be served under /bots/.
set -eu
folder=$1
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# guide FILE: its links to other embedded guides lead to their pages, and those to the rest of the
# manual become plain text.
guide() {
    body=$(cmark-gfm --extension table "$folder/$1") || exit
    case $1 in
    */robots.md) lang=fr back=Téléchargements ;;
    *) lang=en back=Downloads ;;
    esac
    cat <<END
<!doctype html>
<html lang="$lang">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>$(printf '%s\n' "$body" | sed -n '1s/<[^>]*>//gp') · Cornet</title>
  <link rel="icon" href="../assets/common/icon.svg">
  <link rel="stylesheet" href="../assets/bots/bots.css">
</head>
<body>
<main class="guide">
<nav><a href="../bots">$back</a></nav>
$(printf '%s\n' "$body" | sed "$to_pages"'s|<a href="[^":]*\.md[^"]*">\([^<]*\)</a>|\1|g')
</main>
</body>
</html>
END
}

# array NAME: declares standard input.
array() {
    echo "static const unsigned char $1[] = {"
    od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
}

# embed PATH FILE: adds a row to the table, and sets $version.
embed() {
    version=$(sha256sum <"$2" | cut -c1-16)
    gzip -9nc <"$2" >"$scratch/gzip"
    array "plain$number" <"$2"
    array "gzip$number" <"$scratch/gzip"
    rows="$rows{\"$1\", \"$version\", {plain$number, sizeof plain$number}, {gzip$number, sizeof gzip$number}},
"
    number=$((number + 1))
}

# embed_linked NAME: of a file in src/web. The browsers are the oldest that doc/web.md names.
embed_linked() {
    case $1 in
    *.js | *.css)
        esbuild "$folder/src/web/$1" --bundle --minify --format=esm --charset=utf8 \
            --target=chrome105,safari15.4,firefox121 --log-level=warning >"$scratch/bundle"
        embed "src/web/$1" "$scratch/bundle"
        ;;
    *) embed "src/web/$1" "$folder/src/web/$1" ;;
    esac
    to_versions="${to_versions}s|assets/$1\"|assets/$1?v=$version\"|;"
}

# embed_page PATH FILE
embed_page() {
    links=$(sed -n 's|.*="[./]*assets/\([^"]*\)".*|\1|p' "$2")
    for link in $links; do
        case $to_versions in
        *"|assets/$link\"|"*) ;;
        *) embed_linked "$link" ;;
        esac
    done
    sed "$to_versions" "$2" >"$scratch/page"
    embed "$1" "$scratch/page"
}

to_pages=
for file; do
    case $file in
    *.md)
        name=$(basename "$file" .md)
        to_pages="${to_pages}s|href=\"$name\\.md|href=\"$name.html|g;"
        ;;
    esac
done

echo '#include "render/assets.h"'
number=0
rows=
to_versions=
for file; do
    case $file in
    *.html) embed_page "$file" "$folder/$file" ;;
    *.md)
        embed "$file" "$folder/$file"
        guide "$file" >"$scratch/guide"
        embed_page "${file%.md}.html" "$scratch/guide"
        ;;
    *) embed "$file" "$folder/$file" ;;
    esac
done
echo "const struct asset assets[] = {
$rows{0}};"

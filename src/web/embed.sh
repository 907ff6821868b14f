#!/bin/sh
# Writes the C table of render/assets.h on standard output.
# Usage: embed.sh SOURCE-FOLDER FILE ...    where each FILE is relative to that folder.
# A NAME.md is also embedded as a page, NAME.html, to be served under /bots/.
set -eu
folder=$1
shift

# page FILE: its links to other embedded guides lead to their pages, and those to the rest of the
# manual become plain text.
page() {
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
  <link rel="stylesheet" href="../assets/common/theme.css">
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

# embed PATH: adds standard input to the table.
embed() {
    echo "static const unsigned char file${number}[] = {"
    od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    rows="$rows{\"$1\", file$number, sizeof file$number - 1},
"
    number=$((number + 1))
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
for file; do
    embed "$file" <"$folder/$file"
    case $file in
    *.md)
        html=$(page "$file")
        embed "${file%.md}.html" <<END
$html
END
        ;;
    esac
done
echo "const struct asset assets[] = {
$rows{0}};"

#!/bin/sh
# Writes the C table of net/assets.h on standard output.
# Usage: embed.sh SOURCE-FOLDER FILE ...    where each FILE is relative to that folder.
set -eu
folder=$1
shift

echo '#include "net/assets.h"'
number=0
for file; do
    test -r "$folder/$file"
    echo "static const unsigned char file${number}[] = {"
    od -An -v -tu1 "$folder/$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    number=$((number + 1))
done

echo 'const struct asset assets[] = {'
number=0
for file; do
    echo "{\"$file\", file$number, sizeof file$number - 1},"
    number=$((number + 1))
done
echo '{0}};'

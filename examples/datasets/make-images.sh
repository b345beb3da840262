#!/bin/sh
# Makes this example's images from the repository's photos. Run it from the repository's root.
set -eu
example=examples/datasets

# copy PHOTO FILE [TRANSFORM] writes a small copy of a photo.
copy() {
  mkdir -p "$(dirname "$example/$2")"
  node dist/cli.js transform "[${3:+$3, }{ resize: { scale: 0.2 } }]" "fixtures/photos/$1.jpg" "$example/$2"
}

number=0
for photo in animals/dog animals/horses birds/owl birds/macaw objects/coffee objects/rocket; do
  # The crop of every third picture is too deep for PDQ, so that the report has misses to show.
  if [ $((number % 3)) = 2 ]; then edit="{ crop: { amount: 0.2 } }"; else edit="{ jpeg: { quality: 40 } }"; fi
  copy $photo "queries/Q$number.jpg" "$edit"
  copy $photo "clusters/${photo#*/}/original.jpg"
  copy $photo "clusters/${photo#*/}/grey.jpg" grayscale
  copy $photo "clusters/${photo#*/}/reposted.jpg" "$edit"
  copy $photo "holidays/100${number}00.jpg"
  copy $photo "holidays/100${number}01.jpg" "$edit"
  number=$((number + 1))
done

# A distractor: its picture is not among the references.
copy cats/chelsea queries/Q6.jpg

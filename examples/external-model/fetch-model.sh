#!/bin/sh
# Downloads the version that this commit names. Put your own registry's client here.
set -eu
cd "$(dirname "$0")"
curl --fail --silent --show-error --location --output model.onnx "$MODEL_STORE/$(cat model-version).onnx"
